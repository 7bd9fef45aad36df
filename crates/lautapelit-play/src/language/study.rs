//! What the command says about the games of a file.

use lautapelit_records::GameResult;
use lautapelit_search::{GameValue, Score, TableValue};

use super::Language;

phrases! {
    games_in(file, shown, games) "{file}: {shown} of {games} games", "{file}: {shown}/{games} peliä";
    game_of(number, games) "Game {number} of {games}", "Peli {number}/{games}";
    search_prompt() "Search: ", "Haku: ";
    list_keys() "Type to search  ↑↓ choose  Enter open  Esc back", "Hae kirjoittamalla  ↑↓ valitse  Enter avaa  Esc takaisin";
    list_question(default)
        "Type a game's number, or words to search for. Just Enter opens game {default}.",
        "Kirjoita pelin numero tai hakusanoja. Pelkkä Enter avaa pelin {default}.";
    no_list() "No file of several games is open.", "Usean pelin tiedostoa ei ole auki.";
    no_further_game() "The file has no more games that way.", "Tiedostossa ei ole enempää pelejä siihen suuntaan.";
    no_notes() "This move has no comments or variations.", "Tällä siirrolla ei ole kommentteja eikä muunnelmia.";
    no_variation() "The record has no other move here.", "Pöytäkirjassa ei ole tässä muuta siirtoa.";
    damaged_record() "its record is damaged", "sen pöytäkirja on vioittunut";
    unknown_save() "it is damaged, or from a newer page", "se on vioittunut tai uudemmalta sivulta";
    moves_made(plies) "Moves made: {plies}", "Siirtoja tehty: {plies}";
    ends_early(cause) "The record ends here: {cause}.", "Pöytäkirja päättyy tähän: {cause}.";
    find_the_win(side) "Problem: {side} can win. Find the way.", "Tehtävä: {side} voittaa. Miten?";
    find_the_draw(side) "Problem: {side} can draw. Find the way.", "Tehtävä: {side} saa tasapelin. Miten?";
    not_the_solution(m) "{m} is not the solution. Try again.", "{m} ei ole ratkaisu. Yritä uudelleen.";
    right_move() "Right!", "Oikein!";
    solved() "Right! The problem is solved.", "Oikein! Tehtävä on ratkaistu.";
    next_problem() "Enter opens the next.", "Enter avaa seuraavan.";
    all_solved() "That was the last problem.", "Se oli viimeinen tehtävä.";
    hint_line(score, line) "({score}) Line: {line}", "({score}) Jatko: {line}";
}

impl From<Language> for lautapelit_study::Language {
    fn from(language: Language) -> Self {
        if language == Language::Finnish { Self::Finnish } else { Self::English }
    }
}

impl Language {
    /// Who won. A score would not tell, since `1-0` is Black's win in some games.
    pub fn who_won(self, result: GameResult) -> String {
        match result {
            GameResult::Win(winner) => format!("{} {}", self.side(winner), self.pick("won", "voitti")),
            GameResult::Draw => say!(self, "Draw", "Tasapeli"),
            GameResult::DoubleForfeit => say!(self, "Both lost", "Kumpikin hävisi"),
            _ => String::new(),
        }
    }

    /// The headings of the list of games, after that of their numbers.
    pub const fn list_headings(self) -> [&'static str; 6] {
        match self {
            Self::English => ["", "White", "Black", "Event", "Date", "Result"],
            Self::Finnish => ["", "Valkoinen", "Musta", "Kilpailu", "Päivä", "Tulos"],
        }
    }

    /// A score for the side to move, in men or in plies.
    pub fn score(self, score: Score) -> String {
        let plies = score.win_in().map(|plies| plies.unsigned_abs() as u16);
        match score > Score::EVEN {
            _ if !score.is_decided() => score.to_string().replace('.', self.pick(".", ",")),
            true => self.value(GameValue::Settled(TableValue::Win(plies))),
            false => self.value(GameValue::Settled(TableValue::Loss(plies))),
        }
    }
}
