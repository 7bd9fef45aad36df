//! The legal moves that a written move fits, or the rule that it breaks.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use lautapelit_core::{
    AnyPosition, Move, ParseErrorKind, Position, Preset, Removals, Square, TurnBuilder, Variant,
};

use crate::item::Abbreviation;
use crate::notation::Orientation::{self, Mirrored, Turned, Upright};
use crate::syntax::{Kind, Name, Syntax};

/// A written move on a known board.
#[derive(Clone, Copy)]
pub(super) struct Pattern<'a> {
    pub names: &'a [Name],
    /// An `x` stands before the last square. It matters only in morris, and where a capture is not compulsory.
    pub takes: bool,
    pub board: &'static SquareNames,
}

impl<'a> Pattern<'a> {
    /// The move at a token, if it is one.
    #[inline(always)]
    pub fn at(syntax: &'a Syntax<'_>, token: usize, board: &'static SquareNames) -> Option<Self> {
        let Kind::Move(written) = syntax.tokens[token].kind else { return None };
        Some(Self { names: syntax.squares_of(written), takes: written.takes, board })
    }

    /// The move that fits, if just one does.
    #[inline(always)]
    pub fn only(&self, position: &AnyPosition) -> Option<Move> {
        let (mut last, mut count) = (None, 0);
        self.visit(position, |m| (last, count) = (Some(m), count + 1));
        last.filter(|_| count == 1)
    }

    /// Every move that fits: one whose full path this is comes first, then the rest by their text.
    #[cold]
    pub fn candidates(&self, position: &AnyPosition) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit(position, |m| moves.push(m));
        moves.sort_by_cached_key(|&m| (!self.is_full_path(m), position.notate(m).to_string()));
        moves
    }

    /// Whether this names every square of a move that it fits.
    pub fn is_full_path(&self, m: Move) -> bool {
        self.names[0].lone_file().is_none() && m.captures().len() < self.names.len()
    }

    pub fn abbreviation(&self) -> Abbreviation {
        let landings = self.names[1..].iter().filter_map(|&name| self.board.square(name)).collect();
        Abbreviation { is_by_file: self.names[0].lone_file().is_some(), landings }
    }

    #[inline(always)]
    fn visit(&self, position: &AnyPosition, found: impl FnMut(Move)) {
        match (position.variant().draughts(), self.names) {
            (Some(rules), &[from, to]) if rules.must_capture() => {
                self.visit_ends(position, from, to, true, found)
            }
            (Some(_), &[from, .., to]) => self.narrowed(position, from, to).into_iter().for_each(found),
            (Some(_), _) => (),
            (None, _) => {
                // Morris has many moves, so one is checked point by point without listing them.
                let is_as_written = |m: &Move| self.names.len() != 2 || m.is_capture() == self.takes;
                self.spelled_out(position).filter(is_as_written).into_iter().for_each(found)
            }
        }
    }

    #[inline(always)]
    fn visit_ends(
        &self,
        position: &AnyPosition,
        from: Name,
        to: Name,
        is_forced: bool,
        mut found: impl FnMut(Move),
    ) {
        let Some(to) = self.board.square(to) else { return };
        let (square, file) = (self.board.square(from), self.board.lone_file(from));
        let _ = position.visit_moves(
            #[inline(always)]
            |m| {
                if m.to() == to && (m.from() == square || m.from().map(Square::file) == file) {
                    found(m);
                    // No two steps share both ends, and where capturing is forced, no capture is legal beside a step.
                    if is_forced && file.is_none() && !m.is_capture() {
                        return ControlFlow::Break(());
                    }
                }
                ControlFlow::Continue(())
            },
        );
    }

    /// The moves between two squares, where the rest of the text tells more.
    #[inline(never)]
    fn narrowed(&self, position: &AnyPosition, from: Name, to: Name) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_ends(position, from, to, false, |m| moves.push(m));
        let passes_landings = |m: &Move| {
            let path = position.path(*m);
            let mut rest = path[1..].iter();
            self.names[1..].iter().all(|&name| rest.any(|&square| Some(square) == self.board.square(name)))
        };
        match moves[..] {
            // Where a step and a capture have the same ends, the separator tells which is meant.
            _ if self.names.len() == 2 => {
                let any_is_as_written = moves.iter().any(|m| m.is_capture() == self.takes);
                moves.retain(|m| m.is_capture() == self.takes || !any_is_as_written);
            }
            [] => (),
            [only] if passes_landings(&only) => (),
            // A path is the move that it spells out. Failing that, it may leave out some landings.
            _ => match self.spelled_out(position) {
                Some(m) => return vec![m],
                None => moves.retain(passes_landings),
            },
        }
        moves
    }

    #[inline(never)]
    fn spelled_out(&self, position: &AnyPosition) -> Option<Move> {
        let mut turn = TurnBuilder::new(*position);
        self.names.iter().try_fold(None, |_, &name| turn.step(self.board.square(name)?).ok())?
    }

    /// Whether an `x` belongs before the second square. In morris, the man then comes from the hand.
    fn takes_second(&self, position: &AnyPosition) -> bool {
        let removes_several =
            position.variant().morris().is_some_and(|rules| rules.removals() == Removals::Each);
        let is_placed =
            || self.board.square(self.names[0]).is_some_and(|first| position.piece_at(first).is_none());
        if self.names.len() == 2 { self.takes } else { removes_several && is_placed() }
    }

    /// Why no move fits: as the rules say it, or else in our own words.
    pub fn rule_broken(&self, position: &AnyPosition) -> Result<ParseErrorKind, &'static str> {
        let mut squares: Vec<_> = self.names.iter().map(|&name| self.board.square(name)).collect();
        if let (Some(file), Some(&Some(to))) = (self.board.lone_file(self.names[0]), squares.get(1)) {
            let on_file = position.pieces(position.turn()).iter().filter(|square| square.file() == file);
            let off_diagonal =
                |from: &Square| from.rank().abs_diff(to.rank()).abs_diff(file.abs_diff(to.file()));
            squares[0] = on_file.min_by_key(off_diagonal);
            if squares[0].is_none() {
                return Err("the side to move has no piece on that file");
            }
        }
        let mut text = String::new();
        let first_joint = if self.takes_second(position) { "x" } else { "-" };
        for (joint, square) in ["", first_joint].into_iter().chain(std::iter::repeat("x")).zip(squares) {
            let Some(square) = square else { return Ok(ParseErrorKind::NoSuchSquare) };
            text.extend([joint, &square.to_string()]);
        }
        let error = position.parse_move(&text).err().ok_or("no legal move is written so")?;
        Ok(error.kind().clone())
    }
}

