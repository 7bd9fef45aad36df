//! A record's tree of moves, as plain values.

use std::time::Duration;

use lautapelit_core::{Color, Position};
use lautapelit_records::{ClockCommand, Node, Tree};
use serde::Serialize;
use tsify::Tsify;

/// A position of a record, with the move that led to it and what is said of that.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TreeNode {
    /// `null` at the start, and where the record sets up another position.
    r#move: Option<String>,
    fen: String,
    /// Such as `"?!"`.
    mark: Option<String>,
    /// The numbers of annotations such as `$14`.
    glyphs: Vec<u16>,
    comments: Vec<String>,
    clocks: Vec<Clock>,
    /// The node that its line goes on with.
    #[tsify(type = "TreeNode | null")]
    next: Option<usize>,
    /// The other nodes that follow it.
    #[tsify(type = "TreeNode[]")]
    variations: Vec<usize>,
}

/// A clock command: `clk` is the time left, `emt` that of the move, `egt` that of the game and `mct` a dial's.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Clock {
    #[tsify(type = r#""clk" | "emt" | "egt" | "mct""#)]
    command: &'static str,
    seconds: f64,
    /// Whose clock it is, if the command tells. Otherwise it is that of the side that moved.
    #[tsify(type = "Color | null")]
    side: Option<Color>,
}

/// The nodes from the root, linked by their indices. JavaScript ties them together, since a line may be longer than a
/// stack is deep.
pub fn nodes(tree: &Tree) -> Vec<TreeNode> {
    let node = |node: &Node| TreeNode {
        r#move: node
            .parent()
            .zip(node.played())
            .map(|(parent, m)| tree[parent].position().notate(m).to_string()),
        fen: node.position().to_string(),
        mark: node.mark().map(str::to_owned),
        glyphs: node.glyphs().collect(),
        comments: node.comments().map(str::to_owned).collect(),
        clocks: node.clocks().flat_map(clocks).flatten().collect(),
        next: node.next().map(|next| next.index()),
        variations: node.variations().iter().map(|first| first.index()).collect(),
    };
    tree.ids().map(|id| node(&tree[id])).collect()
}

fn clocks(command: ClockCommand) -> [Option<Clock>; 2] {
    let clock = |command, time: Duration, side| Clock { command, seconds: time.as_secs_f64(), side };
    let (name, time) = match command {
        ClockCommand::Remaining(time) => ("clk", time),
        ClockCommand::Mechanical(time) => ("mct", time),
        ClockCommand::ElapsedGame(time) => ("egt", time),
        ClockCommand::ElapsedMove(time) => ("emt", time),
        ClockCommand::Sides { white, black, .. } => {
            return [(white, Color::White), (black, Color::Black)]
                .map(|(time, side)| Some(clock("clk", time?, Some(side))));
        }
        _ => return [None, None],
    };
    [Some(clock(name, time, None)), None]
}
