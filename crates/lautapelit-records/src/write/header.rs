//! The tags to write: the record's own, with those that state its rules, start and result put right.

use std::borrow::Cow;

use lautapelit_core::{AnyPosition, Variant};

use crate::game_type::{Declared, declared, describes, game_type_of};
use crate::item::OwnedItem;
use crate::notation::PdnNotation;
use crate::replay::fen::{Fen, Form};
use crate::syntax::Score;
use crate::{GameResult, Record};

pub(super) struct Header<'a> {
    pub tags: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    /// That of the moves under it.
    pub notation: PdnNotation,
    /// It leaves the rules unsaid.
    pub is_guess: bool,
}

impl<'a> Header<'a> {
    /// With the notation of a `guess`, nothing is written that holds only under the record's variant.
    pub fn new(record: &'a Record, guess: Option<PdnNotation>) -> Self {
        let mut header = Self {
            tags: record.tags().map(|(name, value)| (name.into(), value.into())).collect(),
            notation: guess.unwrap_or_else(|| PdnNotation::standard(record.variant())),
            is_guess: guess.is_some(),
        };
        header.state_result(record.result(), record.variant());
        if !header.is_guess {
            header.state_variant(record.variant());
        }
        header.state_start(record);
        header.put_game_first();
        header
    }

    fn get(&self, name: &str) -> Option<&str> {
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
        let mut opening = record.items.iter().take_while(|item| !matches!(item, OwnedItem::Move(..)));
        let is_implied = start == AnyPosition::new(record.variant())
            && record.first_number == 1
            && !opening.any(|item| matches!(item, OwnedItem::Setup(_)));
        let fen = old.map(|old| Fen::parse(record.variant(), old, self.notation.orientation));
        let is_kept = |fen: &Fen| {
            // Only a draughts move shows whose turn it was.
            let is_turn_open = || record.variant().morris().is_some() || record.main_line().next().is_none();
            fen.form == Form::Sanmill
                || fen.or_else.is_some() && is_turn_open()
                || self.is_guess && (fen.form == Form::Start || fen.crowned.is_some())
        };
        match fen {
            None if is_implied => (),
            Some(Ok(fen)) if fen.position == start && is_kept(&fen) => (),
            Some(Ok(Fen { form: Form::Counted | Form::Sanmill, .. })) => {
                self.overrule("FEN", self.notation.position(start))
            }
            _ => self.set("FEN", self.notation.position(start)),
        }
    }

    /// lidraughts misreads a tag whose name is not ASCII letters or whose value has a `]`, and may read no further.
    /// The tags that tell the game go before the first such.
    fn put_game_first(&mut self) {
        let is_odd = |(name, value): &(Cow<'_, str>, Cow<'_, str>)| {
            !name.bytes().all(|byte| byte.is_ascii_alphabetic()) || value.contains(']')
        };
        let Some(odd) = self.tags.iter().position(is_odd) else { return };
        let is_game =
            |name: &str| ["GameType", "FEN", "Result"].iter().any(|own| own.eq_ignore_ascii_case(name));
        self.tags[odd..].sort_by_key(|(name, _)| !is_game(name));
    }
}
