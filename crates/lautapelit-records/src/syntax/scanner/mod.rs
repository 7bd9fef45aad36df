//! Cutting one game into tokens.

mod annotations;
mod plain;
mod tags;
mod words;

use std::ops::{ControlFlow, Range};

use super::boundary::holds_play;
use super::score::Score;
use super::text::{END, Text, Window, blank_prefix};
use super::token::{Fault, Kind, Syntax, Token};
use super::word::ends_word;
use crate::limits::{Limit, MAX_GAME_BYTES, MAX_ITEMS};

/// The glyph for a forced move, which old files write as a `*` after the move.
const FORCED: u16 = 7;

/// After this many plies, no move can have the number 1.
const FIRST_MOVE: usize = 2;

/// Scans the game at the start of `window` into `syntax`. It returns `false` if it needs more text,
/// which it does not once the window is whole or well past the limit on a game.
pub(crate) fn scan(window: Window<'_>, syntax: &mut Syntax) -> bool {
    const VIEW: usize = MAX_GAME_BYTES + 1024;
    let Window { text: source, is_whole, braceless } = window;
    let cut = (0..=VIEW.min(source.len())).rfind(|&at| source.is_char_boundary(at)).unwrap_or(0);
    let is_cut = cut < source.len();

    let Syntax { mut tags, mut tokens, mut squares, .. } = std::mem::take(syntax);
    tags.clear();
    tokens.clear();
    squares.clear();
    *syntax = Syntax { tags, tokens, squares, ..Syntax::default() };
    let mut scanner = Scanner {
        text: Text { braceless, ..Text::new(&source[..cut]) },
        syntax,
        open: Vec::new(),
        last: Last::Start,
        has_moves: false,
        is_draughts_like: false,
        plies: 0,
        most_tokens: MAX_ITEMS,
        boundary: None,
        tagged: None,
    };
    scanner.game(is_whole && !is_cut);
    is_whole || is_cut || !scanner.text.is_starved.get()
}

impl Syntax {
    /// The first game of a text that is all there.
    pub fn of(text: &str) -> Self {
        let mut syntax = Self::default();
        scan(Window::whole(text), &mut syntax);
        syntax
    }

    /// Whether `text` alone is this one game. What follows a game can change how its last words are cut.
    pub fn is_all_of(&self, text: &str) -> bool {
        let alone = Self::of(text);
        blank_prefix(&text[alone.end..]) == text.len() - alone.end
            && alone.tags.len() == self.tags.len()
            && alone.play().eq(self.play())
    }

    /// The tokens that decide whether the game replays.
    fn play(&self) -> impl Iterator<Item = Range<usize>> {
        let decides = |token: &&Token| matches!(token.kind, Kind::Move(_) | Kind::Junk | Kind::Setup);
        self.tokens.iter().filter(decides).map(Token::span)
    }
}

/// What came before the token at hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    /// Nothing but tags and comments.
    Start,
    Number,
    /// A move that ended at this offset.
    Move(usize),
    Prose,
    Result,
    Other,
}

struct Scanner<'a> {
    text: Text<'a>,
    syntax: &'a mut Syntax,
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
    fn game(&mut self, is_whole: bool) {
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
        let syntax = &mut *self.syntax;
        let is_remark = |token: &Token| matches!(token.kind, Kind::Comment | Kind::Number(_) | Kind::Dash);
        if let Some(&first) = self.open.first() {
            syntax.fault.get_or_insert((Fault::OpenVariation, syntax.tokens[first].start()));
        } else if syntax.terminator.is_some() {
            end = self.text.trailer(end, is_whole, self.most_tokens, &mut syntax.tokens);
        } else if syntax.tags.is_empty() && !self.has_moves && !syntax.tokens.iter().all(is_remark) {
            syntax.fault.get_or_insert((Fault::NoGame, 0));
        } else if !is_whole && self.text.skip_space(end).0 == self.text.source.len() {
            syntax.fault.get_or_insert((Fault::Limit(Limit::Bytes), 0));
        }
        self.syntax.end = end;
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
            b'!' | b'?' => self.marks(at),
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
}
