//! Cutting one game into tokens.

mod plain;
mod tags;
mod words;

use std::ops::{ControlFlow, Range};

use super::boundary::holds_play;
use super::score::Score;
use super::text::{END, Text};
use super::word::ends_word;
use crate::limits::{Limit, MAX_GAME_BYTES, MAX_ITEMS, MAX_NESTING};
use crate::syntax::{Fault, Kind, Syntax, Token};

/// The glyph for a forced move, which old files write as a `*` after the move.
const FORCED: u16 = 7;

/// After this many plies, no move can have the number 1.
const FIRST_MOVE: usize = 2;

/// Scans the game at the start of a text. It gives `None` if it needs more text, which it does not once that is whole
/// or well past the limit on a game.
pub(crate) fn scan(text: Text<'_>) -> Option<Syntax<'_>> {
    const VIEW: usize = MAX_GAME_BYTES + 1024;
    let cut = (0..=VIEW.min(text.source.len())).rfind(|&at| text.source.is_char_boundary(at)).unwrap_or(0);
    let is_cut = cut < text.source.len();
    let mut scanner = Scanner {
        text: Text { source: &text.source[..cut], is_whole: text.is_whole && !is_cut, ..text },
        syntax: Syntax {
            tokens: Vec::with_capacity(256),
            squares: Vec::with_capacity(256),
            ..Syntax::default()
        },
        most_tokens: MAX_ITEMS,
        ..Scanner::default()
    };
    scanner.game();
    (text.is_whole || is_cut || !scanner.text.is_starved.get()).then_some(scanner.syntax)
}

/// The first game of a text that is all there.
pub(crate) fn scan_whole(text: &str) -> Syntax<'_> {
    scan(Text::new(text)).unwrap_or_default()
}

/// What came before the token at hand.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    /// Nothing but tags and comments.
    #[default]
    Start,
    Number,
    /// A move that ended at this offset.
    Move(usize),
    Prose,
    Result,
    Other,
}

#[derive(Default)]
struct Scanner<'a> {
    text: Text<'a>,
    syntax: Syntax<'a>,
    /// The tokens of the variations that are not yet closed.
    open: Vec<usize>,
    last: Last,
    has_moves: bool,
    /// The first move is no lone number. In morris by numbers, `1.12` is a move and not a time.
    is_draughts_like: bool,
    /// The main line's plies since its start or its last set-up. The fast path stops counting them.
    plies: usize,
    /// The limit on items, plus the tokens that are none.
    most_tokens: usize,
    boundary: Option<Boundary>,
    /// The score in the `Result` tag.
    tagged: Option<Score>,
}

/// The last place among the tags where a game of tags alone may have ended.
#[derive(Clone, Copy)]
struct Boundary {
    end: usize,
    tags: usize,
    tokens: usize,
    /// A blank line stands there, rather than a second `Event`.
    is_blank_line: bool,
}

/// The offset to go on from, or the end of the game.
type Flow = ControlFlow<usize, usize>;

