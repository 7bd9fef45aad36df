// Reviews, puzzles and the explorer.

import { type Game, withGame } from "./game.js";
import * as native from "./native.js";
import type { Continuation, Criteria, Language, Limits, Review } from "./native.js";
import { PdnRecord, withRecord } from "./records.js";

/** Finds the mistakes of a game, and writes them into a copy of it. The limits are those of a first look at each position. */
export function review(record: PdnRecord, options?: Limits & { language?: Language }): Review & { record: PdnRecord } {
  const [found, annotated] = withRecord(record, (record) => native.review(record, options));
  return { ...found, record: new PdnRecord(annotated) };
}

/** The positions of a game in which only one move wins or saves it, each with its solution as the main line. */
export function puzzles(record: PdnRecord, limits?: Limits): PdnRecord[] {
  return withRecord(record, (record) => native.puzzles(record, limits)).map((puzzle) => new PdnRecord(puzzle));
}

/** The games that reached a position. */
export interface Exploration extends Omit<Continuation, "move"> {
  /** The commonest first. */
  moves: Continuation[];
  /** Each game, and after how many plies it got there. */
  matches: { record: PdnRecord; ply: number }[];
}

/** What was played in the position of `game`, by any order of moves. */
export function explore(records: Iterable<PdnRecord>, game: Game, criteria?: Criteria): Exploration {
  const explorer = withGame(game, (game) => new native.Explorer(game, criteria));
  try {
    const matches = [];
    for (const record of records) {
      const ply = withRecord(record, (record) => explorer.add(record));
      if (ply !== undefined) matches.push({ record, ply });
    }
    const [{ games, white, draws, black }, ...moves] = explorer.counts();
    return { games, white, draws, black, moves, matches };
  } finally {
    explorer.free();
  }
}
