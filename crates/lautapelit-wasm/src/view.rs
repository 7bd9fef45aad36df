//! All that the page draws of a session, as plain values.

use lautapelit_core::{Color, Position};
use lautapelit_play::{Command, Language, Mark, Player, Scene, Session};
use lautapelit_records::{NodeId, Visit};
use lautapelit_study::Review;
use serde::Serialize;
use tsify::Tsify;

use crate::board::{Piece, pieces};
use crate::session::player_name;
use crate::values::names;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    variant: String,
    #[tsify(type = "Color")]
    bottom: Color,
    #[tsify(type = "Color")]
    turn: Color,
    /// It changes with the position shown, and with who plays there.
    moment: String,
    ply: usize,
    scene: Picture,
    white: Seat,
    black: Seat,
    /// How the position stands, unless play goes on in it.
    verdict: Option<String>,
    prompt: Option<String>,
    hint: Option<String>,
    remark: Option<String>,
    comments: Vec<String>,
    last_move: Option<String>,
    is_over: bool,
    is_explained: bool,
    is_looking_back: bool,
    is_changed: bool,
    is_solved: bool,
    hides_solution: bool,
    computer_moves: bool,
    person_moves: bool,
    /// The English words of the commands that would do something.
    commands: Vec<&'static str>,
    /// Who would resign or offer a draw.
    #[tsify(type = "Color | null")]
    acting_side: Option<Color>,
    moves: Vec<MoveEntry>,
    /// The moves that the record has in the position shown, if there is a choice.
    choices: Vec<MoveEntry>,
    can_review: bool,
    review: Option<ReviewView>,
}

