//! The `GameType` and `Variant` tags.

use lautapelit_core::{Color, Goal, Preset, Switch, Variant};

use crate::diagnostic::quoted;
use crate::syntax::plain;

/// Each number with its preset and the standard's suffix. A preset is written by its first number.
const GAME_TYPES: [(&str, Preset, &str); 15] = [
    ("20", Preset::International, ",W,10,10,N2,0"),
    ("21", Preset::English, ",B,8,8,N1,0"),
    ("22", Preset::Italian, ",W,8,8,N2,1"),
    ("23", Preset::Pool, ",B,8,8,N1,0"),
    ("24", Preset::Spanish, ",W,8,8,N1,1"),
    ("28", Preset::Spanish, ",W,8,8,N1,1"),
    ("25", Preset::Russian, ",W,8,8,A0,0"),
    ("26", Preset::Brazilian, ",W,8,8,A0,0"),
    ("29", Preset::Czech, ",W,8,8,A0,0"),
    ("31", Preset::Thai, ",B,8,8,N2,0"),
    ("40", Preset::Frisian, ",W,10,10,N2,0"),
    ("70", Preset::Morris, ""),
    // These are lidraughts' own.
    ("96", Preset::Breakthrough, ",W,10,10,N2,0"),
    ("97", Preset::Frysk, ",W,10,10,N2,0"),
    ("98", Preset::Antidraughts, ",W,10,10,N2,0"),
];

/// Pool with White to start and squares by coordinates.
pub(crate) const UNIFIED_POOL: &str = "23,W,8,8,A0,0";

/// Thai, whose first mover has the high numbers. The suffix tells it from what we wrote in English numbers.
pub(crate) const THAI: &str = "31,B,8,8,N2,0";

/// Games that are not played here: their name, their number and the words of a `Variant` tag.
const OTHER_GAMES: [(&str, &str, &[&str]); 7] = [
    ("chess", "0", &[]),
    ("Chinese chess", "1", &[]),
    ("Canadian draughts", "27", &["canadian"]),
    ("Turkish draughts", "30", &["turkish"]),
    ("Spantsiretti draughts", "41", &["spantsiretti"]),
    ("Othello", "50", &[]),
    ("Jamaican draughts", "", &["jamaican"]),
];

/// Words of a `Variant` tag that outweigh the number, since programs give these games that of their board.
const TELLING_WORDS: [(Preset, &[&str]); 7] = [
    (Preset::Frysk, &["frysk"]),
    (Preset::Frisian, &["frisian"]),
    (Preset::Thai, &["thai"]),
    (Preset::Killer, &["killer"]),
    (Preset::Breakthrough, &["breakthrough", "brkthru"]),
    (Preset::Poddavki, &["poddavki", "поддавки"]),
    (Preset::Morabaraba, &["morabaraba"]),
];

/// Words that turn the goal of any draughts game round.
const GIVEAWAY_WORDS: &[&str] = &["giveaway", "give-away", "anti", "suicide", "losing"];

/// Whole `Variant` values of Sanmill and PlayStrategy, with the preset if the game is played here.
const FULL_NAMES: [(&str, Option<Preset>); 14] = [
    ("Portuguese", Some(Preset::Spanish)),
    ("Nine Men's Morris", Some(Preset::Morris)),
    ("Twelve Men's Morris", Some(Preset::Twelve)),
    ("Lasker Morris", Some(Preset::Lasker)),
    ("Russian Mill", None),
    ("Dooz", None),
    ("Cheng San Qi", None),
    ("Cham Gonu", None),
    ("Zhi Qi", None),
    ("Da San Qi", None),
    ("Nerenchi", None),
    ("Mul-Mulan", None),
    ("El Filja", None),
    ("Custom", None),
];

/// What a game's tags say about its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declared {
    Rules(Variant),
    /// At most another program's name, which may or may not mean these rules.
    Hint(Option<Preset>),
}

/// Reads the values of the two tags. The error says why the game cannot be played.
pub(crate) fn declared(game_type: Option<&str>, variant: Option<&str>) -> Result<Declared, String> {
    let numbered = game_type.map_or(Ok(None), by_game_type);
    let Some(name) = variant.map(spaced) else {
        return Ok(numbered?.map_or(Declared::Hint(None), Declared::Rules));
    };
    let full = FULL_NAMES.iter().find(|(known, _)| letters(known).eq(letters(&name)));
    // `lasker-morris` is our own spelling.
    if let Some(&(full_name, preset)) = full.filter(|_| name.parse::<Preset>().is_err()) {
        // Sanmill writes no number, so one that is there says how the game was read when it was stored.
        let rules = numbered?.or(preset.map(Preset::variant));
        return rules.map(Declared::Rules).ok_or_else(|| not_played(full_name));
    }
    let named = by_name(&name)?;
    // Our own spelling is surer than a number, and another program's is less so.
    if matches!(named, Declared::Rules(ours) if name.contains('=') || name == ours.preset().name()) {
        return Ok(named);
    }
    let told =
        TELLING_WORDS.iter().find(|(_, words)| mentions(&name, words)).map(|(preset, _)| preset.variant());
    if mentions(&name, GIVEAWAY_WORDS) {
        let hinted = if let Declared::Hint(preset) = named { preset.map(Preset::variant) } else { None };
        return giveaway(told.or(numbered?).or(hinted)).map(Declared::Rules);
    }
    Ok(match (named, numbered) {
        _ if told.is_some() => told.map_or(named, Declared::Rules),
        (Declared::Rules(ours), Ok(Some(numbered))) if game_type_of(ours) == game_type_of(numbered) => {
            Declared::Rules(ours)
        }
        (named, numbered) => numbered?.map_or(named, Declared::Rules),
    })
}

