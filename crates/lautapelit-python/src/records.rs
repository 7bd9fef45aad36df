//! PDN in and out.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::sync::OnceLock;

use lautapelit_play::{comments, pdn, shortened};
use lautapelit_records::{Encoding, Entry, GameResult, NodeId, Tree};
use lautapelit_study::{Heading, Query};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyType};

use crate::arguments;
use crate::errors::{pdn_error, placed, value_error};
use crate::game::Game;
use crate::node::Node;

pub fn set_tags(
    record: &mut lautapelit_records::Record,
    tags: Option<&Bound<'_, PyMapping>>,
) -> PyResult<()> {
    for item in tags.map(PyMappingMethods::items).transpose()?.into_iter().flatten() {
        let (name, value): (String, String) = item.extract()?;
        set_tag(record, &name, value)?;
    }
    Ok(())
}

fn set_tag(record: &mut lautapelit_records::Record, name: &str, value: String) -> PyResult<()> {
    if let Some(result) =
        GameResult::parse(&value, record.variant()).filter(|_| name.eq_ignore_ascii_case("Result"))
    {
        record.set_result(result);
    }
    record.set_tag(name, value).map_err(|error| value_error(format!("\"{}\": {error}", shortened(name))))
}

/// One game of a PDN file, with its tags, comments and variations. `Record(text)` reads a text of one game.
#[pyclass(module = "lautapelit")]
pub struct Record {
    inner: lautapelit_records::Record,
    /// It is made on first need.
    tree: OnceLock<Tree>,
    /// Whether the tree has moves or notes that `inner` lacks.
    is_changed: bool,
    /// What was inferred or repaired in reading it.
    #[pyo3(get)]
    warnings: Vec<String>,
}

impl From<lautapelit_records::Record> for Record {
    fn from(inner: lautapelit_records::Record) -> Self {
        Self { inner, tree: OnceLock::new(), is_changed: false, warnings: Vec::new() }
    }
}

