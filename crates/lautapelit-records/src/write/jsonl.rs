//! A game as one line of JSON.

use std::collections::HashSet;
use std::fmt::Write;
use std::time::Duration;

use lautapelit_core::{Color, Move, Position};
use serde::{Serialize, Serializer};

use super::header::Header;
use crate::clock::ClockCommand;
use crate::entry::Broken;
use crate::item::Item;
use crate::notation::{Orientation, PdnNotation};
use crate::record::Record;
use crate::result::GameResult;
use crate::walk::Step;

type Tag<'a> = (&'a str, &'a str);

#[derive(Default, Serialize)]
struct JsonGame<'a, M, A> {
    variant: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant_is_guessed: bool,
    #[serde(serialize_with = "as_object")]
    tags: Vec<Tag<'a>>,
    /// An object cannot hold a name twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repeated_tags: Vec<Tag<'a>>,
    position: Option<String>,
    moves: M,
    result: Option<&'a str>,
    winner: Option<&'static str>,
    annotations: A,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

#[derive(Serialize)]
struct Annotation<'a> {
    ply: usize,
    depth: usize,
    #[serde(flatten)]
    content: Content<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clocks: Vec<JsonClock>,
}

/// Its times are in seconds.
#[derive(Serialize)]
#[serde(untagged)]
enum JsonClock {
    One { command: &'static str, seconds: Option<f64> },
    Sides { command: &'static str, white: Option<f64>, black: Option<f64>, running: Option<&'static str> },
}

impl From<ClockCommand> for JsonClock {
    fn from(clock: ClockCommand) -> Self {
        let ((command, time), seconds) =
            (clock.parts(), |time: Option<Duration>| time.map(|time| time.as_secs_f64()));
        match clock {
            ClockCommand::Sides { white, black, running } => Self::Sides {
                command,
                white: seconds(white),
                black: seconds(black),
                running: running.map(Color::name),
            },
            _ => Self::One { command, seconds: seconds(time) },
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Content<'a> {
    Move(String),
    Mark(&'a str),
    Glyph(u16),
    Comment(&'a str),
    Setup(String),
    Variation(&'static str),
    Unplayed(&'a str),
}

/// A list that is made while it is written.
struct Lazy<F>(F);

impl<I: Iterator<Item: Serialize>, F: Fn() -> I> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn as_object<S: Serializer>(tags: &[Tag<'_>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().copied())
}

fn first_and_repeated<'a>(tags: impl Iterator<Item = Tag<'a>>) -> (Vec<Tag<'a>>, Vec<Tag<'a>>) {
    let mut seen = HashSet::new();
    tags.partition(|&(name, _)| seen.insert(name))
}

pub(super) fn record<'a>(record: &'a Record, header: &'a Header<'a>) -> impl Serialize {
    let (tags, repeated_tags) =
        first_and_repeated(header.tags.iter().map(|(name, value)| (&**name, &**value)));
    let main_move = |step: Step<'_>| match step.item() {
        Item::Move(m) if step.depth() == 0 => Some(move_text(step, m)),
        _ => None,
    };
    JsonGame {
        variant: Some(record.variant().to_string()),
        variant_is_guessed: header.is_guess,
        tags,
        repeated_tags,
        position: Some(record.start().to_string()),
        moves: Lazy(move || record.walk().filter_map(main_move)),
        result: Some(record.result().text(record.variant())),
        winner: if let GameResult::Win(winner) = record.result() { Some(winner.name()) } else { None },
        annotations: Lazy(|| record.walk().filter_map(annotation)),
        error: None,
        text: None,
    }
}

/// With every landing square, unless that would be a guess.
fn move_text(step: Step<'_>, m: Move) -> String {
    let (position, mut text) = (step.position(), String::new());
    let notation =
        PdnNotation { uses_numbers: position.variant().uses_numbers(), orientation: Orientation::Upright };
    let _ = match step.abbreviation() {
        Some(abbreviation) => notation.write_move(&position, m, Some(abbreviation), &mut text),
        None => write!(text, "{}", position.notate(m)),
    };
    text
}

fn annotation(step: Step<'_>) -> Option<Annotation<'_>> {
    let content = match step.item() {
        Item::Move(_) if step.depth() == 0 => return None,
        Item::Move(m) => Content::Move(move_text(step, m)),
        Item::Mark(mark) => Content::Mark(mark),
        Item::Glyph(glyph) => Content::Glyph(glyph),
        Item::Comment(text) => Content::Comment(text),
        Item::Setup(position) => Content::Setup(position.to_string()),
        Item::StartVariation => Content::Variation("instead"),
        Item::StartContinuation => Content::Variation("after"),
        Item::EndVariation => Content::Variation("end"),
        Item::UnplayedVariation(text) => Content::Unplayed(text),
    };
    Some(Annotation {
        ply: step.ply(),
        depth: step.depth(),
        content,
        clocks: step.clocks().map(JsonClock::from).collect(),
    })
}

pub(super) fn broken<'a>(broken: &'a Broken, text: &'a str) -> impl Serialize {
    let (tags, repeated_tags) =
        first_and_repeated(broken.tags.iter().map(|(name, value)| (&**name, &**value)));
    let error = Some(broken.error.to_string());
    JsonGame::<[(); 0], [(); 0]> { tags, repeated_tags, error, text: Some(text), ..JsonGame::default() }
}
