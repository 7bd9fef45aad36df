//! What is said during a game.

use std::io;

use lautapelit_records::{Diagnostic, DiagnosticKind};
use lautapelit_search::Level;
use lautapelit_tables::{Value, Verdict};

use super::Language;
use crate::picture::scene::Mark;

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
    answer_with_number(default) "Type a number, or just Enter for {default}.", "Kirjoita numero. Pelkkä Enter on {default}.";
    menu_keys() "↑↓ choose  Enter go on  Esc back  q quit", "↑↓ valitse  Enter jatka  Esc takaisin  q lopeta";

    place() "Place a man on a free point.", "Aseta nappula vapaaseen ruutuun.";
    place_or_pick() "Place a man, or choose one to move.", "Aseta nappula tai valitse siirrettävä.";
    pick_piece() "Choose a piece to move.", "Valitse siirrettävä nappula.";
    pick_capturer() "You must capture. Choose the piece.", "Lyönti on pakollinen. Valitse lyövä nappula.";
    land() "Choose where it goes.", "Valitse, minne se siirtyy.";
    jump_on() "The capture goes on. Choose the next jump.", "Lyönti jatkuu. Valitse seuraava hyppy.";
    remove() "A mill! Choose an enemy man to remove.", "Mylly! Valitse poistettava vastustajan nappula.";
    thinking() "The computer is thinking…", "Kone miettii…";
    seeking_hint() "Looking for a good move…", "Etsitään hyvää siirtoa…";
    hint(m) "Hint: {m}", "Vihje: {m}";
    move_values() "Values in plies", "Arvot puolisiirtoina";
    may_be_drawn()
        "A limit on moves could draw this game before it is won.",
        "Siirtoraja voi tehdä pelistä tasapelin ennen voittoa.";
    no_tables(variant)
        "Without tables the computer plays as an expert. `lautapelit solve {variant}` builds them.",
        "Ilman taulukoita kone pelaa kuin mestari. `lautapelit solve {variant}` laskee ne.";
    tables_failed(fault) "Playing without a table: {fault}", "Pelataan ilman taulukkoa: {fault}";
    draw_in(moves) "Moves to a draw: {moves}", "Siirtoja tasapeliin: {moves}";
    looking_back(ply, plies) "Looking back: {ply} of {plies} moves made.", "Selaat peliä: {ply}/{plies} siirtoa tehty.";
    first_steps(example) "Click, use arrows and Enter, or type {example}.", "Käytä hiirtä tai nuolia, tai kirjoita {example}.";
    lines_welcome(example)
        "Type moves such as {example}, one a line. `help` lists the commands.",
        "Kirjoita siirrot rivi kerrallaan, esimerkiksi {example}. `ohje` luettelee komennot.";
    move_prompt() "Move or command: ", "Siirto tai komento: ";
    moves_heading() "Moves", "Siirrot";
    no_moves_yet() "No moves yet.", "Ei vielä siirtoja.";

    not_your_turn() "It is the computer's turn.", "Nyt on koneen vuoro.";
    game_is_over() "The game is over.", "Peli on päättynyt.";
    return_first()
        "You are looking back: > returns to the game, and undo plays on from here.",
        "Selaat peliä: > palaa peliin, ja peru jatkaa peliä tästä asemasta.";
    nothing_to_undo() "There is no move to take back.", "Peruttavaa siirtoa ei ole.";
    nothing_to_redo() "No move has been taken back.", "Palautettavaa siirtoa ei ole.";
    draw_declined() "The computer wants to play on.", "Kone haluaa jatkaa peliä.";

    confirm_resign(side) "{side} resigns: are you sure?", "{side} luovuttaa. Oletko varma?";
    confirm_draw(side) "{side}, do you accept a draw?", "{side}, suostutko tasapeliin?";
    confirm_offer() "Offer the computer a draw?", "Ehdotatko koneelle tasapeliä?";
    confirm_leave() "This game is not saved. Leave it?", "Peliä ei ole tallennettu. Jätetäänkö se kesken?";
    yes() "y yes", "k kyllä";
    no() "n no", "e ei";
    too_small() "The window is too small for the board.", "Ikkuna on liian pieni laudalle.";
    page_keys() "↑↓ scroll  Esc close", "↑↓ vieritä  Esc sulje";
    how_to_move(example)
        "Click a piece and then its square, or drag it. Or use the arrows, or Tab for the marked squares, and \
         Enter. Or type a move ({example}) and Enter. Esc puts the piece back.",
        "Napsauta nappulaa ja sitten ruutua, tai vedä nappula perille. Voit myös liikkua nuolilla (sarkain \
         kiertää merkityt ruudut) ja valita Enterillä, tai kirjoittaa siirron ({example}). Esc peruu valinnan.";
    how_to_command()
        "Type a letter or a word, then Enter. The signs act at once.",
        "Kirjoita kirjain tai sana ja paina Enter. Merkit toimivat heti.";

    saving_to(file) "Saved in {file}", "Tallessa: {file}";
    not_saved() "NOT SAVED", "EI TALLESSA";
    resume_with(file) "To go on: lautapelit play --load {file} --save {file}", "Jatka näin: lautapelit play --load {file} --save {file}";
    cannot_save(file, cause) "cannot save {file}: {cause}", "tiedostoon {file} ei voi tallentaa: {cause}";
    cannot_load(file, cause) "cannot load {file}: {cause}", "tiedostoa {file} ei voi ladata: {cause}";
    cannot_read_input(cause) "cannot read the input: {cause}", "syötettä ei voi lukea: {cause}";
    terminal_failed(cause) "cannot use the terminal: {cause}", "päätettä ei voi käyttää: {cause}";
    changed_by_another() "another program has changed it", "toinen ohjelma on muuttanut sitä";
    already_exists(file) "{file} already exists", "tiedosto {file} on jo olemassa";
    overwrite_help(file)
        "add --load {file} to go on with its game, or --overwrite to replace it",
        "--load {file} jatkaa siinä olevaa peliä, ja --overwrite korvaa sen";
    confirm_overwrite(file) "{file} already exists. Replace it? [y/N] ", "Tiedosto {file} on jo olemassa. Korvataanko se? [k/E] ";
    jumps_to_position() "its game jumps to another position between moves", "sen peli hyppää kesken kaiken toiseen asemaan";
    guessed_encoding(file)
        "warning: {file} is not UTF-8, so its names may read wrongly: lautapelit convert --encoding puts that right",
        "varoitus: {file} ei ole UTF-8-muotoa, joten nimet voivat näkyä väärin: lautapelit convert --encoding korjaa sen";
    no_games() "it holds no game", "siinä ei ole yhtään peliä";
    no_such_game(games) "its last game is number {games}", "sen viimeinen peli on numero {games}";
    broken_game(game, line, cause) "game {game}, line {line}: {cause}", "peli {game}, rivi {line}: {cause}";
}

