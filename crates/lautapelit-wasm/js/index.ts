// The classes have `Symbol.dispose`, which a user's compiler may not know of otherwise.
/// <reference lib="esnext.disposable" preserve="true" />

import init, { type Game, levels, missingWeights, presets } from "./native.js";
import { fetchWeights } from "./weights.js";

export { InputError } from "./error.js";
export { chooseMove, Computer, describeVariant, Engine, Game, perft, readPdn, search, Turn } from "./native.js";
export type { PdnRecord } from "./native.js";
export type {
  Analysis,
  Color,
  GameJson,
  Language,
  Limits,
  MoveDetails,
  Outcome,
  Piece,
  VariantDescription,
} from "./types.js";

const wasm = new URL("./native_bg.wasm", import.meta.url);
// Node's fetch reads no files.
await init({ module_or_path: wasm.protocol === "file:" ? process.getBuiltinModule("fs").readFileSync(wasm) : wasm });

/** The presets' names. */
export const VARIANTS: readonly string[] = Object.freeze(presets());

/** The computer's levels, from the weakest. */
export const LEVELS: readonly string[] = Object.freeze(levels());

/**
 * Downloads what a `Computer` needs for this level in this game's variant, if anything. An `Engine` needs what
 * `"master"` does. Node needs no such call.
 */
export async function loadLevel(game: Game, level: string): Promise<void> {
  const preset = missingWeights(game, level);
  if (preset !== undefined) await fetchWeights(preset);
}
