//! Finding words in names, however they are spelt.

use unicode_normalization::char::decompose_canonical;

use crate::Heading;

/// Words to find in any order, whatever their case, accents or punctuation. A part of a word will do.
///
/// ```
/// use lautapelit_study::Query;
///
/// assert!(Query::new("MAKELA, a.").finds(&["Aino Mäkelä"]));
/// assert!(!Query::new("Tinsley Hellman").finds(&["MF Tinsley", "A Long"]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<String>);

impl Query {
    /// The words of a text. With none, it finds everything.
    pub fn new(text: &str) -> Self {
        let words = text.split(|c: char| !c.is_alphanumeric() && !is_accent(c));
        Self(words.map(folded).filter(|word| !word.is_empty()).collect())
    }

    /// Whether each word is in one of the texts.
    pub fn finds(&self, texts: &[&str]) -> bool {
        self.0.is_empty() || {
            let text = folded(&texts.join(" "));
            self.0.iter().all(|word| text.contains(word))
        }
    }

    /// Whether each word is in a game's players, event or date.
    pub fn finds_game(&self, heading: &Heading<'_>) -> bool {
        self.finds(&[heading.white, heading.black, heading.event, heading.date])
    }

    /// Whether it names this player and not the opponent: by all its words, or else by the first that tells them apart.
    pub(crate) fn names(&self, player: &str, opponent: &str) -> bool {
        let (player, opponent) = (folded(player), folded(opponent));
        let has = |name: &str| Vec::from_iter(self.0.iter().map(|word| name.contains(word)));
        let rank = |has: Vec<bool>| (!has.contains(&false), has);
        rank(has(&player)) >= rank(has(&opponent))
    }
}

const fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Plain small letters, digits and spaces.
fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars().flat_map(char::to_lowercase) {
        // Unicode does not take these apart.
        decompose_canonical(c, |c| match c {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ĳ' => plain += "ij",
            'ø' => plain += "o",
            'ł' => plain += "l",
            'đ' | 'ð' => plain += "d",
            'ı' => plain += "i",
            'ς' => plain += "σ",
            _ if is_accent(c) => {}
            _ => plain.extend((c.is_alphanumeric() || c.is_whitespace()).then_some(c)),
        });
    }
    plain
}
