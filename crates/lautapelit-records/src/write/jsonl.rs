//! A game as one line of JSON.

use std::collections::HashSet;
use std::time::Duration;

use lautapelit_core::{Color, Position};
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
pub(super) struct JsonGame<'a> {
    variant: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant_is_guessed: bool,
    #[serde(serialize_with = "as_object")]
    tags: Vec<Tag<'a>>,
    /// An object cannot hold a name twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repeated_tags: Vec<Tag<'a>>,
    position: Option<String>,
    moves: Vec<String>,
    result: Option<&'a str>,
    winner: Option<&'static str>,
    annotations: Vec<Annotation<'a>>,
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

fn as_object<S: Serializer>(tags: &[Tag<'_>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().copied())
}

impl<'a> JsonGame<'a> {
    fn with_tags(tags: &'a [(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let (mut seen, tags) =
            (HashSet::new(), tags.iter().map(|(name, value)| (name.as_ref(), value.as_ref())));
        let (tags, repeated_tags) = tags.partition(|&(name, _)| seen.insert(name));
        Self { tags, repeated_tags, ..Self::default() }
    }

    pub fn broken(broken: &'a Broken, text: &'a str) -> Self {
        Self { error: Some(broken.error.to_string()), text: Some(text), ..Self::with_tags(&broken.tags) }
    }

    pub fn new(record: &'a Record, header: &'a Header<'a>) -> Self {
        let mut game = Self {
            variant: Some(record.variant().to_string()),
            variant_is_guessed: header.is_guess,
            position: Some(record.start().to_string()),
            result: Some(record.result().text(record.variant())),
            winner: if let GameResult::Win(winner) = record.result() { Some(winner.name()) } else { None },
            ..Self::with_tags(&header.tags)
        };
        for step in record.walk() {
            match content(step) {
                Content::Move(text) if step.depth() == 0 => game.moves.push(text),
                content => {
                    let clocks = step.clocks().map(JsonClock::from).collect();
                    game.annotations.push(Annotation {
                        ply: step.ply(),
                        depth: step.depth(),
                        content,
                        clocks,
                    });
                }
            }
        }
        game
    }
}

fn content(step: Step<'_>) -> Content<'_> {
    let (position, short) = (step.position(), step.abbreviation());
    let own =
        PdnNotation { uses_numbers: position.variant().uses_numbers(), orientation: Orientation::Upright };
    match step.item() {
        Item::Move(m) if short.is_some() => Content::Move(own.move_text(&position, m, short)),
        Item::Move(m) => Content::Move(position.notate(m).to_string()),
        Item::Mark(mark) => Content::Mark(mark),
        Item::Glyph(glyph) => Content::Glyph(glyph),
        Item::Comment(text) => Content::Comment(text),
        Item::Setup(position) => Content::Setup(position.to_string()),
        Item::StartVariation => Content::Variation("instead"),
        Item::StartContinuation => Content::Variation("after"),
        Item::EndVariation => Content::Variation("end"),
        Item::UnplayedVariation(text) => Content::Unplayed(text),
    }
}
