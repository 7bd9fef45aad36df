//! A game's tags, and where a game of tags alone ends.

use std::ops::{ControlFlow, Range};

use super::{Boundary, Flow, Last, Scanner};
use crate::limits::{Limit, MAX_TAGS};
use crate::syntax::word::Word;
use crate::syntax::{Kind, Score, Tag, Token, unescaped};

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

        let is = |name| tag.name.eq_ignore_ascii_case(name);
        let twin = self.syntax.tags.iter().position(|other| other.name.eq_ignore_ascii_case(&tag.name));
        match (twin, self.boundary) {
            // One game may repeat a tag, but not across a blank line, and it has one pair of players.
            (Some(twin), Some(boundary))
                if twin < boundary.tags && (boundary.is_blank_line || is("White") || is("Black")) =>
            {
                self.syntax.tags.truncate(boundary.tags);
                self.syntax.tokens.truncate(boundary.tokens);
                return ControlFlow::Break(boundary.end);
            }
            (Some(_), _) if is("Event") => self.mark_boundary(previous, false),
            (None, _) if is("Result") => self.tagged = Score::parse(&tag.value),
            (None, _) if is("FEN") => self.start_from(tag.span.clone()),
            _ => (),
        }
        if self.syntax.tags.len() == MAX_TAGS {
            return ControlFlow::Break(self.refuse(Limit::Tags, at, at));
        }
        self.syntax.tags.push(tag);
        ControlFlow::Continue(end)
    }

    /// A position with no tag round it is a game by itself, unless moves follow.
    pub(super) fn bare_fen(&mut self, at: usize, end: usize) -> Flow {
        let value = unescaped(&self.text.source[at..end]);
        self.syntax.tags.push(Tag { at, name: "FEN".into(), value, span: at..end, is_malformed: false });
        self.start_from(at..end);
        let next = self.text.skip_space(end).0;
        let is_play =
            self.text.fen_end(next).is_none() && self.text.word(next, &mut Vec::new()).0 != Word::Other;
        if is_play { ControlFlow::Continue(end) } else { self.result(end..end) }
    }

    /// The start is replayed like any other set-up, but is no item.
    fn start_from(&mut self, fen: Range<usize>) {
        self.syntax.tokens.push(Token::new(Kind::Setup, fen));
        self.most_tokens += 1;
    }

    pub(super) fn mark_boundary(&mut self, end: usize, is_blank_line: bool) {
        let (tags, tokens) = (self.syntax.tags.len(), self.syntax.tokens.len());
        self.boundary = Some(Boundary { end, tags, tokens, is_blank_line });
    }
}