#[derive(Serialize, Tsify)]
pub struct Picture {
    pieces: Vec<Piece>,
    #[tsify(
        type = r#"[string, "last" | "taken" | "removable" | "movable" | "target" | "hint" | "chosen"][]"#
    )]
    marks: Vec<(String, &'static str)>,
    mills: Vec<Vec<String>>,
    /// The squares that the latest piece to move has stood on.
    trail: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Seat {
    /// `"human"` or a level.
    player: &'static str,
    /// The person's name in the record.
    name: Option<String>,
    in_hand: u8,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MoveEntry {
    node: usize,
    text: String,
    number: u32,
    /// Whether it is the first of the two moves with that number.
    is_first: bool,
    /// How many variations are open round it.
    depth: usize,
    /// Whether a variation starts with it.
    opens: bool,
    has_comment: bool,
    is_shown: bool,
}

#[derive(Serialize, Tsify)]
struct ReviewView {
    /// For each move of the main line, its node and its score in hundredths of a man for White.
    scores: Vec<(usize, i32)>,
    white: String,
    black: String,
    mistakes: Vec<MistakeView>,
}

#[derive(Serialize, Tsify)]
struct MistakeView {
    r#move: MoveEntry,
    mark: &'static str,
    why: String,
    better: String,
}

impl View {
    pub fn of(session: &Session) -> Self {
        let (language, position, node, scene) =
            (session.language, session.shown(), session.shown_node(), session.scene());
        // A man that has been put down, and waits for his mill's victim, is no longer in the hand.
        let placed = |side| {
            pieces(&scene.pieces)
                .iter()
                .filter(|piece| piece.color == side)
                .count()
                .saturating_sub(position.pieces(side).len())
        };
        let [white, black] = Color::ALL.map(|side| Seat {
            player: player_name(session.players[side]),
            name: session.persons_name(side).map(lautapelit_play::shortened),
            in_hand: position.in_hand(side).saturating_sub(placed(side) as u8),
        });
        let choices = Some(&session.tree()[node])
            .filter(|node| !node.variations().is_empty() && !session.hides_solution());
        Self {
            variant: session.variant().to_string(),
            bottom: if session.flipped { Color::Black } else { Color::White },
            turn: position.turn(),
            moment: format!("{} {position} {}", node.index(), session.mover().map_or("", player_name)),
            ply: session.shown_ply(),
            scene: Picture::of(&scene),
            white,
            black,
            verdict: session.verdict(),
            prompt: session.prompt(),
            hint: session.current_hint().map(|hint| language.hint(position.notate(hint.choice))),
            remark: session.remark.clone().or_else(|| session.draw_warning()),
            comments: session.comments(),
            last_move: (node != NodeId::ROOT).then(|| session.move_text(node)),
            is_over: (session.is_over() || session.is_solved()) && !session.is_looking_back(),
            is_explained: session.is_end_explained(),
            is_looking_back: session.is_looking_back(),
            is_changed: session.is_changed(),
            is_solved: session.is_solved(),
            hides_solution: session.hides_solution(),
            computer_moves: matches!(session.mover(), Some(Player::Computer(_))),
            person_moves: session.expect_human().is_ok(),
            commands: Command::all()
                .filter(|&command| session.allows(command))
                .map(|command| command.word(Language::English))
                .collect(),
            acting_side: session.acting_side().ok(),
            moves: moves(session),
            choices: choices
                .iter()
                .flat_map(|node| node.children())
                .map(|&child| MoveEntry::of(session, child))
                .collect(),
            can_review: session.can_review(),
            review: session
                .review()
                .filter(|_| !session.hides_solution())
                .map(|review| ReviewView::of(session, review)),
        }
    }
}

impl Picture {
    pub fn of(scene: &Scene) -> Self {
        let variant = scene.pieces.variant();
        let name = |mark| match mark {
            Mark::Trail => "last",
            Mark::Taken => "taken",
            Mark::Removable => "removable",
            Mark::Movable => "movable",
            Mark::Target => "target",
            Mark::Hint => "hint",
            Mark::Chosen => "chosen",
        };
        Self {
            pieces: pieces(&scene.pieces),
            marks: scene
                .marks
                .iter()
                .map(|&(square, mark)| (variant.square_name(square).to_string(), name(mark)))
                .collect(),
            mills: scene.mills().into_iter().map(|mill| names(variant, mill)).collect(),
            trail: names(variant, scene.trail.iter().copied()),
        }
    }
}

impl MoveEntry {
    fn of(session: &Session, node: NodeId) -> Self {
        let (number, is_first) = session.move_number(node);
        let has_comment = session.comments_on(node).any(|comment| comment.contains(char::is_alphabetic));
        let (text, is_shown) = (session.move_text(node), node == session.shown_node());
        Self { node: node.index(), text, number, is_first, depth: 0, opens: false, has_comment, is_shown }
    }
}

fn moves(session: &Session) -> Vec<MoveEntry> {
    let (mut entries, mut depth, mut opens) = (Vec::new(), 0, false);
    for visit in session.visits() {
        match visit {
            Visit::Node(NodeId::ROOT) | Visit::Leave(_) => {}
            Visit::Node(node) => entries.push(MoveEntry {
                depth,
                opens: std::mem::take(&mut opens),
                ..MoveEntry::of(session, node)
            }),
            Visit::Start(_) => (depth, opens) = (depth + 1, true),
            Visit::End => depth -= 1,
        }
    }
    entries
}

impl ReviewView {
    fn of(session: &Session, review: &Review) -> Self {
        let (tree, report) = (session.tree(), review.report(session.language.into()));
        let nodes: Vec<_> =
            tree.on_from(NodeId::ROOT).filter(|&node| tree[node].played().is_some()).collect();
        let mistake = |mark: lautapelit_study::MarkReport| {
            let entry = MoveEntry { text: mark.r#move, ..MoveEntry::of(session, *nodes.get(mark.ply - 1)?) };
            Some(MistakeView { r#move: entry, mark: mark.mark, why: mark.why, better: mark.better })
        };
        Self {
            scores: nodes.iter().map(|node| node.index()).zip(report.scores).collect(),
            white: report.white.text,
            black: report.black.text,
            mistakes: report.marks.into_iter().filter_map(mistake).collect(),
        }
    }
}
