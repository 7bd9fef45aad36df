//! The one trait in which the two games meet, its types, and their text and numbers.
//!
//! The modules of this layer form a circle, which the public API fixes: a [`Position`] returns errors, an error
//! holds an [`AnyPosition`], and that is a `Position`.

pub mod any;
pub mod dispatch;
pub mod illegal;
pub mod job;
pub mod legal_moves;
pub mod pack;
pub mod pack_steps;
pub mod preset_types;
pub mod sealed;
pub mod setup;
pub mod text;

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::ControlFlow;

use self::sealed::Sealed;
use self::text::moves::parse_move;
use crate::generator::Generator;
use crate::generator::raw::Raw;
use crate::{
    AnyPosition, Color, IllegalMove, LegalMoves, Move, MovePath, Notation, Outcome, ParseError, Piece, Setup,
    SetupError, Square, SquareSet, Symmetry, Variant,
};

/// A valid position of some variant: the pieces, whose turn it is, and no more history than decides its moves.
///
/// Positions are small `Copy` values, and playing a move gives a new one. They display as their
/// canonical text. The trait is sealed: its implementors are the presets,
/// such as [`Tammi`](crate::Tammi), [`AnyPosition`], and the private types that a [`Job`](crate::Job) gets
/// for house rules.
///
/// Visiting, listing and picking the nth move share one order. It is the same on every platform
/// and back end, but may change between releases.
#[expect(private_bounds, reason = "that is the seal")]
pub trait Position:
    Sealed + Copy + Eq + Hash + Debug + Display + Into<AnyPosition> + Send + Sync + 'static
{
    /// The rules that this position is played by.
    #[inline(always)]
    fn variant(&self) -> Variant {
        self.game().rule_set()
    }

    /// Calls `visit` with each legal move until it breaks. This is the fastest way through them.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use lautapelit_core::{Position, Tammi};
    ///
    /// let to_edge = Tammi::new().visit_moves(|m| match m.to().file() {
    ///     7 => ControlFlow::Break(m),
    ///     _ => ControlFlow::Continue(()),
    /// });
    /// assert_eq!(to_edge.break_value().unwrap().to().to_string(), "h4");
    /// ```
    #[inline(always)]
    fn visit_moves<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.game().visit_legal(visit)
    }

    /// As [`visit_moves`](Self::visit_moves), for the pieces on some squares alone, and in no promised order.
    ///
    /// The rules still see the whole position, so a piece has no move if another must capture. A morris placement
    /// counts as a move from the point that it fills.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use lautapelit_core::{Position, Tammi};
    ///
    /// let position: Tammi = "W:WKa1,e3:Bf4".parse()?;
    /// assert!(position.visit_moves_from(position.kings(), ControlFlow::Break).is_continue());
    /// let by_man = position.visit_moves_from(!position.kings(), ControlFlow::Break);
    /// assert_eq!(by_man.break_value(), Some(position.parse_move("e3xg5")?));
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline(always)]
    fn visit_moves_from<B>(
        &self,
        squares: SquareSet,
        visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.game().visit_chosen(squares.bitboard(self.variant().board()), visit)
    }

    /// The number of legal moves, mostly found without making them.
    ///
    /// ```
    /// # use lautapelit_core::{Myllari, Position};
    /// assert_eq!(Myllari::new().count_moves(), 24);
    /// ```
    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.game().count_legal()
    }

    /// The legal move with `n` moves before it, mostly found without making those.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// assert!(Tammi::new().nth_move(6).is_some());
    /// assert!(Tammi::new().nth_move(7).is_none());
    /// ```
    #[inline(always)]
    fn nth_move(&self, n: usize) -> Option<Move> {
        self.game().nth_legal(n)
    }

    /// The position after a move that the caller knows to be legal here.
    ///
    /// Any other move gives a meaningless position, but no panic and no undefined behaviour.
    #[must_use]
    #[inline(always)]
    fn play_unchecked(&self, m: Move) -> Self {
        Self::of_game(self.game().after(m))
    }

    /// Whether some legal move captures. In draughts that is found without following any capture.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// assert!("W:WKa1:Be5".parse::<Tammi>()?.has_capture());
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline(always)]
    fn has_capture(&self) -> bool {
        self.game().captures_any()
    }

    /// Calls `visit` with each legal move that leads to this position, and the position before it, until it breaks.
    ///
    /// Moves that capture more than `most_captured` pieces are left out. Keep that small in draughts: each further
    /// piece multiplies the positions, and the time, by tens.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use lautapelit_core::{Position, Tammi};
    ///
    /// let position: Tammi = "B:Wa3:Bh8".parse()?;
    /// let mut before = Vec::new();
    /// let _ = position.visit_unmoves(1, |m, earlier| {
    ///     before.push(format!("{} in {earlier}", earlier.notate(m)));
    ///     ControlFlow::<()>::Continue(())
    /// });
    /// assert_eq!(before.len(), 5);
    /// assert!(before.contains(&"c1xa3 in W:Wc1:BKb2,h8".to_owned()));
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    fn visit_unmoves<B>(
        &self,
        most_captured: u32,
        mut visit: impl FnMut(Move, Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut flow = ControlFlow::Continue(());
        let _ = AnyPosition::of(self.game()).visit_candidates(most_captured, &mut |m, raw| {
            let before = Self::from_raw(self.variant(), raw);
            if before.play_unchecked(m) == *self && before.game().allows(m) {
                flow = visit(m, before);
            }
            if flow.is_break() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        flow
    }

    /// Where the piece on `to` may have come from, if it has just made a move that changed no material: no capture,
    /// crowning or placement. It is empty unless the piece belongs to the side that is not to move.
    ///
    /// This is the fast way back, for solvers. Unlike [`visit_unmoves`](Self::visit_unmoves), it does not ask
    /// whether a capture was compulsory instead, nor whether the game was over or the position's memory forbade the move.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// let position: Tammi = "B:Wc3:Bh8".parse()?;
    /// assert_eq!(format!("{:?}", position.quiet_origins("c3".parse()?)), "{b2, d2}");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline(always)]
    fn quiet_origins(&self, to: Square) -> SquareSet {
        let board = self.variant().board();
        SquareSet::new(
            board,
            if let Some(bit) = board.bit_of(to) { self.game().quiet_starts(bit) } else { 0 },
        )
    }

    /// Validates a set-up.
    ///
    /// # Errors
    /// If the rules cannot play it, or if this type is another preset's.
    #[inline(always)]
    fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        setup.validate::<Self>()?;
        Ok(setup.position())
    }

    /// The side to move.
    #[inline]
    fn turn(&self) -> Color {
        self.raw().turn
    }

    /// Where a side's pieces stand, kings included.
    #[inline]
    fn pieces(&self, color: Color) -> SquareSet {
        SquareSet::new(self.variant().board(), self.raw().side(color))
    }

    /// Where the kings of both sides stand.
    #[inline]
    fn kings(&self) -> SquareSet {
        SquareSet::new(self.variant().board(), self.raw().crowned(self.variant().board()))
    }

    /// White's pieces, Black's pieces and the kings among them, in the [layout](crate::Board::bit_of) of the
    /// board. [`Setup::from_bitboards`] reads them back.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// assert_eq!("B:WKa1:Bc3".parse::<Tammi>()?.bitboards(), [0b1, 0b100, 0b1]);
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    fn bitboards(&self) -> [u64; 3] {
        let (raw, all) = (self.raw(), self.variant().board().all_bits());
        [raw.side(Color::White) & all, raw.side(Color::Black) & all, raw.crowned(self.variant().board())]
    }

    /// The men that a side has yet to place. In draughts there are none.
    #[inline]
    fn in_hand(&self, color: Color) -> u8 {
        self.game().hand(color)
    }

    /// The king that has made a side's latest moves without capturing, and how many of them, where the rules
    /// [limit](crate::DraughtsRules::king_step_limit) that.
    ///
    /// ```
    /// # use lautapelit_core::{Color, Frisian, Position};
    /// let position: Frisian = "W:W36,K46:B15".parse()?;
    /// let after = position.play_unchecked(position.parse_move("46-41")?);
    /// assert_eq!(after.king_steps(Color::White), Some(("b2".parse()?, 1)));
    /// assert_eq!(after.to_string(), "B:W36,K41:B15:+0+141");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    fn king_steps(&self, color: Color) -> Option<(Square, u8)> {
        Setup::from(*self).king_steps(color)
    }

    /// The start and the end of the slide that a side may not make next, where the rules
    /// [bar a return](crate::MorrisRules::bars_return).
    #[inline]
    fn barred_return(&self, color: Color) -> Option<[Square; 2]> {
        Setup::from(*self).barred_return(color)
    }

    /// Where a side's men stand in a mill. In draughts there are none.
    #[inline]
    fn in_mills(&self, color: Color) -> SquareSet {
        SquareSet::new(self.variant().board(), self.game().mills(color))
    }

    /// The piece on a square, if any.
    #[inline]
    fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(if self.kings().contains(square) { Piece::king(color) } else { Piece::man(color) })
    }

    /// The legal moves as an iterator, for `for` loops and `collect`.
    #[inline]
    fn legal_moves(&self) -> LegalMoves<Self> {
        LegalMoves::new(*self)
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not legal here. The error names the rule.
    #[inline]
    fn play(&self, m: Move) -> Result<Self, IllegalMove> {
        if self.game().allows(m) {
            Ok(self.play_unchecked(m))
        } else {
            Err(IllegalMove::of(AnyPosition::of(self.game()), m))
        }
    }

    /// Whether a move is legal here, such as one from a hash table. A move that captures nothing is judged without
    /// generating the others.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// let m = Tammi::new().parse_move("c3-d4")?;
    /// assert!(Tammi::new().is_legal(m));
    /// assert!(!Tammi::new().play_unchecked(m).is_legal(m));
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    fn is_legal(&self, m: Move) -> bool {
        self.game().allows(m)
    }

    /// The same position with the other side to move, for null moves and for finding threats. No rules allow that
    /// in a game. What each side remembers stays as it is.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// let position: Tammi = "B:WKa1:Be5,f6,d4".parse()?;
    /// assert_eq!(position.pass().to_string(), "W:WKa1:Bd4,e5,f6");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    fn pass(&self) -> Self {
        let raw = self.raw();
        Self::from_raw(self.variant(), Raw { own: raw.enemy, enemy: raw.own, turn: !raw.turn, ..raw })
    }

    /// How the game has ended, or `None` while there is a legal move.
    ///
    /// Draws that depend on history, such as repetition, are not a position's to know.
    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        // Counting the captures can take long under some rules, and one is enough to go on.
        let can_capture = self.variant().paths_multiply() && self.has_capture();
        (!can_capture && self.count_moves() == 0)
            .then(|| self.game().variant_outcome().unwrap_or_else(|| self.game().blocked_outcome()))
    }

    /// Reads a legal move.
    ///
    /// Draughts takes `c3-d4`, `11-15`, any legal path of a capture (`h6xf8xb4`, or with `:`), and
    /// its start and end alone when those fit one move. Morris takes `d2`, `f2-f4`, `b6xf2` and
    /// `f2-f4xd5`. Case does not matter.
    ///
    /// # Errors
    /// If the text is no move, or the move is illegal or ambiguous here.
    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        parse_move(AnyPosition::of(self.game()), text)
    }

    /// Writes a legal move, with every landing square. The text reads back as the same move.
    ///
    /// A move that is not legal here gets some text with its start and end, and no error.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// let position: Tammi = "W:Wb6:Bc7,g5".parse()?;
    /// assert_eq!(position.notate(position.parse_move("B6:H4")?).to_string(), "b6xd8xh4");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    fn notate(&self, m: Move) -> Notation {
        Notation::new(self.variant(), m, self.path(m))
    }

    /// The squares that a player touches to make a legal move: those that
    /// [`notate`](Self::notate) writes.
    fn path(&self, m: Move) -> MovePath {
        AnyPosition::of(self.game()).trace(m)
    }

    /// In how many orders a legal move can take its victims, which is 1 for all but captures round a ring.
    /// Where a king pauses on a straight line makes no difference, but the direction of each jump does. Any other move gives a meaningless number.
    ///
    /// ```
    /// # use lautapelit_core::{English, Position};
    /// let ring: English = "W:WK2:B6,7,14,15".parse()?;
    /// assert_eq!(ring.count_moves(), 1);
    /// assert_eq!(ring.count_orders(ring.parse_move("2x2")?), 2);
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    fn count_orders(&self, m: Move) -> u64 {
        AnyPosition::of(self.game()).orders(m)
    }

    /// The whole position as one number, which [`AnyPosition::unpack`] reads back.
    ///
    /// Different positions of a board get different numbers, the same on every platform and in
    /// every release. The variant is not included. The manual's `docs/formats.md` has the layout.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Tammi};
    /// let position: Tammi = "W:Wa1:Bb2".parse()?;
    /// assert_eq!(position.pack(), 0x2_0000_0001);
    /// assert_eq!(Tammi::unpack(0x2_0000_0001), Ok(position));
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline(always)]
    fn pack(&self) -> u128 {
        pack::pack(self.variant(), self.raw())
    }

    /// A hash of [`pack`](Self::pack), the same on every platform and in every release.
    ///
    /// Any of its bits will do as a table's index. Draughts positions can share a key, by a chance
    /// of one in 2⁶⁴ a pair or if crafted to; morris positions without a barred return never do. It is `mix(low ^ mix(high))`
    /// of the packed halves, where `mix(x)` is the first output of SplitMix64 seeded with `x`.
    #[inline(always)]
    fn key(&self) -> u64 {
        pack::key_of(self.pack())
    }

    /// The position turned, mirrored or with its colours swapped. The variant stays.
    ///
    /// ```
    /// # use lautapelit_core::{Position, Symmetry, Tammi};
    /// let position: Tammi = "W:WKa1:Bb4".parse()?;
    /// assert_eq!(position.transform(Symmetry::COLOR_SWAP).to_string(), "B:Wg5:BKh8");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    fn transform(&self, symmetry: Symmetry) -> Self {
        Self::from_raw(self.variant(), self.raw().transform(self.variant().board(), symmetry))
    }

    /// The one position that stands for all that a [`Symmetry`] makes of this one: of those with White to move,
    /// that with the least [`pack`](Self::pack).
    #[inline(always)]
    #[must_use]
    fn canonical(&self) -> Self {
        Self::from_raw(self.variant(), self.raw().canonical(self.variant().board()))
    }

    /// A symmetry that takes this position to its [`canonical`](Self::canonical) form.
    fn canonical_symmetry(&self) -> Symmetry {
        let canonical = self.canonical();
        let mut symmetries = Symmetry::all(self.variant().board());
        symmetries.find(|&symmetry| self.transform(symmetry) == canonical).unwrap_or(Symmetry::IDENTITY)
    }
}