impl Scanner<'_> {
    fn game(&mut self) {
        let mut at = 0;
        let mut end = loop {
            at = self.plain_run(at);
            let (start, lines) = self.text.skip_space(at);
            match self.token(at, start, lines) {
                ControlFlow::Continue(next) if next > MAX_GAME_BYTES => {
                    break self.refuse(Limit::Bytes, 0, next);
                }
                ControlFlow::Continue(next) if self.syntax.tokens.len() > self.most_tokens => {
                    break self.refuse(Limit::Items, start, next);
                }
                ControlFlow::Continue(next) => at = next,
                ControlFlow::Break(end) => break end,
            }
        };
        let syntax = &mut self.syntax;
        let is_remark = |token: &Token| matches!(token.kind, Kind::Comment | Kind::Number(_) | Kind::Dash);
        if let Some(&first) = self.open.first() {
            syntax.fault.get_or_insert((Fault::OpenVariation, syntax.tokens[first].start()));
        } else if syntax.terminator.is_some() {
            end = self.text.trailer(end, self.most_tokens, &mut syntax.tokens);
        } else if syntax.tags.is_empty() && !self.has_moves && !syntax.tokens.iter().all(is_remark) {
            syntax.fault.get_or_insert((Fault::NoGame, 0));
        } else if !self.text.is_whole && self.text.skip_space(end).0 == self.text.source.len() {
            syntax.fault.get_or_insert((Fault::Limit(Limit::Bytes), 0));
        }
        syntax.text = &self.text.source[..end];
    }

    fn refuse(&mut self, fault: impl Into<Fault>, at: usize, end: usize) -> usize {
        self.syntax.fault = Some((fault.into(), at));
        end
    }

    #[inline(always)]
    fn push(&mut self, kind: Kind, span: Range<usize>, next: usize) -> Flow {
        self.syntax.tokens.push(Token::new(kind, span));
        ControlFlow::Continue(next)
    }

    #[inline(always)]
    fn push_number(&mut self, number: u32, span: Range<usize>) -> Flow {
        (self.last, self.most_tokens) = (Last::Number, self.most_tokens + 1);
        self.push(Kind::Number(number), span.clone(), span.end)
    }

    fn push_other(&mut self, kind: Kind, span: Range<usize>, next: usize) -> Flow {
        self.last = Last::Other;
        self.push(kind, span, next)
    }

    /// The token at `at`. The one before it ended at `previous`, `lines` line ends earlier.
    #[inline(always)]
    fn token(&mut self, previous: usize, at: usize, lines: usize) -> Flow {
        let is_after_tag = self.last == Last::Start && self.text.source[..previous].ends_with(']');
        if (lines > 0 || at == 0 || is_after_tag)
            && let Some(step) = self.line_start(previous, at, lines)
        {
            return step;
        }
        let text = &self.text;
        let (symbol, next) = text.symbol(at);
        match symbol {
            END => ControlFlow::Break(previous),
            b'.' | b',' | b';' => ControlFlow::Continue(next),
            // Some exports spell out their line ends.
            b'\\' if matches!(text.peek(next), b'r' | b'n') => ControlFlow::Continue(next + 1),
            b'[' => self.tag(previous, at, lines),
            b'{' => self.comment(at),
            b'%' if lines > 0 || self.open.is_empty() => {
                let end = text.line_end(at);
                self.push(Kind::Comment, next..end, end)
            }
            b'(' => self.open_variation(at),
            b')' if self.open.is_empty() && previous == at && self.last == Last::Number => {
                ControlFlow::Continue(next)
            }
            b')' => self.close_variation(at),
            b'!' | b'?' => self.mark(at..text.skip_while(at, is_mark)),
            b'$' => match text.number(next) {
                (glyph @ ..=0xffff, end) if end > next => {
                    self.push_other(Kind::Glyph(glyph as u16), at..end, end)
                }
                _ => self.word(at),
            },
            b'*' if self.last == Last::Move(at) && (!self.open.is_empty() || text.play_follows(next)) => {
                self.push_other(Kind::Glyph(FORCED), at..next, next)
            }
            b'*' => self.result(at..next),
            b'/' => self.set_up(at),
            b'x' => self.late_removal(at).unwrap_or_else(|| self.word(at)),
            b'-' if ends_word(text.peek(text.skip_while(at, |symbol| symbol == b'-'))) => {
                let end = text.skip_while(at, |symbol| symbol == b'-');
                self.most_tokens += 1;
                self.push_other(Kind::Dash, at..end, end)
            }
            _ => self.word(at),
        }
    }

    /// Sees a title, or the start of a next game that has no tags.
    fn line_start(&mut self, previous: usize, at: usize, lines: usize) -> Option<Flow> {
        if self.last == Last::Start {
            if lines > 1 {
                self.mark_boundary(previous, true);
            }
            let (text, is_first) = (&self.text, self.syntax.tags.is_empty());
            if is_first && let Some(end) = text.fen_end(at) {
                return Some(self.bare_fen(at, end));
            }
            if text.peek(at) == b'[' && text.peek(at + 1).is_ascii_alphabetic() {
                return None;
            }
            // Words between two tags part nothing, unless they have this game's moves.
            let is_play =
                |end| (lines == 0 || text.skip_space(end).1 > 1) && holds_play(&text.source[at..end]);
            let title = text
                .title_end(at)
                .or_else(|| text.stray_title_end(at))
                .filter(|&end| is_first || !is_play(end));
            let words = || text.prose_end(at, false).or_else(|| text.stray_end(at));
            let end = title.or_else(|| is_first.then(words)?)?;
            return Some(self.push(Kind::Title, at..end, end));
        }
        let is_apart =
            if self.open.is_empty() { lines > 1 && self.has_moves } else { self.last == Last::Result };
        let is_past_first_move = self.open.is_empty() && self.plies >= FIRST_MOVE;
        let is_next_game = (is_apart || is_past_first_move)
            && self.text.leads_to_play(at, is_apart)
            && self.time_end(at).is_none()
            || is_apart && self.text.title_end(at).is_some();
        is_next_game.then_some(ControlFlow::Break(previous))
    }

    fn result(&mut self, span: Range<usize>) -> Flow {
        if self.open.is_empty() {
            self.syntax.terminator = Some(span.clone());
            return ControlFlow::Break(span.end);
        }
        self.last = Last::Result;
        self.push(Kind::Comment, span.clone(), span.end)
    }

    fn comment(&mut self, at: usize) -> Flow {
        match self.text.comment_end(at) {
            Ok(end) => {
                if self.last == Last::Prose {
                    self.last = Last::Other;
                }
                self.push(Kind::Comment, at + 1..end, end + 1)
            }
            Err(end) if end > MAX_GAME_BYTES => {
                ControlFlow::Break(self.refuse(Fault::EndlessComment, at, at))
            }
            Err(end) => {
                self.syntax.fault = Some((Fault::OpenComment, at));
                ControlFlow::Break(end)
            }
        }
    }

    fn mark(&mut self, span: Range<usize>) -> Flow {
        self.last = if self.last == Last::Move(span.start) { Last::Move(span.end) } else { Last::Other };
        self.push(Kind::Mark, span.clone(), span.end)
    }

    fn open_variation(&mut self, at: usize) -> Flow {
        let marks_end = self.text.skip_while(at + 1, is_mark);
        if marks_end > at + 1 && self.text.peek(marks_end) == b')' {
            return self.mark(at..marks_end + 1);
        }
        if self.open.len() == MAX_NESTING {
            return ControlFlow::Break(self.refuse(Limit::Nesting, at, at));
        }
        self.open.push(self.syntax.tokens.len());
        self.push_other(Kind::Open(0), at..at + 1, at + 1)
    }

    fn close_variation(&mut self, at: usize) -> Flow {
        let Some(open) = self.open.pop() else { return self.push_other(Kind::Junk, at..at + 1, at + 1) };
        let tokens = &mut self.syntax.tokens;
        tokens[open] = Token::new(Kind::Open(tokens.len() as u32), tokens[open].start()..at + 1);
        self.push_other(Kind::Close, at..at + 1, at + 1)
    }

    fn set_up(&mut self, at: usize) -> Flow {
        const LONGEST: usize = 1000;
        let (mut length, mut colons) = (0, 0);
        let end = self.text.skip_while(at + 1, |symbol| {
            (length, colons) = (length + 1, colons + usize::from(symbol == b':'));
            length < LONGEST && !b"/(){}[]".contains(&symbol)
        });
        match self.text.eat(end, b"/") {
            Some(next) if colons > 0 => {
                self.plies = 0;
                self.push_other(Kind::Setup, at + 1..end, next)
            }
            _ => self.word(at),
        }
    }
}

const fn is_mark(symbol: u8) -> bool {
    matches!(symbol, b'!' | b'?')
}
