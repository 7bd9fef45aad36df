//! Perft, the search and its levels. Each runs on the calling thread.

use std::time::Duration;

use lautapelit_core::{Backend, MAX_PERFT_DEPTH, Perft, Position};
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

/// The move of a computer opponent, one of `LEVELS`. The same game and seed give the same move.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(
    game: &Game,
    level: &str,
    #[wasm_bindgen(js_name = options, unchecked_optional_param_type = "{ seed?: number }")] given: JsValue,
) -> Result<String> {
    let at_random = || (js_sys::Math::random() * f64::from(u32::MAX)).floor();
    let LevelOptions { seed } = options(given, &["seed"])?;
    let seed = within("seed", seed.unwrap_or_else(at_random), 0..=u32::MAX)?;
    if let Some(preset) = missing_weights(game, level)? {
        let bytes = take_weights(&preset).map_err(JsCast::unchecked_into::<InputError>)?;
        let damaged =
            || InputError::of(format_args!("the weights of {preset} are damaged, or of another release"));
        Weights::supply(game.0.position().variant(), bytes).ok_or_else(damaged)?;
    }
    let choice = parse::<Level>(level)?.choose(&game.0, seed.into()).map_err(InputError::game_over)?;
    Ok(game.0.position().notate(choice).to_string())
}

/// The preset whose weights a level needs in a game, unless it has them.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(game: &Game, level: &str) -> Result<Option<String>> {
    let (variant, needs_them) = (game.0.position().variant(), parse::<Level>(level)? >= Level::Master);
    let preset = Weights::nearest(variant).filter(|_| needs_them && Weights::of(variant).is_none());
    Ok(preset.map(|preset| preset.name().to_owned()))
}

/// The levels' names, from the weakest.
#[wasm_bindgen]
pub fn levels() -> Vec<String> {
    Level::ALL.iter().map(ToString::to_string).collect()
}
