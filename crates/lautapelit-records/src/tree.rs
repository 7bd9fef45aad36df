//! A record's moves as a tree, to be walked in any direction and changed.

use std::ops::Index;
use std::time::Duration;

use lautapelit_core::{AnyPosition, Game, IllegalMove, Move, Position};

use crate::item::{OwnedItem, is_mark};
use crate::walk::Point;
use crate::{ClockCommand, Item, Record, RecordError};

/// A node's place in its [`Tree`]. It lasts, even if the node is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);

    /// A number for it, from 0.
    pub const fn index(self) -> usize {
        self.0
    }
}

/// A position of a [`Tree`], with the move that led to it and what is said of that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    parent: Option<NodeId>,
    /// A move or a set-up. The root has neither.
    item: Option<OwnedItem>,
    point: Point,
    /// The annotations that open its variation, those after it, and those after the variations in its place.
    notes: [Vec<OwnedItem>; 3],
    children: Vec<NodeId>,
    /// Whether its line goes on with the first child. Otherwise all are variations.
    goes_on: bool,
}

const BEFORE: usize = 0;
const AFTER: usize = 1;
const LATER: usize = 2;

impl Node {
    fn new(parent: Option<NodeId>, item: Option<OwnedItem>, point: Point) -> Self {
        Self { parent, item, point, notes: Default::default(), children: Vec::new(), goes_on: false }
    }

    /// The node before it. The root has none.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The move that led to it. The root and a set-up have none.
    pub fn played(&self) -> Option<Move> {
        if let Some(OwnedItem::Move(m, _)) = self.item { Some(m) } else { None }
    }

    /// The position after that move.
    pub fn position(&self) -> AnyPosition {
        self.point.position
    }

    /// The number of the move to come, as the record is written.
    pub fn move_number(&self) -> u32 {
        self.point.number
    }

    /// Every node that follows it. The one that its line goes on with comes first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The node that its line goes on with.
    pub fn next(&self) -> Option<NodeId> {
        self.children.first().copied().filter(|_| self.goes_on)
    }

    /// The other nodes that follow it.
    pub fn variations(&self) -> &[NodeId] {
        &self.children[usize::from(self.goes_on)..]
    }

    /// Its marks, glyphs and comments, and any variations that do not replay.
    pub fn notes(&self) -> impl Iterator<Item = Item<'_>> {
        self.notes.iter().flatten().map(OwnedItem::as_item)
    }

    /// Its mark, such as `?!`. The first six glyphs stand for marks too.
    pub fn mark(&self) -> Option<&str> {
        self.notes().find_map(|note| match note {
            Item::Mark(mark) => Some(mark),
            Item::Glyph(glyph @ 1..=6) => Some(["!", "?", "!!", "??", "!?", "?!"][usize::from(glyph - 1)]),
            _ => None,
        })
    }

    /// The numbers of its annotations such as `$14`.
    pub fn glyphs(&self) -> impl Iterator<Item = u16> {
        self.notes().filter_map(|note| if let Item::Glyph(glyph) = note { Some(glyph) } else { None })
    }

    /// The texts of its comments.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.notes().filter_map(|note| if let Item::Comment(text) = note { Some(text) } else { None })
    }

    /// The clock commands in those.
    pub fn clocks(&self) -> impl Iterator<Item = ClockCommand> {
        self.comments().flat_map(ClockCommand::all_in)
    }

    /// Its comments as one text, without the clock commands.
    pub fn remark(&self) -> String {
        let texts = self.comments().map(|text| ClockCommand::strip(text, |_| true));
        Vec::from_iter(texts.filter(|text| !text.is_empty())).join(" ")
    }
}

/// The moves, variations and annotations of a [`Record`].
///
/// ```
/// use lautapelit_core::Position;
/// use lautapelit_records::{NodeId, Reader};
///
/// let mut record = Reader::new(&b"1. 32-28 {Usual.} 19-23 *"[..]).next().unwrap()?.into_record()?;
/// let mut tree = record.tree();
/// let other = tree.play(NodeId::ROOT, record.start().parse_move("33-28")?)?;
/// tree.set_main_line(other);
/// record.set_tree(&tree);
/// assert_eq!((record.main_line().count(), record.walk().count()), (1, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Vec<Node>);

/// What comes next as a [`Tree`] is read in the order of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// A node.
    Node(NodeId),
    /// A variation starts, with this node.
    Start(NodeId),
    /// The innermost variation ends.
    End,
    /// The variations that follow this node in the text are over.
    Leave(NodeId),
}

/// It panics if the id is another tree's.
impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id.0]
    }
}

