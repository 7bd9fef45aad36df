import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { describeVariant, Game, readPdn, Turn, VARIANTS } from "lautapelit";

function after(variant, moves, fen) {
  const game = new Game(variant, fen);
  for (const move of moves.split(" ")) game.push(move);
  return game;
}

for (const variant of [...VARIANTS, "mylläri,men=6,flying=yes"]) {
  test(`a game of ${variant} is played by touches, ends, reads back and unwinds`, () => {
    const game = new Game(variant);
    const squares = describeVariant(variant).squares.map(({ name }) => name);
    let seed = 1;
    while (game.outcome() === null) {
      const turn = new Turn(game);
      let move;
      while (move === undefined) {
        const next = turn.nextSteps();
        seed = (seed * 48271) % 2147483647;
        move = turn.touch(next[seed % next.length]);
        assert.ok(turn.pieces().every(({ square }) => squares.includes(square)));
      }
      assert.ok(game.legalMoves().includes(move));
      game.push(move);
      assert.equal(game.lastMove().text, move);
    }
    assert.deepEqual(game.legalMoves(), []);
    assert.deepEqual(Game.fromJSON(JSON.parse(JSON.stringify(game))).toJSON(), game.toJSON());
    assert.deepEqual(readPdn(game.pdn()).records[0].game().toJSON(), game.toJSON());
    const moves = game.moves();
    assert.deepEqual(moves.map(() => game.pop()).reverse(), moves);
    assert.equal(game.fen(), new Game(variant).fen());
  });
}

test("a capture goes jump by jump", () => {
  const game = new Game("tammi", "W:Wb6:Bc7,g5");
  const turn = new Turn(game);
  assert.deepEqual([turn.touch("b6"), turn.touch("d8")], [undefined, undefined]);
  assert.deepEqual([turn.square(), turn.captures(), turn.nextSteps()], ["d8", ["c7"], ["h4"]]);
  assert.deepEqual(
    turn.pieces().filter(({ color }) => color === "white"),
    [{ square: "d8", color: "white", king: true }],
  );
  assert.throws(() => turn.touch("e7"), { name: "InputError", rule: "no-such-jump" });
  assert.equal(turn.stepBack(), "d8");
  turn.touch("d8");
  game.push(turn.touch("h4"));
  const { captures, ...rest } = game.lastMove();
  assert.deepEqual(captures.sort(), ["c7", "g5"]);
  assert.deepEqual(rest, { text: "b6xd8xh4", path: ["b6", "d8", "h4"], from: "b6", to: "h4", crowns: true });
});

test("a man that only passes the far row is shown there as a man", () => {
  const turn = new Turn(new Game("international", "W:W12:B8,9"));
  for (const square of ["12", "3"]) turn.touch(square);
  assert.deepEqual(
    turn.pieces().find(({ color }) => color === "white"),
    { square: "3", color: "white", king: false },
  );
});

test("an illegal move names its rule in both languages, and changes nothing", () => {
  const game = after("tammi", "c3-d4 f6-e5");
  assert.throws(() => game.push("a3-b4"), {
    rule: "capture-compulsory",
    messages: {
      en: "a3-b4 is illegal: a capture is compulsory (d4xf6)",
      fi: "a3-b4 ei käy: lyönti on pakollinen (d4xf6)",
    },
  });
  assert.equal(game.moves().length, 2);
});

test("a declared end can be withdrawn, and a copy is played apart", () => {
  const game = after("myllari", "d2");
  const copy = game.copy();
  game.resign("black");
  copy.agreeDraw();
  assert.deepEqual(game.outcome(), { winner: "white", reason: "resignation" });
  assert.deepEqual(copy.outcome(), { winner: null, reason: "agreement" });
  assert.deepEqual([game.reopen(), game.reopen(), game.turn, game.inHand("white")], [true, false, "black", 8]);
});

test("a game draws itself, and a variant tells its board and rules", () => {
  assert.match(new Game().svg(), /^<svg/);
  assert.notEqual(new Game().svg({ flipped: true }), new Game().svg());
  const { family, squares, lines, title } = describeVariant("twelve", "fi-FI");
  assert.deepEqual([family, squares.length, lines.length, title], ["morris", 24, 20, "12 nappulan mylläri"]);
});

// Add lines to this file, and change none.
test("the games that every release has stored still open", () => {
  for (const line of readFileSync(new URL("golden/games.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")) {
    const { json, fen } = JSON.parse(line);
    const game = Game.fromJSON(json);
    assert.deepEqual([game.fen(), game.moves(), game.outcome()], [fen, json.moves, json.result]);
  }
});

for (const [call, message] of [
  [() => new Game("chess"), /unknown variant; choose one of tammi, /],
  [() => new Game("tammi", "W:Wa2:Bh8"), /a2 is a light square/],
  [() => new Game(5), /bad variant/],
  [() => new Game().push("x".repeat(10_000)), /^x{64}… is not a move/],
  [() => new Game().push(5), /expected a string/],
  [() => new Game().resign("red"), /white or black/],
  [() => new Game().svg({ flip: true }), /"flip": unknown option; choose one of flipped/],
  [() => Game.fromJSON({ ...new Game().toJSON(), moves: ["c3-c4"] }), /ply 1/],
  [() => Game.fromJSON(null), /bad game/],
  [() => new Turn(new Game("tammi", "W:W:Bh8")), /over/],
  [() => new Turn(new Game()).touch("a2"), /light square/],
  [() => new Turn({}), /expected instance of Game/],
]) {
  test(`bad input names its cause: ${message}`, () => assert.throws(call, { message }));
}
