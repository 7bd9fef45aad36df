//! What is said during a game.

use lautapelit_records::{Diagnostic, DiagnosticKind};
use lautapelit_search::Level;

use super::Language;
use crate::touch::Stage;

phrases! {
    human() "human", "ihminen";
    computer(level) "computer, {level}", "kone, {level}";

    which_game() "Which game?", "Mitä pelataan?";
    which_opponent() "Against whom?", "Ketä vastaan?";
    which_side() "Which side is yours?", "Kummalla värillä pelaat?";
    another_person() "Another person", "Toinen ihminen";
    taking_turns() "two players take turns here", "kaksi pelaajaa vuorotellen";
    you_start() "you move first", "sinä aloitat";
    it_starts() "the computer moves first", "kone aloittaa";

    thinking() "The computer is thinking…", "Kone miettii…";
    seeking_hint() "Looking for a good move…", "Etsitään hyvää siirtoa…";
    hint(m) "Hint: {m}", "Vihje: {m}";
    draw_in(moves) "Moves to a draw: {moves}", "Siirtoja tasapeliin: {moves}";
    looking_back(ply, plies) "Looking back: {ply} of {plies} moves made.", "Selaat peliä: {ply}/{plies} siirtoa tehty.";
    moves_heading() "Moves", "Siirrot";
    no_moves_yet() "No moves yet.", "Ei vielä siirtoja.";

    can_move() "can move", "voi siirtyä";
    chosen() "chosen", "valittu";
    can_go_here() "it can go here", "tänne pääsee";
    last_move() "the last move", "edellinen siirto";
    taken() "captured", "lyöty";
    removable() "can be removed", "poistettavissa";
    the_hint() "the hint", "vihje";

    not_your_turn() "It is the computer's turn.", "Nyt on koneen vuoro.";
    game_is_over() "The game is over.", "Peli on päättynyt.";
    nothing_to_undo() "There is no move to take back.", "Peruttavaa siirtoa ei ole.";
    nothing_to_redo() "No move has been taken back.", "Palautettavaa siirtoa ei ole.";
    draw_declined() "The computer wants to play on.", "Kone haluaa jatkaa peliä.";

    confirm_resign(side) "{side} resigns: are you sure?", "{side} luovuttaa. Oletko varma?";
    confirm_draw(side) "{side}, do you accept a draw?", "{side}, suostutko tasapeliin?";

    cannot_load(file, cause) "cannot load {file}: {cause}", "tiedostoa {file} ei voi ladata: {cause}";
    jumps_to_position() "its game jumps to another position between moves", "sen peli hyppää kesken kaiken toiseen asemaan";
    no_games() "it holds no game", "siinä ei ole yhtään peliä";
    broken_game(game, line, cause) "game {game}, line {line}: {cause}", "peli {game}, rivi {line}: {cause}";
}

impl Language {
    /// What the player is to do next.
    pub const fn prompt(self, stage: Stage) -> &'static str {
        match stage {
            Stage::Place => self.pick("Place a man on a free point.", "Aseta nappula vapaaseen ruutuun."),
            Stage::PlaceOrPick => {
                self.pick("Place a man, or choose one to move.", "Aseta nappula tai valitse siirrettävä.")
            }
            Stage::Pick => self.pick("Choose a piece to move.", "Valitse siirrettävä nappula."),
            Stage::PickCapturer => self
                .pick("You must capture. Choose the piece.", "Lyönti on pakollinen. Valitse lyövä nappula."),
            Stage::Land => self.pick("Choose where it goes.", "Valitse, minne se siirtyy."),
            Stage::JumpOn => self
                .pick("The capture goes on. Choose the next jump.", "Lyönti jatkuu. Valitse seuraava hyppy."),
            Stage::Remove => self.pick(
                "A mill! Choose an enemy man to remove.",
                "Mylly! Valitse poistettava vastustajan nappula.",
            ),
        }
    }

    /// A level's name.
    pub const fn level(self, level: Level) -> &'static str {
        let finnish = match level {
            Level::Beginner => "aloittelija",
            Level::Easy => "helppo",
            Level::Medium => "keskitaso",
            Level::Hard => "vaikea",
            Level::Expert => "mestari",
            Level::Master => "suurmestari",
            Level::Perfect => "täydellinen",
            _ => level.name(),
        };
        self.pick(level.name(), finnish)
    }

    /// How a level plays, in a few words.
    pub const fn strength(self, level: Level) -> &'static str {
        match level {
            Level::Beginner => self.pick("a child can beat it", "lapsikin voi voittaa"),
            Level::Easy => self.pick("gives a man away now and then", "antaa välillä nappulan ilmaiseksi"),
            Level::Medium => self.pick("sees short combinations", "huomaa lyhyet juonet"),
            Level::Hard => self.pick("makes few slips", "erehtyy harvoin"),
            Level::Expert => self.pick("searches many moves ahead", "laskee monta siirtoa eteenpäin"),
            Level::Master => self.pick("has learnt from its own games", "on oppinut omista peleistään"),
            Level::Perfect => self.pick("never errs where it has tables", "ei erehdy, kun sillä on taulukot"),
            _ => "",
        }
    }

    /// The reader speaks English. Its own words follow the Finnish only where it gives no other detail.
    pub fn record_fault(self, error: &Diagnostic) -> String {
        let sort = match error.kind() {
            _ if self == Self::English => return error.to_string(),
            DiagnosticKind::IllegalMove => "sääntöjen vastainen siirto",
            DiagnosticKind::BadPosition => "virheellinen asema",
            DiagnosticKind::UnsupportedGame => "tätä peliä ei voi pelata tällä ohjelmalla",
            DiagnosticKind::NoVariantFits => "siirrot eivät sovi minkään pelin sääntöihin",
            DiagnosticKind::Limit => "peli on liian suuri",
            _ => "teksti ei ole PDN-muotoa",
        };
        match (error.refused_excerpt(), error.parse_error_kind()) {
            (Some(text), Some(cause)) => format!("{sort} ({text}): {}", self.fault(cause)),
            (Some(text), None) => format!("{sort} ({text})"),
            (None, _) => format!("{sort} ({error})"),
        }
    }
}
