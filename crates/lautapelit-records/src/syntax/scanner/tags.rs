//! A game's tags, and where a game of tags alone ends.

use std::ops::ControlFlow;

use super::{Flow, Last, Scanner, Seam};
use crate::limits::{Limit, MAX_TAGS};
use crate::syntax::score::Score;

impl Scanner<'_> {
    pub(super) fn tag(&mut self, previous: usize, at: usize, lines: usize) -> Flow {
        let source = self.text.source;
        if self.last != Last::Start {
            return if self.text.starts_tag(at) { ControlFlow::Break(previous) } else { self.word(at) };
        }
        // Without its quotes, only its place tells a tag from a remark in brackets.
        let is_in_place = lines > 0 || previous == 0 || source[..previous].ends_with(']');
        let tag = if is_in_place || self.text.starts_tag(at) { self.text.tag(at) } else { None };
        let Some((tag, end)) = tag else { return self.word(at) };

        let is = |name| tag.has_name(source, name);
        let twin = self.syntax.tags.iter().position(|other| other.has_name_of(source, &tag));
        match (twin, self.seam) {
            // One game may repeat a tag, but not across a blank line, and it has one pair of players.
            (Some(twin), Some(seam))
                if twin < seam.tags && (seam.is_blank_line || is("White") || is("Black")) =>
            {
                self.syntax.tags.truncate(seam.tags);
                self.syntax.tokens.truncate(seam.tokens);
                return ControlFlow::Break(seam.end);
            }
            (Some(_), _) if is("Event") => self.mark_seam(previous, false),
            (None, _) if is("Result") => self.tagged = Score::parse(&tag.value(source)),
            _ => (),
        }
        if self.syntax.tags.len() == MAX_TAGS {
            return ControlFlow::Break(self.refuse(Limit::Tags, at, at));
        }
        self.syntax.tags.push(tag);
        ControlFlow::Continue(end)
    }

    pub(super) fn mark_seam(&mut self, end: usize, is_blank_line: bool) {
        let (tags, tokens) = (self.syntax.tags.len(), self.syntax.tokens.len());
        self.seam = Some(Seam { end, tags, tokens, is_blank_line });
    }
}