/// The giveaway form of a game, which is by default that of lidraughts.
fn giveaway(game: Option<Variant>) -> Result<Variant, String> {
    match game.filter(|game| game.preset() != Preset::International) {
        None => Ok(Preset::Antidraughts.variant()),
        Some(game) if game.preset() == Preset::Russian => Ok(Preset::Poddavki.variant()),
        Some(game) => game.with(Switch::Goal(Goal::Giveaway)).map_err(|_| not_played("giveaway morris")),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && c != '-')
}

/// Whether a word of a text starts with one of these.
fn mentions(text: &str, starts: &[&str]) -> bool {
    words(&text.to_lowercase()).any(|word| starts.iter().any(|start| word.starts_with(start)))
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_lowercase())
}

fn by_game_type(value: &str) -> Result<Option<Variant>, String> {
    let text = plain(value);
    let (number, suffix) = text.split_once(',').unwrap_or((&text, ""));
    match (number, suffix) {
        ("" | "?", _) => return Ok(None),
        ("23", "w,8,8,a0,0" | "w,8,8,a0") => {
            return Ok(Preset::Pool.variant().with(Switch::First(Color::White)).ok());
        }
        ("23", "b,8,8,a1,1" | "w,8,8,a1,1") => return Err(not_played("Jamaican draughts")),
        // It is lidraughts' number for a game from a set-up position.
        ("99", _) => return Ok(Some(Preset::International.variant())),
        _ => (),
    }
    if let Some((_, preset, _)) = GAME_TYPES.iter().find(|(known, ..)| *known == number) {
        return Ok(Some(preset.variant()));
    }
    match (OTHER_GAMES.iter().find(|(_, known, _)| *known == number), by_name(&spaced(value))?) {
        (Some((name, ..)), _) => Err(not_played(name)),
        (None, Declared::Rules(variant)) => Ok(Some(variant)),
        (None, _) => Err(not_played(&format!("GameType {}", quoted(value)))),
    }
}

/// Control characters read as spaces, since a broken game is carried over with spaces for them.
fn spaced(value: &str) -> String {
    value.replace(char::is_control, " ")
}

fn by_name(value: &str) -> Result<Declared, String> {
    let is_preset = |word: &str| word.parse().ok().map(Variant::preset);
    let error = match value.parse() {
        Ok(variant) => return Ok(Declared::Rules(variant)),
        Err(error) => error,
    };
    if value.contains('=') && value.split(',').next().and_then(is_preset).is_some() {
        return Err(format!("bad Variant tag {}: {error}", quoted(value)));
    }
    if let Some((name, ..)) = OTHER_GAMES.iter().find(|(.., names)| mentions(value, names)) {
        return Err(not_played(name));
    }
    // "American pool" is pool, and "Russian checkers" Russian.
    let hinted = words(value).filter_map(is_preset).min_by_key(|&preset| preset == Preset::English);
    Ok(Declared::Hint(hinted))
}

fn not_played(name: &str) -> String {
    format!("{name} is not a supported game")
}

/// The `GameType` that comes nearest to a variant.
pub(crate) fn game_type_of(variant: Variant) -> &'static str {
    let nearest = match variant.preset() {
        Preset::Pool if variant.first() == Color::White => return UNIFIED_POOL,
        Preset::Thai if variant.first() == Color::Black => return THAI,
        Preset::Tammi | Preset::Poddavki => Preset::Russian,
        Preset::Killer => Preset::International,
        _ if variant.morris().is_some() => Preset::Morris,
        preset => preset,
    };
    GAME_TYPES.iter().find(|(_, preset, _)| *preset == nearest).map_or("", |(number, ..)| number)
}

/// Whether a `GameType` is the standard's for a variant, and so tells truly how its moves are written.
pub(crate) fn describes(value: &str, variant: Variant) -> bool {
    let is_row = |&(number, preset, suffix): &(&str, Preset, &str)| {
        let is_true =
            |rest: &str| rest.is_empty() || rest == suffix && variant.first() == preset.variant().first();
        game_type_of(preset.variant()) == game_type_of(variant)
            && value.strip_prefix(number).is_some_and(is_true)
    };
    value == game_type_of(variant) || game_type_of(variant) != THAI && GAME_TYPES.iter().any(is_row)
}
