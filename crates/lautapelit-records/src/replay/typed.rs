//! A position or a few moves that someone typed or pasted, in any form that a record may have.

use std::ops::Range;

use lautapelit_core::ParseErrorKind::{self, Expected};
use lautapelit_core::{AnyPosition, Move, ParseError, Position, SetupError, Variant};

use super::fen::Fen;
use super::line::{Line, Play};
use super::pattern::{Pattern, SquareNames};
use crate::notation::Orientation::Upright;
use crate::syntax::{Fault, Kind, Syntax, blank_prefix, scan_whole};

/// Reads a position in any form that a [`Reader`](crate::Reader) takes, or a whole `FEN` tag.
///
/// ```
/// use lautapelit_core::{AnyPosition, Preset};
///
/// let variant = Preset::International.variant();
/// let position = lautapelit_records::parse_position(variant, r#"[FEN "W:W31-50:B1-20:H0:F1"]"#)?;
/// assert_eq!(position, AnyPosition::new(variant));
/// # Ok::<(), lautapelit_records::TextError>(())
/// ```
///
/// # Errors
/// If the text is empty or malformed, or the rules cannot play the position. Here that includes a man on its
/// crowning row, since there is no warning to give.
pub fn parse_position(variant: Variant, text: &str) -> Result<AnyPosition, TextError> {
    let kind = match Fen::parse(variant, text, Upright) {
        _ if blank_prefix(text) == text.len() => Expected("W or B for the side to move"),
        Ok(Fen { crowned: Some(square), .. }) => SetupError::ManOnCrowningRow(square).into(),
        Ok(fen) => return Ok(fen.position),
        Err(kind) => kind,
    };
    let span = narrowed(0..text.len(), &kind, AnyPosition::parse(variant, text).err());
    Err(TextError { kind, span, move_at_fault: None })
}

/// Reads moves from a position, in any form that a [`Reader`](crate::Reader) takes. Their numbers, marks,
/// comments and variations, and a result at the end, are skipped.
///
/// ```
/// use lautapelit_core::{Position, Tammi};
///
/// let moves = lautapelit_records::parse_moves(Tammi::new(), "1. cd4 fe5?! 2. d:f6")?;
/// assert_eq!((moves.len(), moves[0]), (3, Tammi::new().parse_move("c3-d4")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first word that is not a legal move, or that fits several which the later moves do not tell apart.
pub fn parse_moves(start: impl Position, text: &str) -> Result<Vec<Move>, TextError> {
    let (start, syntax): (AnyPosition, _) = (start.into(), scan_whole(text));
    if let Some((at, expected)) = not_play(text, &syntax) {
        return Err(TextError { kind: Expected(expected), span: at..text.len(), move_at_fault: None });
    }
    let board = SquareNames::of(start.variant(), Upright);
    let (plays, stuck) = Line::new(&syntax, board, 0, false).replay(start, 0);
    let sure = |(_, play): &(_, Play)| if let Play::Move(m) = play { Some(*m) } else { None };
    let mut moves: Vec<_> = plays.iter().map_while(sure).collect();
    let fault = stuck.map(|stuck| stuck.token).or(plays.get(moves.len()).map(|&(token, _)| token));
    let reached = || moves.iter().fold(start, |position, &m| position.play_unchecked(m));
    let position = stuck.map_or_else(reached, |stuck| stuck.position);
    let Some(token) = fault else {
        // A last `1:1` is a capture if one is legal.
        moves.extend(syntax.terminator.and_then(|span| position.parse_move(&text[span]).ok()));
        return Ok(moves);
    };
    let (word, strict) = (syntax.tokens[token].span(), position.parse_move(syntax.text_of(token)).err());
    let kind = match Pattern::at(&syntax, token, board) {
        Some(pattern) => pattern.rule_broken(&position).ok(),
        None => strict.as_ref().map(|error| error.kind().clone()),
    };
    let kind = kind.unwrap_or(Expected("a move that just one piece can make"));
    let span = narrowed(word.clone(), &kind, strict);
    Err(TextError { kind, span, move_at_fault: Some(Box::new((word, position))) })
}

/// The first thing that has no place among moves from one position, and what was expected there.
fn not_play(text: &str, syntax: &Syntax<'_>) -> Option<(usize, &'static str)> {
    let end = syntax.terminator.as_ref().map_or(syntax.text.len(), |result| result.end);
    let rest = end + blank_prefix(&text[end..]);
    let jump = syntax.tokens.iter().find(|token| matches!(token.kind, Kind::Setup | Kind::Dash));
    match syntax.fault {
        Some((Fault::OpenComment, at)) => Some((at, "a } to close the comment")),
        Some((Fault::OpenVariation, at)) => Some((at, "a ) to close the variation")),
        Some((fault, at)) if fault.is_limit() => Some((at, "no more text than one game may have")),
        _ if !syntax.tags.is_empty() => Some((syntax.tags[0].at, "moves, with no tags")),
        _ if rest < text.len() => Some((rest, "the end of the moves")),
        _ => jump.map(|token| (token.start(), "a move")),
    }
}

/// The core's reader marks the very square, where it finds the same fault.
fn narrowed(span: Range<usize>, kind: &ParseErrorKind, strict: Option<ParseError>) -> Range<usize> {
    let inner = strict.filter(|error| error.kind() == kind).map(|error| error.span());
    inner.map_or(span.clone(), |inner| span.start + inner.start..span.start + inner.end)
}

/// Why [`parse_position`] or [`parse_moves`] refused a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct TextError {
    kind: ParseErrorKind,
    span: Range<usize>,
    move_at_fault: Option<Box<(Range<usize>, AnyPosition)>>,
}

impl TextError {
    /// What is wrong.
    pub const fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    /// The bytes at fault. It always slices the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The bytes of the word that was refused as a move, and the position that it was tried in.
    pub fn refused_move(&self) -> Option<(Range<usize>, AnyPosition)> {
        self.move_at_fault.as_deref().cloned()
    }
}
