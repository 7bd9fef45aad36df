//! A place in a record's tree of moves.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use lautapelit_core::Position;
use lautapelit_records::{ClockCommand, NodeId, Tree};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::{illegal_move, value_error};
use crate::game::Game;
use crate::moves::Move;
use crate::records::Record;

/// A position of a `Record`, with the move that led to it and what is said of that. Changing it changes the record.
#[pyclass(module = "lautapelit", frozen, eq, hash)]
pub struct Node {
    pub record: Py<Record>,
    pub id: NodeId,
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl Node {
    fn read<T>(
        &self,
        py: Python<'_>,
        read: impl FnOnce(&Tree, &lautapelit_records::Node) -> T,
    ) -> PyResult<T> {
        let record = self.record.try_borrow(py)?;
        Ok(read(record.tree(), &record.tree()[self.id]))
    }

    fn change<T>(&self, py: Python<'_>, change: impl FnOnce(&mut Tree, NodeId) -> T) -> PyResult<T> {
        Ok(change(self.record.try_borrow_mut(py)?.tree_mut(), self.id))
    }

    fn at(&self, py: Python<'_>, id: NodeId) -> Self {
        Self { record: self.record.clone_ref(py), id }
    }

    /// A variation, given as its node, its move or the move's text.
    fn child(&self, py: Python<'_>, wanted: &Bound<'_, PyAny>) -> PyResult<NodeId> {
        let m = match wanted.cast::<Self>() {
            Ok(_) => None,
            Err(_) => Some(Move::given(self.read(py, |_, node| node.position())?, wanted)?),
        };
        let is_wanted = |tree: &Tree, id: NodeId| match &m {
            Some(m) => tree[id].played() == Some(m.inner),
            None => wanted.cast::<Self>().is_ok_and(|node| *node.get() == self.at(py, id)),
        };
        let found =
            self.read(py, |tree, node| node.children().iter().copied().find(|&id| is_wanted(tree, id)))?;
        found.ok_or_else(|| value_error(format!("{wanted} is not a variation of this node")))
    }
}

#[pymethods]
impl Node {
    /// The node before it. The root has none.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        self.read(py, |_, node| node.parent().map(|id| self.at(py, id)))
    }

    /// The move that led to it. The root has none, nor has a node where the record sets up another position.
    #[getter]
    fn r#move(&self, py: Python<'_>) -> PyResult<Option<Move>> {
        self.read(py, |tree, node| Some(Move::new(tree[node.parent()?].position(), node.played()?)))
    }

    /// The nodes that follow it, as a new list. The one that its line goes on with comes first.
    #[getter]
    fn variations(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        self.read(py, |_, node| node.children().iter().map(|&id| self.at(py, id)).collect())
    }

    /// The node that its line goes on with.
    fn next(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        self.read(py, |_, node| node.next().map(|id| self.at(py, id)))
    }

    /// The rest of its line.
    fn mainline(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        self.read(py, |tree, _| tree.on_from(self.id).skip(1).map(|id| self.at(py, id)).collect())
    }

    /// The last node of its line.
    fn end(&self, py: Python<'_>) -> PyResult<Self> {
        self.read(py, |tree, _| self.at(py, tree.on_from(self.id).last().unwrap_or(self.id)))
    }

    /// Whether it is in the record's main line.
    fn is_mainline(&self, py: Python<'_>) -> PyResult<bool> {
        self.read(py, |tree, _| tree.on_from(NodeId::ROOT).any(|id| id == self.id))
    }

    /// The moves that lead to it.
    fn ply(&self, py: Python<'_>) -> PyResult<usize> {
        self.read(py, |tree, _| tree.back_from(self.id).filter_map(|id| tree[id].played()).count())
    }

    /// Its position as text.
    fn fen(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |_, node| node.position().to_string())
    }

    /// A new game with the moves that lead to it. It plays on past draws, as records do.
    fn game(&self, py: Python<'_>) -> PyResult<Game> {
        self.read(py, |tree, _| Game(tree.game(self.id)))
    }

    /// Its comments as one text, without the clocks. Setting it keeps those.
    #[getter]
    fn comment(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |_, node| node.remark())
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, text: &str) -> PyResult<()> {
        if text.contains('}') {
            return Err(value_error("a comment cannot hold }, which would end it in PDN"));
        }
        self.change(py, |tree, id| tree.set_remark(id, text))
    }

    /// Such as `"?!"`.
    #[getter]
    fn mark(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.read(py, |_, node| node.mark().map(str::to_owned))
    }

    #[setter]
    fn set_mark(&self, py: Python<'_>, mark: Option<&str>) -> PyResult<()> {
        self.change(py, |tree, id| tree.set_mark(id, mark))?.map_err(value_error)
    }

    /// The numbers of annotations such as `$14`.
    #[getter]
    fn nags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.read(py, |_, node| Vec::from_iter(node.glyphs()))?)
    }

    #[setter]
    fn set_nags(&self, py: Python<'_>, nags: &Bound<'_, PyAny>) -> PyResult<()> {
        let glyphs = nags.try_iter()?.map(|nag| nag?.extract()).collect::<PyResult<Vec<u16>>>()?;
        self.change(py, |tree, id| tree.set_glyphs(id, &glyphs))
    }

    /// The seconds that the side that made its move has left.
    #[getter]
    fn clock(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.read(py, |_, node| {
            let left = |clock| match clock {
                ClockCommand::Remaining(time) => Some(time),
                ClockCommand::Sides { white, black, .. } => [black, white][node.position().turn() as usize],
                _ => None,
            };
            node.clocks().filter_map(left).last().map(|time| time.as_secs_f64())
        })
    }

    #[setter]
    fn set_clock(&self, py: Python<'_>, seconds: Option<f64>) -> PyResult<()> {
        let time = seconds.map(Duration::try_from_secs_f64).transpose();
        let time = time.map_err(|_| value_error("a clock must be a number of seconds from 0"))?;
        self.change(py, |tree, id| tree.set_time_left(id, time))
    }

    /// The node after a move, which is added if it is new. The first move from a node goes on with its line.
    fn add_variation(&self, py: Python<'_>, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let m = Move::given(self.read(py, |_, node| node.position())?, r#move)?;
        let added = self.change(py, |tree, id| {
            let is_first = tree[id].children().is_empty();
            tree.play(id, m.inner).inspect(|&child| {
                if is_first {
                    tree.promote(child)
                }
            })
        })?;
        Ok(self.at(py, added.map_err(|error| illegal_move(m.text(), &error))?))
    }

    /// Makes its line go on with one of its variations.
    fn promote_to_main(&self, py: Python<'_>, variation: &Bound<'_, PyAny>) -> PyResult<()> {
        let child = self.child(py, variation)?;
        self.change(py, |tree, _| tree.promote(child))
    }

    /// Takes one of its variations out of the record, with all that follows it.
    fn remove_variation(&self, py: Python<'_>, variation: &Bound<'_, PyAny>) -> PyResult<()> {
        let child = self.child(py, variation)?;
        self.change(py, |tree, _| tree.remove(child))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!(
            "<Node {} at ply {}>",
            self.r#move(py)?.map_or("start".to_owned(), |m| m.text()),
            self.ply(py)?
        ))
    }
}
