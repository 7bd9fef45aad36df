import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { chooseMove, Computer, Engine, Game, LEVELS, loadLevel, perft, search, VARIANTS } from "lautapelit";

test("perft gives the published counts on both back ends", () => {
  for (const backend of [undefined, "simd128", "scalar"]) {
    assert.equal(perft(new Game("tammi"), 6, { backend }), 37_986n);
    assert.equal(perft(new Game("international"), 5, { backend }), 27_117n);
    assert.equal(perft(new Game("myllari"), 4, { backend }), 255_024n);
  }
});

test("a search finds the win", () => {
  const { move, score, winIn, line } = search(new Game("tammi", "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6"), { depth: 7 });
  assert.deepEqual([move, score, winIn], ["h8-d4", 29_995, 5]);
  assert.deepEqual(line, ["h8-d4", "b6-c5", "d4xa7", "a5-b4", "a3xc5"]);
});

test("a search ends at each limit", () => {
  const game = new Game();
  assert.equal(search(game, { nodes: 500 }).nodes, 500);
  assert.equal(search(game, { depth: 3 }).depth, 3);
  for (const limits of [{ milliseconds: 0 }, { milliseconds: 20, depth: 128 }, undefined]) {
    assert.ok(game.legalMoves().includes(search(game, limits).move));
  }
});

test("a seed decides a level's move in every variant", () => {
  for (const game of VARIANTS.map((variant) => new Game(variant))) {
    const move = chooseMove(game, LEVELS[0], { seed: 7 });
    assert.ok(game.legalMoves().includes(move));
    assert.equal(chooseMove(game, LEVELS[0], { seed: 7 }), move);
  }
  assert.ok(new Set(Array.from({ length: 40 }, () => chooseMove(new Game(), LEVELS[0]))).size > 1);
});

test("the master finds its weights in Node, with or without loadLevel", async () => {
  for (const variant of ["tammi", "english", "international", "myllari", "morris", "poddavki"]) {
    const game = new Game(variant);
    if (variant === "tammi") await loadLevel(game, "master");
    assert.ok(game.legalMoves().includes(chooseMove(game, "master")));
  }
  await assert.rejects(loadLevel(new Game(), "grandmaster"), { name: "InputError" });
});

test("one computer plays on from variant to variant", () => {
  const computer = new Computer("master", { seed: 5 });
  for (const game of [new Game("tammi"), new Game("myllari")]) {
    assert.equal(computer.choose(game), chooseMove(game, "master", { seed: 5 }));
  }
});

test("the engine gives several lines, and stops when it is told to", () => {
  const [game, engine] = [new Game(), new Engine()];
  const lines = engine.analyse(game, { depth: 5, lines: 3 });
  assert.equal(new Set(lines.map((found) => found.move)).size, 3);
  let asked = 0;
  assert.ok(game.legalMoves().includes(engine.analyse(game, { depth: 128 }, () => ++asked > 20)[0].move));
  assert.throws(() => engine.analyse(game, {}, () => assert.fail("mine")), /mine/);
  assert.throws(() => engine.analyse(game, {}, 5), { name: "InputError", message: /function/ });
});

test("a seed and a limit on nodes give the moves that they give in Rust", () => {
  const rows = readFileSync(new URL("../../lautapelit-search/tests/same-moves.tsv", import.meta.url), "utf8");
  for (const [variant, level, engine, score] of rows
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"))) {
    const [found] = new Engine().analyse(new Game(variant), { nodes: 20_000 });
    assert.deepEqual([chooseMove(new Game(variant), "master", { seed: 5 }), found.move], [level, engine]);
    assert.equal(found.score, Number(score));
  }
});

test("the master wins a small ending by the shortest way", () => {
  const [game, computer] = [new Game("tammi", "W:WKa1,Kb2,Kc3:BKa3"), new Computer("master")];
  while (game.outcome() === null) game.push(computer.choose(game));
  assert.deepEqual([game.outcome().winner, game.moves().length], ["white", 25]);
});

for (const [call, message] of [
  [() => perft(new Game(), -1), /depth must be a whole number from 0 to 128/],
  [() => perft(new Game(), 1.5), /whole number/],
  [() => perft(new Game(), 1, { backend: "avx2" }), /avx2/],
  [() => search(new Game(), { milliseconds: NaN }), /milliseconds must be/],
  [() => search(new Game(), { time: 100 }), /"time": unknown option; choose one of depth, nodes, milliseconds/],
  [() => search(new Game(), 5), /bad options/],
  [() => search(new Game("tammi", "W:W:Bh8")), /over/],
  [() => chooseMove(new Game(), "grandmaster"), /one of beginner, /],
]) {
  test(`bad input names its cause: ${message}`, () => assert.throws(call, { name: "InputError", message }));
}
