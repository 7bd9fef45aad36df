//! A game as one line of JSON.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use lautapelit_core::Position;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::escape;
use super::header::Header;
use crate::entry::Broken;
use crate::notation::{Orientation, PdnNotation};
use crate::{ClockCommand, GameResult, Item, Record, Step};

/// An object whose keys keep their order.
#[derive(Default)]
struct Object<'a, T = Value>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Object<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Default, Serialize)]
struct JsonGame<'a> {
    variant: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant_is_guessed: bool,
    tags: Object<'a, &'a str>,
    /// An object cannot hold a name twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repeated_tags: Vec<(&'a str, &'a str)>,
    position: Option<String>,
    moves: Vec<Value>,
    result: Option<&'a str>,
    winner: Option<&'static str>,
    annotations: Vec<Annotation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

#[derive(Serialize)]
struct Annotation {
    ply: usize,
    depth: usize,
    #[serde(flatten)]
    content: Object<'static>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clocks: Vec<Object<'static>>,
}

pub(super) fn broken(broken: &Broken, text: &str) -> io::Result<String> {
    JsonGame { error: Some(broken.error.to_string()), text: Some(text), ..JsonGame::default() }
        .line(&broken.tags)
}

pub(super) fn record(record: &Record, header: &Header<'_>) -> io::Result<String> {
    let mut game = JsonGame {
        variant: Some(record.variant().to_string()),
        variant_is_guessed: header.is_guess,
        position: Some(record.start().to_string()),
        result: Some(record.result().text(record.variant())),
        winner: if let GameResult::Win(winner) = record.result() { Some(winner.name()) } else { None },
        ..JsonGame::default()
    };
    for step in record.walk() {
        match content(step) {
            ("move", text) if step.depth() == 0 => game.moves.push(text),
            content => {
                let (content, clocks) = (Object(vec![content]), step.clocks().map(clock).collect());
                game.annotations.push(Annotation { ply: step.ply(), depth: step.depth(), content, clocks });
            }
        }
    }
    game.line(&header.tags)
}

impl<'a> JsonGame<'a> {
    fn line(mut self, tags: &'a [(impl AsRef<str>, impl AsRef<str>)]) -> io::Result<String> {
        let mut seen = HashSet::new();
        let tags = tags.iter().map(|(name, value)| (name.as_ref(), value.as_ref()));
        (self.tags.0, self.repeated_tags) = tags.partition(|&(name, _)| seen.insert(name));
        Ok(escape::json(serde_json::to_string(&self)?) + "\n")
    }
}

fn content(step: Step<'_>) -> (&'static str, Value) {
    let (position, short) = (step.position(), step.abbreviation());
    let own =
        PdnNotation { uses_numbers: position.variant().uses_numbers(), orientation: Orientation::Upright };
    match step.item() {
        Item::Move(m) if short.is_some() => ("move", own.move_text(&position, m, short).into()),
        Item::Move(m) => ("move", position.notate(m).to_string().into()),
        Item::Mark(mark) => ("mark", mark.into()),
        Item::Glyph(glyph) => ("glyph", glyph.into()),
        Item::Comment(text) => ("comment", text.into()),
        Item::Setup(position) => ("setup", position.to_string().into()),
        Item::StartVariation => ("variation", "instead".into()),
        Item::StartContinuation => ("variation", "after".into()),
        Item::EndVariation => ("variation", "end".into()),
        Item::UnplayedVariation(text) => ("unplayed", text.into()),
    }
}

fn clock(clock: ClockCommand) -> Object<'static> {
    let seconds = |time: Option<Duration>| time.map_or(Value::Null, |time| time.as_secs_f64().into());
    let (name, time) = clock.parts();
    let command = ("command", name.into());
    let ClockCommand::Sides { white, black, running } = clock else {
        return Object(vec![command, ("seconds", seconds(time))]);
    };
    let running = running.map_or(Value::Null, |side| side.name().into());
    Object(vec![command, ("white", seconds(white)), ("black", seconds(black)), ("running", running)])
}