/// Which square a written name means on a variant's board.
#[derive(Debug)]
pub(super) struct SquareNames {
    squares: [Option<Square>; 256],
    files: [Option<u8>; 256],
    pub orientation: Orientation,
}

impl SquareNames {
    pub fn of(variant: Variant, orientation: Orientation) -> &'static Self {
        static ALL: LazyLock<Vec<[SquareNames; 3]>> = LazyLock::new(|| {
            let all = |preset: &Preset| {
                [Upright, Turned, Mirrored].map(|way| SquareNames::new(preset.variant(), way))
            };
            Preset::ALL.iter().map(all).collect()
        });
        let preset = Preset::ALL.iter().position(|&preset| preset == variant.preset()).unwrap_or(0);
        &ALL[preset][orientation as usize]
    }

    fn new(variant: Variant, orientation: Orientation) -> Self {
        let mut names = Self { squares: [None; 256], files: [None; 256], orientation };
        let (board, mut number) = (variant.board(), 0);
        let row = |rank| (0..board.size()).filter_map(move |file| Square::new(file, rank));
        for square in (0..board.size()).rev().flat_map(row) {
            let ours = orientation.apply(variant, square);
            names.squares[Name::coordinates(square.file(), square.rank()).index()] = Some(ours);
            names.files[Name::file(square.file()).index()] = Some(ours.file());
            if board.squares().contains(square) {
                number += 1;
                // Morris sites number the points row by row from the top.
                let numbered = variant.square_from_number(number).unwrap_or(square);
                names.squares[Name::number(number).index()] = Some(orientation.apply(variant, numbered));
            }
        }
        names
    }

    /// The file, if that is all that a name gives.
    #[inline(always)]
    const fn lone_file(&self, name: Name) -> Option<u8> {
        self.files[name.index()]
    }

    #[inline(always)]
    const fn square(&self, name: Name) -> Option<Square> {
        self.squares[name.index()]
    }
}
