//! The tags to write: the record's own, with those that state its rules, start and result put right.

use std::borrow::Cow;

use lautapelit_core::{AnyPosition, Variant};

use super::notation;
use crate::game_type::{Declared, declared, describes, game_type_of};
use crate::item::OwnedItem;
use crate::record::Record;
use crate::replay::fen::{Fen, Form};
use crate::result::GameResult;
use crate::syntax::score::Score;

pub(super) struct Header<'a> {
    pub tags: Vec<(Cow<'a, str>, Cow<'a, str>)>,
}

impl<'a> Header<'a> {
    pub fn of(record: &'a Record) -> Self {
        let mut header =
            Self { tags: record.tags().map(|(name, value)| (name.into(), value.into())).collect() };
        header.state_result(record.result(), record.variant());
        header.state_variant(record.variant());
        header.state_start(record);
        header
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| &*self.tags[index].1)
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(own, _)| own.eq_ignore_ascii_case(name))
    }

    fn set(&mut self, name: &'static str, value: impl Into<Cow<'a, str>>) {
        let tag = (name.into(), value.into());
        match self.find(name) {
            Some(index) => self.tags[index] = tag,
            None => self.tags.push(tag),
        }
    }

    /// Sets a tag whose old value says something of its own, which stays under another name.
    fn overrule(&mut self, name: &'static str, value: impl Into<Cow<'a, str>>) {
        if let Some(old) = self.get(name).filter(|old| !old.trim().is_empty()) {
            self.tags.push((format!("Original{name}").into(), old.to_owned().into()));
        }
        self.set(name, value);
    }

    fn state_result(&mut self, result: GameResult, variant: Variant) {
        let old = self.get("Result").unwrap_or_default();
        match GameResult::parse(old, variant) {
            Some(stated) if stated == result && Score::parse(old).is_some_and(|score| score.is_graded) => (),
            Some(_) => self.set("Result", result.text(variant)),
            None => self.overrule("Result", result.text(variant)),
        }
    }

    fn state_variant(&mut self, variant: Variant) {
        let number = game_type_of(variant);
        let says = |game_type| declared(game_type, self.get("Variant")) == Ok(Declared::Rules(variant));
        match self.get("GameType") {
            Some(old) if describes(old, variant) => (),
            // Sanmill's names for `twelve` and `lasker` stand alone, as the number would outweigh them.
            None if says(None) && !says(Some(number)) => return,
            _ => self.overrule("GameType", number),
        }
        if declared(self.get("GameType"), self.get("Variant")) != Ok(Declared::Rules(variant)) {
            self.overrule("Variant", variant.to_string());
        }
    }

    fn state_start(&mut self, record: &Record) {
        let (start, old) = (record.start(), self.get("FEN"));
        // With no tag, a set-up before the first move could read back as the start.
        let mut opening = record.items.iter().take_while(|item| !matches!(item, OwnedItem::Move(_)));
        let is_implied = start == AnyPosition::new(record.variant())
            && record.first_number == 1
            && !opening.any(|item| matches!(item, OwnedItem::Setup(_)));
        match old.map(|old| Fen::parse(record.variant(), old)) {
            None if is_implied => (),
            Some(Ok(Fen { form: Form::Sanmill, position, .. })) if position == start => (),
            Some(Ok(Fen { form: Form::Counted | Form::Sanmill, .. })) => {
                self.overrule("FEN", notation::position(start))
            }
            _ => self.set("FEN", notation::position(start)),
        }
    }
}