impl Record {
    /// With all that has been changed through its nodes.
    pub fn whole(&self) -> Cow<'_, lautapelit_records::Record> {
        let mut whole = Cow::Borrowed(&self.inner);
        if self.is_changed {
            whole.to_mut().set_tree(self.tree());
        }
        whole
    }

    pub fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| self.inner.tree())
    }

    pub fn tree_mut(&mut self) -> &mut Tree {
        self.tree();
        self.is_changed = true;
        self.tree.get_mut().expect("it has just been made")
    }

    fn of_entry(entry: Entry) -> PyResult<Self> {
        let warnings = entry.warnings().iter().map(placed).collect();
        Ok(Self { warnings, ..entry.into_record().map_err(|error| pdn_error(&error))?.into() })
    }

    fn only(mut reader: lautapelit_records::Reader<&[u8]>) -> PyResult<Self> {
        match (reader.next(), reader.next()) {
            (Some(entry), None) => Self::of_entry(entry?),
            (None, _) => Err(value_error("the text holds no game")),
            (Some(_), Some(_)) => Err(value_error("the text holds several games, which read_pdn reads")),
        }
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (text, *, variant = None))]
    fn new(text: &str, variant: Option<&str>) -> PyResult<Self> {
        let variant = variant.map(arguments::variant).transpose()?;
        Self::only(lautapelit_records::Reader::new(text.as_bytes()).variant(variant))
    }

    /// A record of a game's moves and result.
    #[staticmethod]
    fn from_game(game: &Game) -> Self {
        lautapelit_records::Record::from_game(&game.0).into()
    }

    /// The node before its first move.
    #[getter]
    fn root(slf: Py<Self>) -> Node {
        Node { record: slf, id: NodeId::ROOT }
    }

    /// Adds a tag, or gives it a new value. `Result` also sets the result.
    fn set_tag(&mut self, name: &str, value: String) -> PyResult<()> {
        let is = |own: &str| own.eq_ignore_ascii_case(name);
        if ["FEN", "GameType", "Variant"].into_iter().any(is) {
            return Err(value_error(format!("the tag {name} follows from the game, and cannot be set")));
        }
        if is("Result") && GameResult::parse(&value, self.inner.variant()).is_none() {
            return Err(value_error(format!("\"{}\" is not a result, such as 1-0", shortened(&value))));
        }
        set_tag(&mut self.inner, name, value)
    }

    /// The tags in their order, as a mapping that cannot be changed. Of two with one name, it has the first.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let tags = PyDict::new(py);
        self.inner.tags().try_for_each(|tag| tags.call_method1("setdefault", tag).map(drop))?;
        py.import("types")?.call_method1("MappingProxyType", (tags,))
    }

    /// The result that it states: `"white"` or `"black"` for the winner, `"draw"`, `"double-forfeit"` or `None`.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        match self.inner.result() {
            GameResult::Win(winner) => Some(winner.name()),
            GameResult::Draw => Some("draw"),
            GameResult::DoubleForfeit => Some("double-forfeit"),
            _ => None,
        }
    }

    #[setter]
    fn set_result(&mut self, result: Option<&str>) -> PyResult<()> {
        let result = match result {
            None => GameResult::Unknown,
            Some("draw") => GameResult::Draw,
            Some("double-forfeit") => GameResult::DoubleForfeit,
            Some(winner) => GameResult::Win(arguments::color(winner)?),
        };
        let text = result.text(self.inner.variant());
        set_tag(&mut self.inner, "Result", text.to_owned())
    }

    /// The main line's comments. Item `n` lists those that stand after `n` plies.
    #[getter]
    fn comments(&self) -> Vec<Vec<String>> {
        comments(&self.whole()).iter().map(|texts| texts.iter().map(|&text| text.into()).collect()).collect()
    }

    /// Whether its players, event or date have all these words, whatever their order, case, accents or punctuation.
    fn matches(&self, words: &str) -> bool {
        Query::new(words).finds_game(&Heading::of(&self.inner))
    }

    /// The main line, played to its end.
    fn game(&self) -> PyResult<Game> {
        self.whole().to_game().map(Game).map_err(value_error)
    }

    /// The whole record as PDN 3.0, with any tags added or changed.
    #[pyo3(signature = (tags = None))]
    fn pdn(&self, tags: Option<&Bound<'_, PyMapping>>) -> PyResult<String> {
        let mut record = self.whole().into_owned();
        set_tags(&mut record, tags)?;
        pdn(&record).map_err(value_error)
    }

    fn __repr__(&self) -> String {
        format!("<Record of {}, {} plies>", self.inner.variant(), self.whole().main_line().count())
    }

    /// The text leaves out rules that were only guessed, so a pickle has them beside it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, &'static str))> {
        Ok((
            py.get_type::<Self>().getattr("_restore")?,
            (self.pdn(None)?, self.inner.variant().preset().name()),
        ))
    }

    #[classmethod]
    fn _restore(_: &Bound<'_, PyType>, text: &str, preset: &str) -> PyResult<Self> {
        Self::only(
            lautapelit_records::Reader::new(text.as_bytes()).prefer(arguments::variant(preset)?.preset()),
        )
    }
}

/// The bytes that a Python function gives block by block, until it gives none.
struct Blocks {
    next: Py<PyAny>,
    block: Cursor<Vec<u8>>,
}

impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.position() == self.block.get_ref().len() as u64 {
            let block = Python::attach(|py| self.next.bind(py).call0()?.extract::<Vec<u8>>())?;
            self.block = Cursor::new(block);
        }
        self.block.read(buffer)
    }
}

/// What `read_pdn` is made of. After a game that raises `PdnError`, it goes on with the next.
#[pyclass(module = "lautapelit._native")]
pub struct Reader(lautapelit_records::Reader<Blocks>);

#[pymethods]
impl Reader {
    #[new]
    fn new(next_block: Py<PyAny>, variant: Option<&str>, encoding: Option<&str>) -> PyResult<Self> {
        let reader = lautapelit_records::Reader::new(Blocks { next: next_block, block: Cursor::default() })
            .variant(variant.map(arguments::variant).transpose()?)
            .encoding(encoding.map(str::parse::<Encoding>).transpose().map_err(value_error)?);
        Ok(Self(reader))
    }

    fn read(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        py.detach(|| self.0.next()).transpose()?.map(Record::of_entry).transpose()
    }
}
