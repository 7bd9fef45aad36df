//! Finding words in names, however they are spelt.

use unicode_normalization::char::decompose_canonical;

use crate::Heading;

/// Words to find in any order, whatever their case, accents or punctuation. The start of a word will do.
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
        Self(words.map(|word| Folded::new(word).text).filter(|word| !word.is_empty()).collect())
    }

    /// Whether each word is in one of the texts.
    pub fn finds(&self, texts: &[&str]) -> bool {
        self.0.is_empty() || {
            let text = Folded::new(&texts.join(" "));
            self.0.iter().all(|word| text.has(word))
        }
    }

    /// Whether each word is in a game's players, event or date.
    pub fn finds_game(&self, heading: &Heading<'_>) -> bool {
        self.finds(&[heading.white, heading.black, heading.event, heading.date])
    }

    /// Whether it names this player and not the opponent: by all its words, or else by the first that tells them apart.
    pub(crate) fn names(&self, player: &str, opponent: &str) -> bool {
        let rank = |name: &str| {
            let name = Folded::new(name);
            let has = Vec::from_iter(self.0.iter().map(|word| name.has(word)));
            (!has.contains(&false), has)
        };
        rank(player) >= rank(opponent)
    }
}

const fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Plain small letters, digits and spaces, and where words begin in them.
struct Folded {
    text: String,
    starts: Vec<usize>,
}

impl Folded {
    fn new(text: &str) -> Self {
        let (mut folded, mut is_in_word) =
            (Self { text: String::with_capacity(text.len()), starts: Vec::new() }, false);
        let mut chars = text.chars().filter(|&c| !is_accent(c)).peekable();
        while let Some(c) = chars.next() {
            // As in McDonald, and in the scripts that are written without spaces.
            let starts_anew = c.is_uppercase() && chars.peek().is_some_and(|next| next.is_lowercase())
                || c.is_alphabetic() && !c.is_uppercase() && !c.is_lowercase();
            if c.is_alphanumeric() && (!is_in_word || starts_anew) {
                folded.starts.push(folded.text.len());
            }
            is_in_word = c.is_alphanumeric();
            c.to_lowercase().for_each(|c| decompose_canonical(c, |c| folded.push(c)));
        }
        folded
    }

    fn push(&mut self, c: char) {
        // Unicode does not take these apart.
        match c {
            'ß' => self.text += "ss",
            'æ' => self.text += "ae",
            'œ' => self.text += "oe",
            'ĳ' => self.text += "ij",
            'ø' => self.text += "o",
            'ł' => self.text += "l",
            'đ' | 'ð' => self.text += "d",
            'ı' => self.text += "i",
            'ς' => self.text += "σ",
            _ if is_accent(c) => {}
            _ => self.text.extend((c.is_alphanumeric() || c.is_whitespace()).then_some(c)),
        }
    }

    /// A lone letter may be anywhere, since initials are often run together.
    fn has(&self, word: &str) -> bool {
        let is_letter = word.chars().count() == 1 && word.chars().all(char::is_alphabetic);
        is_letter && self.text.contains(word)
            || self.starts.iter().any(|&start| self.text[start..].starts_with(word))
    }
}
