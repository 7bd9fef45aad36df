//! The rules that a move can break.

/// A rule that a move can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// No more moves can be made.
    #[error("the game is over")]
    GameOver,
    /// A step was added to a move that is already whole.
    #[error("the move is already complete")]
    TurnComplete,
    /// The move was made for another board, or its crowning or captures do not fit here.
    #[error("the move belongs to another position")]
    WrongPosition,
    /// A square is between the lines or past the edge.
    #[error("that square is not part of the board")]
    OffBoard,
    /// The start square is empty or the enemy's.
    #[error("the side to move has no piece on that square")]
    NoPiece,
    /// The chosen piece has no legal move.
    #[error("that piece has no move")]
    PieceBlocked,
    /// The end square holds a piece.
    #[error("that square is taken")]
    Occupied,
    /// Draughts: a square is of the colour that is not played on.
    #[error("that is a light square, and only the dark ones are played on")]
    LightSquare,
    /// Draughts: a man went backward, sideways or too far.
    #[error("a man moves one square diagonally forward")]
    ManStep,
    /// Draughts: a king that does not fly went too far, or off its diagonals.
    #[error("a king moves one square diagonally")]
    KingStep,
    /// Draughts: a flying king left its diagonals or passed a piece.
    #[error("a king moves along a free diagonal")]
    KingSlide,
    /// Draughts: a piece stepped although a capture was possible.
    #[error("a capture is compulsory")]
    CaptureCompulsory,
    /// Draughts: a capture stopped, or a king landed where it must stop, although it could go on.
    #[error("the capture must go on")]
    CaptureUnfinished,
    /// Draughts: a part of the path is no jump that the piece can make.
    #[error("the piece cannot jump to that square")]
    NoSuchJump,
    /// Draughts: a man jumped backward where men may not.
    #[error("a man cannot capture backward")]
    ManCapturesBackward,
    /// Draughts: a man jumped a king where men may not.
    #[error("a man cannot capture a king")]
    ManCapturesKing,
    /// Draughts: another capture takes more pieces.
    #[error("the capture that takes the most pieces is compulsory")]
    FewerPieces,
    /// Draughts: a man captured although a king had priority.
    #[error("the capture must be made with a king")]
    NotWithKing,
    /// Draughts: another capture of the same length takes more kings.
    #[error("the capture that takes the most kings is compulsory")]
    FewerKings,
    /// Draughts: another capture, equal in all else, meets a king sooner.
    #[error("the capture that meets a king soonest is compulsory")]
    LaterKing,
    /// Draughts text: a step was written with `x`, or a capture with `-`.
    #[error("a step is written with - and a capture with x")]
    WrongSeparator,
    /// Morris: a man was moved while there were men to place.
    #[error("the men in hand must be placed first")]
    MustPlace,
    /// Morris: a man was placed from an empty hand.
    #[error("no men are left in hand")]
    EmptyHand,
    /// Morris: a man that may not fly went further than the next point.
    #[error("a man moves along a line to the next point")]
    NotAdjacent,
    /// Morris: a mill was closed and no man removed.
    #[error("closing a mill removes an enemy man")]
    MustRemove,
    /// Morris: a man was removed and no mill closed.
    #[error("only closing a mill removes a man")]
    NoMill,
    /// Morris: the point to remove from holds no enemy man.
    #[error("there is no enemy man to remove on that point")]
    NoEnemy,
    /// Morris: the removed man stands in a mill, and others do not.
    #[error("a man in a mill is safe while others stand outside mills")]
    ProtectedByMill,
    /// Draughts: another capture takes pieces that are worth more.
    #[error("the capture of the highest value is compulsory")]
    LessValue,
    /// Draughts: a flying king went on past the square behind its victim, where it may not.
    #[error("the king must land just behind that piece")]
    LandsTooFar,
    /// Draughts: a king stepped once more than it may in a row.
    #[error("a side that has a man may not step the same king four times in a row")]
    KingStepLimit,
    /// Morris: a man went straight back into the mill that it had left for another.
    #[error("a man may not go straight back into the mill that it left for another")]
    BarredReturn,
}

impl Violation {
    /// A name for clients and logs, such as `"capture-compulsory"`. Unlike the message, it is the same in
    /// every release.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::TurnComplete => "turn-complete",
            Self::WrongPosition => "wrong-position",
            Self::OffBoard => "off-board",
            Self::NoPiece => "no-piece",
            Self::PieceBlocked => "piece-blocked",
            Self::Occupied => "occupied",
            Self::LightSquare => "light-square",
            Self::ManStep => "man-step",
            Self::KingStep => "king-step",
            Self::KingSlide => "king-slide",
            Self::CaptureCompulsory => "capture-compulsory",
            Self::CaptureUnfinished => "capture-unfinished",
            Self::NoSuchJump => "no-such-jump",
            Self::ManCapturesBackward => "man-captures-backward",
            Self::ManCapturesKing => "man-captures-king",
            Self::FewerPieces => "fewer-pieces",
            Self::NotWithKing => "not-with-king",
            Self::FewerKings => "fewer-kings",
            Self::LaterKing => "later-king",
            Self::WrongSeparator => "wrong-separator",
            Self::MustPlace => "must-place",
            Self::EmptyHand => "empty-hand",
            Self::NotAdjacent => "not-adjacent",
            Self::MustRemove => "must-remove",
            Self::NoMill => "no-mill",
            Self::NoEnemy => "no-enemy",
            Self::ProtectedByMill => "protected-by-mill",
            Self::LessValue => "less-value",
            Self::LandsTooFar => "lands-too-far",
            Self::KingStepLimit => "king-step-limit",
            Self::BarredReturn => "barred-return",
        }
    }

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
