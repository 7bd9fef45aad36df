//! What a player can ask for, besides a move.

use crate::language::Language::{self, English, Finnish};

macro_rules! commands {
    ($($name:ident $key:literal $word:literal $finnish_word:literal: $meaning:literal, $finnish_meaning:literal;)*) => {
        /// What a player can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $(#[doc = $meaning] $name,)*
        }

        impl Command {
            /// Every command, in the order of the help.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$name),*].into_iter()
            }

            /// Its key in the terminal.
            pub const fn key(self) -> char {
                match self { $(Self::$name => $key,)* }
            }

            /// Its name.
            pub const fn word(self, language: Language) -> &'static str {
                match self { $(Self::$name => language.pick($word, $finnish_word),)* }
            }

            /// What it does, in a few words.
            pub const fn meaning(self, language: Language) -> &'static str {
                match self { $(Self::$name => language.pick($meaning, $finnish_meaning),)* }
            }
        }
    };
}

// Moves are written with a to j, x and digits, so no key is one of those.
commands! {
    Hint 't' "hint" "vihje": "suggest a move", "ehdota siirtoa";
    Undo 'u' "undo" "peru": "take your move back", "peru siirtosi";
    Redo 'r' "redo" "palauta": "make it again", "tee peruttu siirto uudelleen";
    Flip 'v' "flip" "käännä": "turn the board round", "käännä lauta";
    Resign 'l' "resign" "luovuta": "give the game up", "luovuta peli";
    Draw 'o' "draw" "tasapeli": "offer a draw", "ehdota tasapeliä";
    New 'n' "new" "uusi": "start another game", "aloita uusi peli";
    Help '?' "help" "ohje": "this help", "tämä ohje";
    Quit 'q' "quit" "lopeta": "leave", "lopeta";
    Back ',' "back" "edellinen": "look one move back", "katso edellistä siirtoa";
    Next '.' "next" "seuraava": "look one move on", "katso seuraavaa siirtoa";
    First '<' "first" "alku": "look at the start", "katso alkuasemaa";
    Last '>' "last" "loppu": "return to the game", "palaa peliin";
    Variation 'w' "variation" "muunnelma": "look at another move here", "katso vaihtoehtoista siirtoa";
    Moves 'm' "moves" "siirrot": "all the moves so far", "kaikki tehdyt siirrot";
    Rules 's' "rules" "säännöt": "the rules of this game", "tämän pelin säännöt";
    Notes 'k' "notes" "kommentit": "this move's comments", "tämän siirron kommentit";
    Games 'p' "games" "pelit": "the list of the file's games", "tiedoston pelien luettelo";
    PreviousGame '[' "earlier" "aiempi": "the file's previous game", "tiedoston edellinen peli";
    NextGame ']' "later" "myöhempi": "the file's next game", "tiedoston seuraava peli";
}

impl Command {
    /// The command of a key that acts at once. A letter may begin a word, so it waits for Enter.
    pub fn of_instant_key(key: char) -> Option<Self> {
        Self::all().find(|command| command.key() == key && !key.is_alphabetic())
    }

    /// Takes the word in either language, or the key.
    pub fn of_word(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let has_word =
            |command: &Self| [English, Finnish].iter().any(|&language| command.word(language) == text);
        Self::all().find(|command| has_word(command) || text.chars().eq([command.key()]))
    }

    /// Whether it leads to another game of a loaded file.
    pub const fn needs_list(self) -> bool {
        matches!(self, Self::Games | Self::PreviousGame | Self::NextGame)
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
            for language in [English, Finnish] {
                assert_eq!(Command::of_word(&command.word(language).to_uppercase()), Some(command));
            }
        }
    }
}
