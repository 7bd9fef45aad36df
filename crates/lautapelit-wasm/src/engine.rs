//! Perft, the search and its levels. Each runs on the calling thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use lautapelit_core::{Backend, MAX_PERFT_DEPTH, Perft, Position, Preset, Variant};
use lautapelit_play::line;
use lautapelit_search::unstable::Weights;
use lautapelit_search::{Level, Search};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::game::Game;
use crate::values::{options, parse, to_js, within};

#[wasm_bindgen(raw_module = "./weights.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = takeWeights)]
    fn take_weights(preset: &str) -> std::result::Result<Vec<u8>, JsValue>;
}

thread_local! {
    /// The weights are files of their own, so that a page downloads only those that it needs.
    static LOADED: RefCell<Vec<(Preset, Arc<Weights>)>> = const { RefCell::new(Vec::new()) };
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
    let Limits { depth, nodes, milliseconds } = options(limits, &["depth", "nodes", "milliseconds"])?;
    let mut search = Search::new();
    if let Some(depth) = depth {
        search = search.depth(within("depth", depth, 1..=Search::MAX_DEPTH)?);
    }
    if let Some(nodes) = nodes {
        search = search.nodes(within("nodes", nodes, 1..=u32::MAX)?.into());
    }
    if let Some(time) = milliseconds {
        search =
            search.time(Duration::from_millis(within("milliseconds", time.floor(), 0..=u32::MAX)?.into()));
    }
    let (found, position) = (search.run(&game.0).map_err(InputError::game_over)?, game.0.position());
    to_js(&Analysis {
        r#move: position.notate(found.best_move()).to_string(),
        score: found.score().hundredths(),
        win_in: found.score().win_in(),
        depth: found.depth(),
        nodes: found.nodes(),
        line: line(position, found.line()),
    })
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
        Ok(Self { computer: lautapelit_search::Computer::with_weights(parse(level)?, loaded), seed })
    }

    /// Its move in a game's position.
    pub fn choose(&mut self, game: &Game) -> Result<String> {
        if let Some(preset) = missing(game, self.computer.level()) {
            load(preset)?;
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

/// The preset whose weights a level needs in a game, unless it has them.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(game: &Game, level: &str) -> Result<Option<String>> {
    Ok(missing(game, parse(level)?).map(|preset| preset.name().to_owned()))
}

fn missing(game: &Game, level: Level) -> Option<Preset> {
    let variant = game.0.position().variant();
    Weights::nearest(variant).filter(|_| level.uses_weights() && loaded(variant).is_none())
}

fn loaded(variant: Variant) -> Option<Arc<Weights>> {
    let nearest = Weights::nearest(variant)?;
    LOADED.with_borrow(|all| {
        all.iter().find(|(preset, _)| *preset == nearest).map(|(_, weights)| weights.clone())
    })
}

fn load(preset: Preset) -> Result<()> {
    let bytes = take_weights(preset.name()).map_err(JsCast::unchecked_into::<InputError>)?;
    let damaged =
        || InputError::of(format_args!("the weights of {preset} are damaged, or of another release"));
    let weights = Weights::new(preset.variant().board(), bytes.into()).ok_or_else(damaged)?;
    LOADED.with_borrow_mut(|all| all.push((preset, Arc::new(weights))));
    Ok(())
}

/// The levels' names, from the weakest.
#[wasm_bindgen]
pub fn levels() -> Vec<String> {
    Level::ALL.iter().map(ToString::to_string).collect()
}
