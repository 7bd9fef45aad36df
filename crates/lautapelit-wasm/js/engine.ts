// Perft, the search and its levels. Each runs on the calling thread.

import { type Game, withGame } from "./game.js";
import { Held, Kind, Slot } from "./held.js";
import * as native from "./native.js";
import type { Analysis, Limits } from "./native.js";
import { fetchWeights } from "./weights.js";

/** So many engines keep their tables, and as many computers. An older one goes on with an empty table. */
const MOST_TABLES = 32;

/** Counts the move sequences of exactly `depth` plies from a game's position. */
export function perft(game: Game, depth: number, options?: { backend?: "simd128" | "scalar" }): bigint {
  return withGame(game, (game) => native.perft(game, depth, options));
}

/** Searches for the best move until the first of the limits. With none, it takes a second. */
export function search(game: Game, limits?: Limits): Analysis {
  return withGame(game, (game) => native.search(game, limits));
}

const ENGINES = new Kind<native.Engine>(MOST_TABLES, () => () => new native.Engine());

/** The strongest player here. Keep one for a whole game, since its table lasts from move to move. */
export class Engine extends Held {
  /** @internal */
  readonly slot = new Slot(ENGINES, new native.Engine());

  /**
   * The best `lines` moves, from the best. It ends at the first of its limits, or once `stop` gives `true`. That is
   * called every few microseconds. With neither, it takes a second.
   */
  analyse(game: Game, limits?: Limits & { lines?: number }, stop?: () => boolean): Analysis[] {
    return withGame(game, (game) => this.slot.use((engine) => engine.analyse(game, limits, stop)));
  }

  /** Forgets all that it has found, as before a new game. */
  clear(): void {
    this.slot.use((engine) => engine.clear());
  }
}

const COMPUTERS = new Kind<native.Computer>(MOST_TABLES, (computer) => {
  const [level, seed] = [computer.level(), computer.seed()];
  return () => new native.Computer(level, { seed });
});

/**
 * A computer opponent at one of `LEVELS`. Keep one for a whole game, since the top levels build on their earlier
 * searches. With a seed, the same calls give the same moves.
 */
export class Computer extends Held {
  /** @internal */
  readonly slot: Slot<native.Computer>;

  constructor(level: string, options?: { seed?: number }) {
    super();
    this.slot = new Slot(COMPUTERS, new native.Computer(level, options));
  }

  /** Its move in a game's position. */
  choose(game: Game): string {
    return withGame(game, (game) => this.slot.use((computer) => computer.choose(game)));
  }
}

/** The move of a new `Computer`. The same game and seed give the same move. */
export function chooseMove(game: Game, level: string, options?: { seed?: number }): string {
  const computer = new native.Computer(level, options);
  try {
    return withGame(game, (game) => computer.choose(game));
  } finally {
    computer.free();
  }
}

/**
 * Downloads what a `Computer` needs for this level in this game's variant, if anything. An `Engine`, `review` and
 * `puzzles` need what `"master"` does. Node needs no such call.
 */
export async function loadLevel(game: Game, level: string): Promise<void> {
  const preset = withGame(game, (game) => native.missingWeights(game.variant, level));
  if (preset !== undefined) await fetchWeights(preset);
}
