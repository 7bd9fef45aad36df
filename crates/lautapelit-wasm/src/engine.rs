//! Perft, the search and its levels. Each runs on the calling thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use lautapelit_core::{Backend, MAX_PERFT_DEPTH, Perft, Position};
use lautapelit_play::line;
use lautapelit_search::{Level, Request, Search};
use lautapelit_tables::SmallEndings;
use serde::{Deserialize, Serialize};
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

#[derive(Default, Deserialize)]
struct Limits {
    depth: Option<f64>,
    nodes: Option<f64>,
    milliseconds: Option<f64>,
    lines: Option<f64>,
}

impl Limits {
    /// Gives a search those that are set, through its own methods.
    fn set<T>(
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Analysis {
    r#move: String,
    score: i32,
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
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

/// Counts the move sequences of exactly `depth` plies from a game's position.
#[wasm_bindgen]
pub fn perft(
    game: &Game,
    depth: f64,
    #[wasm_bindgen(js_name = options, unchecked_optional_param_type = r#"{ backend?: "simd128" | "scalar" }"#)]
    given: JsValue,
) -> Result<u128> {
    let backend = options::<PerftOptions>(given, &["backend"])?
        .backend
        .map_or(Ok(Backend::best()), |name| parse(&name))?;
    let depth = within("depth", depth, 0..=MAX_PERFT_DEPTH)?;
    Perft::new().backend(backend).count(&game.0.position(), depth).map_err(InputError::of)
}

/// Searches for the best move until the first of the limits. With none, it takes a second.
#[wasm_bindgen(unchecked_return_type = "T.Analysis")]
pub fn search(
    game: &Game,
    #[wasm_bindgen(unchecked_optional_param_type = "T.Limits")] limits: JsValue,
) -> Result<JsValue> {
    let limits: Limits = options(limits, &["depth", "nodes", "milliseconds"])?;
    let mut search = limits.set(Search::new(), Search::depth, Search::nodes, Search::time)?;
    to_js(&Analysis::of(game, &search.run(&game.0).map_err(InputError::game_over)?))
}

/// The strongest player here. Keep one for a whole game, since its table lasts from move to move.
#[wasm_bindgen]
pub struct Engine(lautapelit_search::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(lautapelit_search::Engine::with_weights(weights::loaded, 16 << 20))
    }

    /// The best `lines` moves, from the best. It ends at the first of its limits, or once `stop` gives `true`. That is
    /// called every few microseconds. With neither, it takes a second.
    #[wasm_bindgen(unchecked_return_type = "T.Analysis[]")]
    pub fn analyse(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_optional_param_type = "T.Limits & { lines?: number }")] limits: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "() => boolean")] stop: JsValue,
    ) -> Result<JsValue> {
        let limits: Limits = options(limits, &["depth", "nodes", "milliseconds", "lines"])?;
        let lines = within("lines", limits.lines.unwrap_or(1.0), 1..=u32::MAX)?;
        let mut request = limits.set(
            Request::new().lines(lines as usize),
            Request::depth,
            Request::nodes,
            Request::time,
        )?;
        weights::load(game)?;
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

    /// Forgets all that it has found, as before a new game.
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

/// A computer opponent at one of `LEVELS`. Keep one for a whole game, since the top levels build on their earlier
/// searches. With a seed, the same calls give the same moves.
#[wasm_bindgen]
pub struct Computer {
    computer: lautapelit_search::Computer,
    seed: Option<u32>,
}

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        level: &str,
        #[wasm_bindgen(js_name = options, unchecked_optional_param_type = "{ seed?: number }")]
        given: JsValue,
    ) -> Result<Self> {
        let LevelOptions { seed } = options(given, &["seed"])?;
        let seed = seed.map(|seed| within("seed", seed, 0..=u32::MAX)).transpose()?;
        let mut computer = lautapelit_search::Computer::with_weights(parse(level)?, weights::loaded);
        computer.set_endgames(Some(Arc::new(SmallEndings::new())));
        Ok(Self { computer, seed })
    }

    /// Its move in a game's position.
    pub fn choose(&mut self, game: &Game) -> Result<String> {
        if self.computer.level().uses_weights() {
            weights::load(game)?;
        }
        let seed = self.seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        let choice = self.computer.choose(&game.0, seed.into(), Arc::default());
        Ok(game.0.position().notate(choice.map_err(InputError::game_over)?).to_string())
    }
}

/// The move of a new `Computer`. The same game and seed give the same move.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(
    game: &Game,
    level: &str,
    #[wasm_bindgen(js_name = options, unchecked_optional_param_type = "{ seed?: number }")] given: JsValue,
) -> Result<String> {
    Computer::new(level, given)?.choose(game)
}

/// The levels' names, from the weakest.
#[wasm_bindgen]
pub fn levels() -> Vec<String> {
    Level::ALL.iter().map(ToString::to_string).collect()
}
