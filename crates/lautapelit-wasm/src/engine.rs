//! Perft, the search and its levels. Each runs on the calling thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use lautapelit_core::{Backend, MAX_PERFT_DEPTH, Perft, Position};
use lautapelit_play::line;
use lautapelit_search::{Level, Request, Search};
use lautapelit_tables::SmallEndings;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::game::Game;
use crate::values::{options, parse, to_js, within};
use crate::weights;

thread_local! {
    /// The `stop` of the search that is running, and what it threw.
    static STOP: RefCell<Option<(js_sys::Function, Option<JsValue>)>> = const { RefCell::new(None) };
}

#[derive(Default, Deserialize)]
struct PerftOptions {
    backend: Option<String>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Limits {
    /// In plies, from 1 to 128.
    depth: Option<f64>,
    nodes: Option<f64>,
    milliseconds: Option<f64>,
}

#[derive(Default, Deserialize)]
struct Lines {
    lines: Option<f64>,
}

impl Limits {
    /// Gives a search those that are set, through its own methods.
    pub fn set<T>(
        &self,
        search: T,
        depth: fn(T, u32) -> T,
        nodes: fn(T, u64) -> T,
        time: fn(T, Duration) -> T,
    ) -> Result<T> {
        let plies = self.depth.map(|depth| within("depth", depth, 1..=Search::MAX_DEPTH)).transpose()?;
        let count = self.nodes.map(|nodes| within("nodes", nodes, 1..=u32::MAX)).transpose()?;
        let ms =
            self.milliseconds.map(|time| within("milliseconds", time.floor(), 0..=u32::MAX)).transpose()?;
        let search = count.map(u64::from).into_iter().fold(plies.into_iter().fold(search, depth), nodes);
        Ok(ms.map(|ms| Duration::from_millis(ms.into())).into_iter().fold(search, time))
    }
}

#[derive(Default, Deserialize)]
struct LevelOptions {
    seed: Option<f64>,
}

/// What a search found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Analysis {
    r#move: String,
    /// In hundredths of a man, for the side to move.
    score: i32,
    /// The plies to a forced end: positive for a win, negative for a loss.
    win_in: Option<i32>,
    depth: u32,
    #[tsify(type = "number")]
    nodes: u64,
    /// The move, and the play that is expected to follow.
    line: Vec<String>,
}

impl Analysis {
    fn of(game: &Game, found: &lautapelit_search::Analysis) -> Self {
        let position = game.0.position();
        Self {
            r#move: position.notate(found.best_move()).to_string(),
            score: found.score().hundredths(),
            win_in: found.score().win_in(),
            depth: found.depth(),
            nodes: found.nodes(),
            line: line(position, found.line()),
        }
    }
}

#[wasm_bindgen]
pub fn perft(game: &Game, depth: f64, given: JsValue) -> Result<u128> {
    let backend = options::<PerftOptions>(given, &["backend"])?
        .backend
        .map_or(Ok(Backend::best()), |name| parse(&name))?;
    let depth = within("depth", depth, 0..=MAX_PERFT_DEPTH)?;
    Perft::new().backend(backend).count(&game.0.position(), depth).map_err(InputError::of)
}

#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn search(game: &Game, limits: JsValue) -> Result<JsValue> {
    let limits: Limits = options(limits, &["depth", "nodes", "milliseconds"])?;
    let mut search = limits.set(Search::new(), Search::depth, Search::nodes, Search::time)?;
    to_js(&Analysis::of(game, &search.run(&game.0).map_err(InputError::game_over)?))
}

#[wasm_bindgen]
pub struct Engine(lautapelit_search::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(lautapelit_search::Engine::with_weights(weights::loaded, 16 << 20))
    }

    #[wasm_bindgen(unchecked_return_type = "Analysis[]")]
    pub fn analyse(&mut self, game: &Game, limits: JsValue, stop: JsValue) -> Result<JsValue> {
        const KEYS: &[&str] = &["depth", "nodes", "milliseconds", "lines"];
        let lines =
            within("lines", options::<Lines>(limits.clone(), KEYS)?.lines.unwrap_or(1.0), 1..=u32::MAX)?;
        let limits: Limits = options(limits, KEYS)?;
        let mut request = limits.set(
            Request::new().lines(lines as usize),
            Request::depth,
            Request::nodes,
            Request::time,
        )?;
        weights::load(game.0.position().variant())?;
        let mut asked = None;
        if !stop.is_undefined() {
            asked = Some((stop.dyn_into().map_err(|_| InputError::of("stop must be a function"))?, None));
            request = request.stop_when(ask_stop);
        }
        // A `stop` may itself run another engine.
        let outer = STOP.replace(asked);
        let found = self.0.run(&game.0, &request);
        if let Some((_, Some(thrown))) = STOP.replace(outer) {
            return Err(thrown.unchecked_into());
        }
        to_js(
            &found
                .map_err(InputError::game_over)?
                .iter()
                .map(|found| Analysis::of(game, found))
                .collect::<Vec<_>>(),
        )
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn ask_stop() -> bool {
    let Some((stop, None)) = STOP.with_borrow(Clone::clone) else { return true };
    let answer = stop.call0(&JsValue::UNDEFINED);
    STOP.set(Some((stop, answer.clone().err())));
    answer.map_or(true, |answer| answer.is_truthy())
}

#[wasm_bindgen]
pub struct Computer {
    computer: lautapelit_search::Computer,
    seed: Option<u32>,
}

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, given: JsValue) -> Result<Self> {
        let LevelOptions { seed } = options(given, &["seed"])?;
        let seed = seed.map(|seed| within("seed", seed, 0..=u32::MAX)).transpose()?;
        Ok(Self { computer: computer(parse(level)?), seed })
    }

    pub fn level(&self) -> String {
        self.computer.level().to_string()
    }

    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    pub fn choose(&mut self, game: &Game) -> Result<String> {
        if self.computer.level().uses_weights() {
            weights::load(game.0.position().variant())?;
        }
        let choice =
            self.computer.choose(&game.0, self.seed.map_or_else(random_seed, u64::from), Arc::default());
        Ok(game.0.position().notate(choice.map_err(InputError::game_over)?).to_string())
    }
}

/// It has the small endings, and the weights that have been loaded.
pub fn computer(level: Level) -> lautapelit_search::Computer {
    let mut computer = lautapelit_search::Computer::with_weights(level, weights::loaded);
    computer.set_endgames(Some(Arc::new(SmallEndings::new())));
    computer
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

#[wasm_bindgen]
pub fn levels() -> Vec<String> {
    Level::ALL.iter().map(ToString::to_string).collect()
}
