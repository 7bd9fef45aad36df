import assert from "node:assert/strict";
import { test } from "node:test";

import { explore, Game, puzzles, readPdn, review } from "lautapelit";

const BLAME = '[GameType "20"] 1. 32-28 18-23 2. 37-32 {Oops.} 23-29 3. 34x23 17-22 4. 28x17 19x26 *';
const CLUB = `[White "Aino Mäkelä"] [Black "Eino"] [GameType "25"] 1. c3-d4 b6-a5 2. g3-h4 h6-g5 1-0

[White "Eino"] [Black "MAKELA, A."] [GameType "25"] 1. g3-h4 b6-a5 2. c3-d4 f6-e5 1-0`;

test("a review marks the blunder, and writes it into the record", () => {
  const found = review(readPdn(BLAME).records[0], { depth: 4, language: "fi" });
  const blunders = found.marks.filter(({ mark }) => mark === "??");
  assert.deepEqual(
    blunders.map(({ ply, move }) => [ply, move]),
    [[3, "37-32"]],
  );
  assert.match(blunders[0].why, /yhdistelmän/);
  assert.match(found.record.pdn(), /37-32\?\? \{Oops\.\}/);
  assert.throws(() => review(found.record, { language: "sv" }), /en or fi/);
});

test("a puzzle names its goal", () => {
  const [game] = readPdn('[GameType "21"] [FEN "W:W31,27,19:B17,12,5"] 1. 27-23 *').records;
  assert.equal(puzzles(game, { depth: 8 })[0].tag("Problem"), "win");
});

test("the explorer finds transpositions and players", () => {
  const [{ records }, game] = [readPdn(CLUB), new Game("russian")];
  assert.deepEqual(
    explore(records, game, { player: "makela", result: "loss" }).matches.map(({ record }) => records.indexOf(record)),
    [1],
  );
  for (const move of ["c3-d4", "b6-a5", "g3-h4"]) game.push(move);
  const { games, white, moves, matches } = explore(records, game);
  assert.deepEqual([games, white, matches.map(({ ply }) => ply)], [2, 2, [3, 3]]);
  assert.deepEqual(moves[0], { move: "h6-g5", games: 1, white: 1, draws: 0, black: 0 });
  assert.ok(records.every((record) => record.matches("eino mäkelä")));
});
