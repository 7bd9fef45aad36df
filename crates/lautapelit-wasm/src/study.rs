//! Reviews, puzzles and the explorer.

use lautapelit_core::AnyPosition;
use lautapelit_search::Level;
use lautapelit_study::{Effort, Filter, Language, MarkReport, Report, Reviewer, Tally};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::engine::{Limits, computer};
use crate::error::{InputError, Result};
use crate::game::Game;
use crate::records::PdnRecord;
use crate::values::{options, parse, to_js};
use crate::weights;

#[derive(Serialize, Tsify)]
struct Review {
    marks: Vec<Mark>,
    /// After each move, in hundredths of a man for White.
    scores: Vec<i32>,
    white: Summary,
    black: Summary,
}

#[derive(Serialize, Tsify)]
struct Mark {
    /// Its place in the main line, from 1.
    ply: usize,
    r#move: String,
    #[tsify(type = r#""?!" | "?" | "??""#)]
    mark: &'static str,
    better: String,
    /// The cause, in words.
    why: String,
    /// The better move, and what follows it.
    line: Vec<String>,
    /// The best answer to the move that was played, and what follows it.
    refutation: Vec<String>,
}

/// One player's moves with `??`, `?` and `?!`, and the same in words.
#[derive(Serialize, Tsify)]
struct Summary {
    blunders: u32,
    mistakes: u32,
    inaccuracies: u32,
    text: String,
}

impl From<Report> for Review {
    fn from(Report { marks, scores, white, black, .. }: Report) -> Self {
        let mark = |MarkReport { ply, r#move, mark, better, why, line, refutation, .. }| Mark {
            ply,
            r#move,
            mark,
            better,
            why,
            line,
            refutation,
        };
        let [white, black] = [white, black].map(
            |lautapelit_study::Summary { blunders, mistakes, inaccuracies, text, .. }| Summary {
                blunders,
                mistakes,
                inaccuracies,
                text,
            },
        );
        Self { marks: marks.into_iter().map(mark).collect(), scores, white, black }
    }
}

#[derive(Default, Deserialize)]
struct Wording {
    language: Option<String>,
}

fn reviewer(record: &PdnRecord, limits: &Limits) -> Result<Reviewer> {
    let effort = limits.set(Effort::new(), Effort::depth, Effort::nodes, Effort::time)?;
    weights::load(record.record.variant())?;
    Ok(Reviewer::new(computer(Level::Master), effort))
}

#[wasm_bindgen(unchecked_return_type = "[Review, PdnRecord]")]
pub fn review(record: &PdnRecord, given: JsValue) -> Result<js_sys::Array> {
    const KEYS: &[&str] = &["depth", "nodes", "milliseconds", "language"];
    let language =
        options::<Wording>(given.clone(), KEYS)?.language.as_deref().map_or(Ok(Language::English), parse)?;
    let review =
        reviewer(record, &options(given, KEYS)?)?.review(&record.record, |_| ()).map_err(InputError::of)?;
    let annotated = review.annotate(&record.record, language).map(PdnRecord::from);
    Ok(js_sys::Array::of2(&to_js(&Review::from(review.report(language)))?, &annotated.into()))
}

#[wasm_bindgen]
pub fn puzzles(record: &PdnRecord, limits: JsValue) -> Result<Vec<PdnRecord>> {
    let mut reviewer = reviewer(record, &options(limits, &["depth", "nodes", "milliseconds"])?)?;
    let puzzles = reviewer.puzzles(&record.record, |_| ()).map_err(InputError::of)?;
    Ok(puzzles.into_iter().map(PdnRecord::from).collect())
}

/// Names are found by their words in any order, whatever their case, accents or punctuation.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
struct Criteria {
    player: String,
    white: String,
    black: String,
    event: String,
    /// Such as `"1946"` or `"1946-1955"`.
    year: String,
    /// The winner, a draw, or the win or the loss of `player`.
    #[tsify(type = r#"Color | "draw" | "win" | "loss""#)]
    result: String,
}

/// A move, the games that it was played in, and how many of them each side won.
#[derive(Serialize, Tsify)]
struct Continuation {
    r#move: String,
    games: u32,
    white: u32,
    draws: u32,
    black: u32,
}

impl Continuation {
    fn new(r#move: String, Tally { games, white, draws, black, .. }: Tally) -> Self {
        let [games, white, draws, black] = [games, white, draws, black].map(|count| count as u32);
        Self { r#move, games, white, draws, black }
    }
}

#[wasm_bindgen]
pub struct Explorer(lautapelit_study::Explorer, AnyPosition);

#[wasm_bindgen]
impl Explorer {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, criteria: JsValue) -> Result<Self> {
        let Criteria { player, white, black, event, year, result } =
            options(criteria, &["player", "white", "black", "event", "year", "result"])?;
        let filter = Filter::new(&lautapelit_study::Criteria { player, white, black, event, year, result });
        Ok(Self(lautapelit_study::Explorer::new(filter.map_err(InputError::of)?), game.0.position()))
    }

    pub fn add(&mut self, record: &PdnRecord) -> Option<usize> {
        self.0.add(&record.record, self.1)
    }

    /// All the games, with no move, and then each move.
    #[wasm_bindgen(unchecked_return_type = "[Continuation, ...Continuation[]]")]
    pub fn counts(&self) -> Result<JsValue> {
        let moves = self.0.moves().into_iter().map(|found| Continuation::new(found.r#move, found.tally));
        to_js(&Vec::from_iter([Continuation::new(String::new(), self.0.total())].into_iter().chain(moves)))
    }
}
