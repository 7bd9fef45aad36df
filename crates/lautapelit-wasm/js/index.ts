// The classes have `Symbol.dispose`, which a user's compiler may not know of otherwise.
/// <reference lib="esnext.disposable" preserve="true" />

import "./start.js";

import { levels, presets } from "./native.js";

export { chooseMove, Computer, Engine, loadLevel, perft, search } from "./engine.js";
export { InputError } from "./error.js";
export { Game, Turn } from "./game.js";
export { describeVariant } from "./native.js";
export type {
  Analysis,
  Clock,
  Color,
  Continuation,
  Criteria,
  GameJson,
  Language,
  Limits,
  Mark,
  MoveDetails,
  Outcome,
  Piece,
  Review,
  Summary,
  TreeNode,
  VariantDescription,
} from "./native.js";
export { type PdnRecord, readPdn } from "./records.js";
export { type Exploration, explore, puzzles, review } from "./study.js";

/** The presets' names. */
export const VARIANTS: readonly string[] = Object.freeze(presets());

/** The computer's levels, from the weakest. */
export const LEVELS: readonly string[] = Object.freeze(levels());
