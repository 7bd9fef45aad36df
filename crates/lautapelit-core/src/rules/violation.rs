//! The rules that a move can break.

use core::fmt;

macro_rules! violations {
    ($($(#[$doc:meta])* $violation:ident = $name:literal, $message:literal;)*) => {
        /// A rule that a move can break.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Violation {
            $($(#[$doc])* $violation,)*
        }

        impl Violation {
            /// A name for clients and logs, such as `"capture-compulsory"`. Unlike the message, it is the same in
            /// every release.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$violation => $name,)* }
            }
        }

        impl fmt::Display for Violation {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$violation => $message,)* })
            }
        }
    };
}

violations! {
    /// No more moves can be made.
    GameOver = "game-over", "the game is over";
    /// A step was added to a move that is already whole.
    TurnComplete = "turn-complete", "the move is already complete";
    /// The move was made for another board, or its crowning or captures do not fit here.
    WrongPosition = "wrong-position", "the move belongs to another position";
    /// A square is between the lines or past the edge.
    OffBoard = "off-board", "that square is not part of the board";
    /// The start square is empty or the enemy's.
    NoPiece = "no-piece", "the side to move has no piece on that square";
    /// The chosen piece has no legal move.
    PieceBlocked = "piece-blocked", "that piece has no move";
    /// The end square holds a piece.
    Occupied = "occupied", "that square is taken";
    /// Draughts: a square is of the colour that is not played on.
    LightSquare = "light-square", "that is a light square, and only the dark ones are played on";
    /// Draughts: a man went backward, sideways or too far.
    ManStep = "man-step", "a man moves one square diagonally forward";
    /// Draughts: a king that does not fly went too far, or off its diagonals.
    KingStep = "king-step", "a king moves one square diagonally";
    /// Draughts: a flying king left its diagonals or passed a piece.
    KingSlide = "king-slide", "a king moves along a free diagonal";
    /// Draughts: a piece stepped although a capture was possible.
    CaptureCompulsory = "capture-compulsory", "a capture is compulsory";
    /// Draughts: a capture stopped, or a king landed where it must stop, although it could go on.
    CaptureUnfinished = "capture-unfinished", "the capture must go on";
    /// Draughts: a part of the path is no jump that the piece can make.
    NoSuchJump = "no-such-jump", "the piece cannot jump to that square";
    /// Draughts: a man jumped backward where men may not.
    ManCapturesBackward = "man-captures-backward", "a man cannot capture backward";
    /// Draughts: a man jumped a king where men may not.
    ManCapturesKing = "man-captures-king", "a man cannot capture a king";
    /// Draughts: another capture takes more pieces.
    FewerPieces = "fewer-pieces", "the capture that takes the most pieces is compulsory";
    /// Draughts: a man captured although a king had priority.
    NotWithKing = "not-with-king", "the capture must be made with a king";
    /// Draughts: another capture of the same length takes more kings.
    FewerKings = "fewer-kings", "the capture that takes the most kings is compulsory";
    /// Draughts: another capture, equal in all else, meets a king sooner.
    LaterKing = "later-king", "the capture that meets a king soonest is compulsory";
    /// Draughts text: a step was written with `x`, or a capture with `-`.
    WrongSeparator = "wrong-separator", "a step is written with - and a capture with x";
    /// Morris: a man was moved while there were men to place.
    MustPlace = "must-place", "the men in hand must be placed first";
    /// Morris: a man was placed from an empty hand.
    EmptyHand = "empty-hand", "no men are left in hand";
    /// Morris: a man that may not fly went further than the next point.
    NotAdjacent = "not-adjacent", "a man moves along a line to the next point";
    /// Morris: a mill was closed and no man removed.
    MustRemove = "must-remove", "closing a mill removes an enemy man";
    /// Morris: a man was removed and no mill closed.
    NoMill = "no-mill", "only closing a mill removes a man";
    /// Morris: the point to remove from holds no enemy man.
    NoEnemy = "no-enemy", "there is no enemy man to remove on that point";
    /// Morris: the removed man stands in a mill, and others do not.
    ProtectedByMill = "protected-by-mill", "a man in a mill is safe while others stand outside mills";
    /// Draughts: another capture takes pieces that are worth more.
    LessValue = "less-value", "the capture of the highest value is compulsory";
    /// Draughts: a flying king went on past the square behind its victim, where it may not.
    LandsTooFar = "lands-too-far", "the king must land just behind that piece";
    /// Draughts: a king stepped once more than it may in a row.
    KingStepLimit = "king-step-limit", "a side that has a man may not step the same king four times in a row";
    /// Morris: a man went straight back into the mill that it had left for another.
    BarredReturn = "barred-return", "a man may not go straight back into the mill that it left for another";
}

impl core::error::Error for Violation {}

impl Violation {
    /// Whether a legal move helps to explain it.
    pub(crate) const fn has_example(self) -> bool {
        matches!(
            self,
            Self::CaptureCompulsory
                | Self::CaptureUnfinished
                | Self::FewerPieces
                | Self::NotWithKing
                | Self::FewerKings
                | Self::LaterKing
                | Self::LessValue
                | Self::LandsTooFar
                | Self::WrongSeparator
                | Self::MustRemove
                | Self::ProtectedByMill
        )
    }
}