impl Tree {
    /// Every node's id, from the root.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<> {
        (0..self.0.len()).map(NodeId)
    }

    /// A node and those before it, back to the root.
    pub fn back_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// A node and the rest of its line.
    pub fn on_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].next())
    }

    /// The node after a move. If there is none yet, it is added as a variation.
    ///
    /// # Errors
    /// If the move is not legal there.
    pub fn play(&mut self, at: NodeId, m: Move) -> Result<NodeId, IllegalMove> {
        self[at].position().play(m)?;
        let known = self[at].children.iter().copied().find(|&child| self[child].played() == Some(m));
        Ok(known.unwrap_or_else(|| self.add(at, m.into())))
    }

    /// Makes the line of a node's parent go on with it. What it went on with becomes a variation.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self[id].parent else { return };
        let parent = &mut self.0[parent.0];
        let Some(place) = parent.children.iter().position(|&child| child == id) else { return };
        parent.children[..=place].rotate_right(1);
        parent.goes_on = true;
    }

    /// Takes a node and all after it out of the record. If its parent's line went on with it, the first variation takes over.
    pub fn remove(&mut self, id: NodeId) {
        let Some(parent) = self[id].parent else { return };
        let parent = &mut self.0[parent.0];
        parent.children.retain(|&child| child != id);
        parent.goes_on &= !parent.children.is_empty();
    }

    /// Replaces a node's [remark](Node::remark). Its clocks stay.
    pub fn set_remark(&mut self, id: NodeId, text: &str) {
        let clocks = self[id].clocks().map(|clock| clock.to_string());
        let parts = Vec::from_iter(clocks.chain([text.to_owned()]).filter(|part| !part.is_empty()));
        self.drop_notes(id, |note| matches!(note, OwnedItem::Comment(_)));
        self.0[id.0].notes[AFTER]
            .extend((!parts.is_empty()).then(|| OwnedItem::Comment(parts.join(" ").into())));
    }

    /// Replaces the time that is left after a node's move. Its other clock commands stay.
    pub fn set_time_left(&mut self, id: NodeId, time: Option<Duration>) {
        self.drop_notes(id, |note| {
            let OwnedItem::Comment(text) = note else { return false };
            *text = ClockCommand::strip(text, |clock| matches!(clock, ClockCommand::Remaining(_))).into();
            text.is_empty()
        });
        let command = time.map(|time| OwnedItem::Comment(ClockCommand::Remaining(time).to_string().into()));
        self.0[id.0].notes[AFTER].extend(command);
    }

    /// Replaces a node's [mark](Node::mark).
    ///
    /// # Errors
    /// If it is not made of `!` and `?`, or the node has no move.
    pub fn set_mark(&mut self, id: NodeId, mark: Option<&str>) -> Result<(), RecordError> {
        if mark.is_some_and(|mark| !is_mark(mark) || self[id].played().is_none()) {
            return Err(RecordError::BadMark);
        }
        self.drop_notes(id, |note| matches!(note, OwnedItem::Mark(_) | OwnedItem::Glyph(1..=6)));
        self.0[id.0].notes[AFTER].splice(..0, mark.map(|mark| OwnedItem::Mark(mark.into())));
        Ok(())
    }

    /// Replaces a node's numbered annotations.
    pub fn set_glyphs(&mut self, id: NodeId, glyphs: &[u16]) {
        self.drop_notes(id, |note| matches!(note, OwnedItem::Glyph(_)));
        self.0[id.0].notes[AFTER].extend(glyphs.iter().map(|&glyph| OwnedItem::Glyph(glyph)));
    }

    /// The game that leads to a node from the start or from the last set-up. It plays on past any draw.
    pub fn game(&self, id: NodeId) -> Game {
        let moves = Vec::from_iter(self.back_from(id).map_while(|id| self[id].played()));
        let mut game = Game::new(self[self.back_from(id).nth(moves.len()).unwrap_or(id)].position());
        game.set_play_on(true);
        moves.into_iter().rev().for_each(|m| _ = game.play(m));
        game
    }

    fn drop_notes(&mut self, id: NodeId, mut unwanted: impl FnMut(&mut OwnedItem) -> bool) {
        self.0[id.0].notes.iter_mut().for_each(|notes| notes.retain_mut(|note| !unwanted(note)));
    }

    /// Makes the main line lead to a node, and end there. All else becomes variations.
    pub fn set_main_line(&mut self, end: NodeId) {
        Vec::from_iter(self.back_from(end)).into_iter().for_each(|id| self.promote(id));
        self.0[end.0].goes_on = false;
    }

    /// All of it, in the order of a record's text.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        // With whether a node's line comes from its parent, so that the others from there follow it.
        let mut waiting = vec![(Visit::Node(NodeId::ROOT), false)];
        std::iter::from_fn(move || {
            let (visit, is_next) = waiting.pop()?;
            if let Visit::Node(id) = visit {
                let node = &self[id];
                let instead = node.parent.filter(|_| is_next && node.played().is_some());
                let instead = instead.map_or(&[][..], |parent| self[parent].variations());
                let after = if self.has_move_to_vary(id) { &[] } else { node.variations() };
                waiting.extend(node.next().map(|next| (Visit::Node(next), true)));
                waiting.push((Visit::Leave(id), false));
                for &first in instead.iter().chain(after).rev() {
                    waiting.extend(
                        [Visit::End, Visit::Node(first), Visit::Start(first)].map(|visit| (visit, false)),
                    );
                }
            }
            Some(visit)
        })
    }

    /// Whether a node's variations stand in for its next move. Otherwise they are written as following it.
    fn has_move_to_vary(&self, id: NodeId) -> bool {
        self[id].next().is_some_and(|next| self[next].played().is_some())
    }

    fn add(&mut self, at: NodeId, item: OwnedItem) -> NodeId {
        let (id, point) = (NodeId(self.0.len()), self[at].point.after(&item));
        self.0.push(Node::new(Some(at), Some(item), point));
        self.0[at.0].children.push(id);
        id
    }
}

