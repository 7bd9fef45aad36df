//! What only the command says.

use std::io;

use lautapelit_search::{GameValue, TableValue};

use super::Language;

phrases! {
    error_label() "error", "virhe";
    help_label() "help", "ohje";
    cannot_write_output(cause) "cannot write the output: {cause}", "tulostetta ei voi kirjoittaa: {cause}";
    player_choices(levels, count)
        "a player is human or a level: {levels}, or 1 to {count}",
        "pelaaja on ihminen tai koneen taso: {levels} tai 1–{count}";

    answer_with_number(default) "Type a number, or just Enter for {default}.", "Kirjoita numero. Pelkkä Enter on {default}.";
    menu_keys() "↑↓ choose  Enter go on  Esc back  q quit", "↑↓ valitse  Enter jatka  Esc takaisin  q lopeta";

    move_values() "Values in plies", "Arvot puolisiirtoina";
    may_be_drawn()
        "A limit on moves could draw this game before it is won.",
        "Siirtoraja voi tehdä pelistä tasapelin ennen voittoa.";
    no_tables(variant)
        "Without tables the computer plays as a master. `lautapelit solve {variant}` builds them.",
        "Ilman taulukoita kone pelaa kuin suurmestari. `lautapelit solve {variant}` laskee ne.";
    tables_failed(fault) "Playing without a table: {fault}", "Pelataan ilman taulukkoa: {fault}";

    first_steps(example) "Click, use arrows and Enter, or type {example}.", "Käytä hiirtä tai nuolia, tai kirjoita {example}.";
    lines_welcome(example)
        "Type moves such as {example}, one a line. `help` lists the commands.",
        "Kirjoita siirrot rivi kerrallaan, esimerkiksi {example}. `ohje` luettelee komennot.";
    move_prompt() "Move or command: ", "Siirto tai komento: ";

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
    cannot_read_input(cause) "cannot read the input: {cause}", "syötettä ei voi lukea: {cause}";
    terminal_failed(cause) "cannot use the terminal: {cause}", "päätettä ei voi käyttää: {cause}";
    changed_by_another() "another program has changed it", "toinen ohjelma on muuttanut sitä";
    already_exists(file) "{file} already exists", "tiedosto {file} on jo olemassa";
    overwrite_help(file)
        "add --load {file} to go on with its game, or --overwrite to replace it",
        "--load {file} jatkaa siinä olevaa peliä, ja --overwrite korvaa sen";
    confirm_overwrite(file) "{file} already exists. Replace it? [y/N] ", "Tiedosto {file} on jo olemassa. Korvataanko se? [k/E] ";
    guessed_encoding(file)
        "warning: {file} is not UTF-8, so its names may read wrongly: lautapelit convert --encoding puts that right",
        "varoitus: {file} ei ole UTF-8-muotoa, joten nimet voivat näkyä väärin: lautapelit convert --encoding korjaa sen";
    no_such_game(games) "its last game is number {games}", "sen viimeinen peli on numero {games}";

    more_rules()
        "`lautapelit rules NAME` explains a game, and `lautapelit play NAME` starts one. House rules follow \
         the name: tammi,capture-priority=most or myllari,flying=yes.",
        "`lautapelit rules NIMI` kertoo pelin säännöt, ja `lautapelit play NIMI` aloittaa pelin. Kotisäännöt \
         kirjoitetaan nimen perään: tammi,capture-priority=most tai myllari,flying=yes.";
}

impl Language {
    /// A value in few words, with the plies of both sides.
    pub fn value(self, value: GameValue) -> String {
        let (verdict, plies) = match value {
            GameValue::Settled(TableValue::Win(plies)) => (self.pick("win", "voitto"), plies),
            GameValue::WinOrDraw => (self.pick("win or draw", "voitto tai tasapeli"), None),
            GameValue::Settled(TableValue::Draw) => (self.pick("draw", "tasapeli"), None),
            GameValue::LossOrDraw => (self.pick("loss or draw", "tappio tai tasapeli"), None),
            GameValue::Settled(TableValue::Loss(plies)) => (self.pick("loss", "tappio"), plies),
        };
        plies.map_or(verdict.to_owned(), |plies| say!(self, "{verdict} in {plies}", "{verdict} ({plies})"))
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