impl Language {
    pub const fn level(self, level: Level) -> &'static str {
        let finnish = match level {
            Level::Beginner => "aloittelija",
            Level::Easy => "helppo",
            Level::Medium => "keskitaso",
            Level::Hard => "vaikea",
            Level::Expert => "mestari",
            Level::Perfect => "täydellinen",
            _ => level.name(),
        };
        self.pick(level.name(), finnish)
    }

    /// A value in few words, with the plies of both sides.
    pub fn value(self, value: Value) -> String {
        let verdict = match value.verdict() {
            Verdict::Win => self.pick("win", "voitto"),
            Verdict::Draw => self.pick("draw", "tasapeli"),
            Verdict::Loss => self.pick("loss", "tappio"),
        };
        value
            .plies()
            .map_or(verdict.to_owned(), |plies| say!(self, "{verdict} in {plies}", "{verdict} ({plies})"))
    }

    pub const fn strength(self, level: Level) -> &'static str {
        match level {
            Level::Beginner => self.pick("a child can beat it", "lapsikin voi voittaa"),
            Level::Easy => self.pick("gives a man away now and then", "antaa välillä nappulan ilmaiseksi"),
            Level::Medium => self.pick("sees short combinations", "huomaa lyhyet juonet"),
            Level::Hard => self.pick("makes few slips", "erehtyy harvoin"),
            Level::Expert => self.pick("searches as deep as it can", "laskee niin pitkälle kuin osaa"),
            Level::Perfect => self.pick("never errs where it has tables", "ei erehdy, kun sillä on taulukot"),
            _ => "",
        }
    }

    pub const fn mark(self, mark: Mark) -> &'static str {
        match mark {
            Mark::Movable => self.pick("can move", "voi siirtyä"),
            Mark::Chosen => self.pick("chosen", "valittu"),
            Mark::Target => self.pick("it can go here", "tänne pääsee"),
            Mark::Trail => self.pick("the last move", "edellinen siirto"),
            Mark::Taken => self.pick("captured, or can be removed", "lyöty tai poistettavissa"),
            Mark::Hint => self.pick("the hint", "vihje"),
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
            (Some(text), Some(cause)) => format!("{sort} ({text}): {}", self.fault_of_kind(cause)),
            (Some(text), None) => format!("{sort} ({text})"),
            (None, _) => format!("{sort} ({error})"),
        }
    }

    /// The system speaks English, so its commonest errors are put into Finnish here.
    pub fn io_fault(self, error: &io::Error) -> String {
        let finnish = match error.kind() {
            _ if self == Self::English => return error.to_string(),
            io::ErrorKind::NotFound => "tiedostoa tai kansiota ei ole",
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "oikeudet eivät riitä",
            io::ErrorKind::IsADirectory => "se on kansio",
            io::ErrorKind::NotADirectory => "polun osa ei ole kansio",
            io::ErrorKind::StorageFull => "levy on täynnä",
            _ => return error.to_string(),
        };
        finnish.to_owned()
    }
}
