//! What a player can ask for, besides a move.

use crate::language::Language;

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the table below gives each its meaning")]
pub enum Command {
    Hint,
    Undo,
    Redo,
    Flip,
    Resign,
    Draw,
    New,
    Help,
    Quit,
    Back,
    Next,
    First,
    Last,
    Moves,
    Rules,
    Notes,
    Games,
    PreviousGame,
    NextGame,
}

/// A command's key, and its word and meaning in English and in Finnish.
struct Entry(Command, char, [&'static str; 2], [&'static str; 2]);

/// Moves are written with a to j, x and digits, so no key is one of those.
const TABLE: [Entry; 19] = [
    Entry(Command::Hint, 't', ["hint", "vihje"], ["suggest a move", "ehdota siirtoa"]),
    Entry(Command::Undo, 'u', ["undo", "peru"], ["take your move back", "peru siirtosi"]),
    Entry(Command::Redo, 'r', ["redo", "palauta"], ["make it again", "tee peruttu siirto uudelleen"]),
    Entry(Command::Flip, 'v', ["flip", "käännä"], ["turn the board round", "käännä lauta"]),
    Entry(Command::Resign, 'l', ["resign", "luovuta"], ["give the game up", "luovuta peli"]),
    Entry(Command::Draw, 'o', ["draw", "tasapeli"], ["offer a draw", "ehdota tasapeliä"]),
    Entry(Command::New, 'n', ["new", "uusi"], ["start another game", "aloita uusi peli"]),
    Entry(Command::Help, '?', ["help", "ohje"], ["this help", "tämä ohje"]),
    Entry(Command::Quit, 'q', ["quit", "lopeta"], ["leave", "lopeta"]),
    Entry(Command::Back, ',', ["back", "edellinen"], ["look one move back", "katso edellistä siirtoa"]),
    Entry(Command::Next, '.', ["next", "seuraava"], ["look one move on", "katso seuraavaa siirtoa"]),
    Entry(Command::First, '<', ["first", "alku"], ["look at the start", "katso alkuasemaa"]),
    Entry(Command::Last, '>', ["last", "loppu"], ["return to the game", "palaa peliin"]),
    Entry(Command::Moves, 'm', ["moves", "siirrot"], ["all the moves so far", "kaikki tehdyt siirrot"]),
    Entry(Command::Rules, 's', ["rules", "säännöt"], ["the rules of this game", "tämän pelin säännöt"]),
    Entry(Command::Notes, 'k', ["notes", "kommentit"], ["this move's comments", "tämän siirron kommentit"]),
    Entry(
        Command::Games,
        'p',
        ["games", "pelit"],
        ["the list of the file's games", "tiedoston pelien luettelo"],
    ),
    Entry(
        Command::PreviousGame,
        '[',
        ["earlier", "aiempi"],
        ["the file's previous game", "tiedoston edellinen peli"],
    ),
    Entry(Command::NextGame, ']', ["later", "myöhempi"], ["the file's next game", "tiedoston seuraava peli"]),
];

impl Command {
    /// Every command, in the order of the help.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|entry| entry.0)
    }

    /// The command of a key that acts at once. A letter may begin a word, so it waits for Enter.
    pub fn of_instant_key(key: char) -> Option<Self> {
        Self::all().find(|command| command.key() == key && !key.is_alphabetic())
    }

    /// Takes the word in either language, or the key.
    pub fn of_word(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        Self::all().find(|command| command.entry().2.contains(&&*text) || text.chars().eq([command.key()]))
    }

    /// Its key in the terminal.
    pub fn key(self) -> char {
        self.entry().1
    }

    /// Its name.
    pub fn word(self, language: Language) -> &'static str {
        let [english, finnish] = self.entry().2;
        language.pick(english, finnish)
    }

    /// What it does, in a few words.
    pub fn meaning(self, language: Language) -> &'static str {
        let [english, finnish] = self.entry().3;
        language.pick(english, finnish)
    }

    fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }
}

/// Whether an answer means yes, in either language.
pub fn is_yes(answer: &str) -> bool {
    ["y", "yes", "k", "kyllä"].contains(&&*answer.trim().to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_word_finds_its_own_command() {
        for command in Command::all() {
            assert_eq!(Command::of_word(&command.key().to_string()), Some(command));
            assert!(!matches!(command.key(), 'a'..='j' | 'x' | '0'..='9'));
            for language in [Language::English, Language::Finnish] {
                assert_eq!(Command::of_word(&command.word(language).to_uppercase()), Some(command));
            }
        }
    }
}
