//! Telling move numbers, which the writer puts back, from other numbers, which it would lose.

use super::source::Source;
use crate::syntax::token::Kind;

/// Larger move numbers are typing errors.
const LAST_FIRST_NUMBER: u32 = 9_999;

/// Follows a game's numbers. After a slip they run on by its offset, which needs no second warning.
#[derive(Default)]
pub(super) struct Numbering {
    offset: u32,
}

pub(super) enum Verdict {
    Expected,
    /// It numbers a move wrongly.
    Slip,
    /// It numbers nothing.
    Stray,
}

impl Numbering {
    /// Judges the number at a token, where the move to come has the number `due`.
    #[inline]
    pub fn judge(&mut self, source: Source<'_>, token: usize, due: u32) -> Verdict {
        let (tokens, number) = (&source.syntax.tokens, number_at(source, token));
        let next = || tokens.get(token + 1).map(|next| next.kind);
        match number {
            None => Verdict::Expected,
            Some(number) if number == due => Verdict::Expected,
            // It goes with its missing move, which has a warning.
            Some(_) if next() == Some(Kind::Dash) => Verdict::Expected,
            Some(number)
                if source.text_of(token).ends_with(['.', '…', ')'])
                    && matches!(next(), Some(Kind::Move(_))) =>
            {
                let is_known = std::mem::replace(&mut self.offset, number.wrapping_sub(due)) == self.offset;
                if is_known { Verdict::Expected } else { Verdict::Slip }
            }
            Some(_) => Verdict::Stray,
        }
    }
}

/// The number before the move at a token.
pub(super) fn number_before(source: Source<'_>, token: usize) -> Option<u32> {
    let before = source.syntax.tokens[..token].iter().rposition(|token| token.kind != Kind::Comment)?;
    number_at(source, before).filter(|number| (1..=LAST_FIRST_NUMBER).contains(number))
}

/// Without its dot, a number was scanned as a move of one square.
#[inline]
fn number_at(source: Source<'_>, token: usize) -> Option<u32> {
    match source.syntax.tokens[token].kind {
        Kind::Number(number) => Some(number),
        Kind::Move(written) if written.len == 1 => source.text_of(token).parse().ok(),
        _ => None,
    }
}