/// Where the reading of one line has come to.
struct Place {
    /// What the next move follows.
    at: NodeId,
    /// Whether that is a node of this line.
    has_begun: bool,
    /// Which of that node's notes are being read.
    part: usize,
    /// The notes before its first move.
    opening: Vec<OwnedItem>,
}

impl Record {
    /// Its moves and annotations as a tree.
    pub fn tree(&self) -> Tree {
        let mut tree = Tree(vec![Node::new(None, None, self.cursor().now)]);
        let place = |at, has_begun| Place { at, has_begun, part: AFTER, opening: Vec::new() };
        let (mut line, mut outer) = (place(NodeId::ROOT, true), Vec::new());
        for item in &self.items {
            match item {
                OwnedItem::Move(..) | OwnedItem::Setup(_) => {
                    let id = tree.add(line.at, item.clone());
                    if line.has_begun {
                        tree.promote(id);
                    }
                    tree.0[id.0].notes[BEFORE] = std::mem::replace(&mut line, place(id, true)).opening;
                }
                OwnedItem::StartVariation | OwnedItem::StartContinuation => {
                    let is_instead = *item == OwnedItem::StartVariation
                        && line.has_begun
                        && tree[line.at].played().is_some();
                    let at = tree[line.at].parent.filter(|_| is_instead).unwrap_or(line.at);
                    line.part = LATER;
                    outer.push(std::mem::replace(&mut line, place(at, false)));
                }
                OwnedItem::EndVariation => {
                    let Some(around) = outer.pop() else { continue };
                    // A variation with no move is only what it says.
                    let ended = std::mem::replace(&mut line, around);
                    ended.opening.into_iter().for_each(|note| line.note(&mut tree, note));
                }
                note => line.note(&mut tree, note.clone()),
            }
        }
        tree
    }

    /// Puts a tree in place of its start, moves and annotations. The tags and the result stay.
    pub fn set_tree(&mut self, tree: &Tree) {
        let root = tree[NodeId::ROOT].point;
        self.inferred = self.inferred.filter(|_| self.start == root.position);
        (self.start, self.first_number) = (root.position, root.number);
        self.items.clear();
        for visit in tree.walk() {
            match visit {
                Visit::Node(id) => {
                    let Node { item, notes, .. } = &tree[id];
                    self.items.extend(notes[BEFORE].iter().chain(item).chain(&notes[AFTER]).cloned());
                }
                Visit::Start(id) => self.items.push(
                    match tree[id].parent.is_some_and(|parent| tree.has_move_to_vary(parent)) {
                        true => OwnedItem::StartVariation,
                        false => OwnedItem::StartContinuation,
                    },
                ),
                Visit::End => self.items.push(OwnedItem::EndVariation),
                Visit::Leave(id) => self.items.extend_from_slice(&tree[id].notes[LATER]),
            }
        }
    }
}

impl Place {
    fn note(&mut self, tree: &mut Tree, note: OwnedItem) {
        if self.has_begun { &mut tree.0[self.at.0].notes[self.part] } else { &mut self.opening }.push(note);
    }
}
