import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Computer, Engine, Game, Turn, VARIANTS } from "lautapelit";

test("a loop that never awaits makes a million games in little memory", () => {
  const program = `import { Computer, Game, readPdn, Turn } from "lautapelit";
    for (let count = 0; count < 1e6; count++) {
      const game = new Game();
      if (count % 10 === 0) new Turn(game);
      if (count % 20 === 0) readPdn("1. c3-d4 *", { variant: "tammi" });
      if (count % 2000 === 0) new Computer("master").choose(new Game("tammi", "W:Wa1,c1,e1:Bb2,h8"));
    }
    console.log(process.memoryUsage().external);`;
  const options = { cwd: new URL(".", import.meta.url), encoding: "utf8" };
  const bytes = Number(
    execFileSync("node", ["--max-old-space-size=64", "--input-type=module", "-e", program], options),
  );
  assert.ok(bytes < 200e6, String(bytes));
});

test("an object goes on as it was, however many are made after it", () => {
  const games = VARIANTS.map((variant) => new Game(variant));
  const [twins, turn] = [games.map((game) => game.copy()), new Turn(new Game("tammi", "W:Wa1:Bb2,d4"))];
  for (const square of ["a1", "c3"]) turn.touch(square);
  for (let ply = 0; ply < 150; ply++) {
    for (const game of [...games, ...twins].filter((game) => game.outcome() === null))
      game.push(game.legalMoves().at(-(ply % 2)));
    for (const game of games) game.free();
  }
  const told = (game) => [game.toJSON(), game.legalMoves(), game.pop(), game.outcome(), game.fen()];
  assert.deepEqual(games.map(told), twins.map(told));
  turn.free();
  assert.equal(turn.touch("e5"), "a1xc3xe5");
  const computer = new Computer("easy", { seed: 3 });
  const move = computer.choose(new Game());
  computer.free();
  assert.equal(computer.choose(new Game()), move);
});

test("what a search is using stays awake", () => {
  const crowd = () => Array.from({ length: 1100 }, (_, count) => (count < 40 ? new Engine() : new Game())).length > 0;
  assert.equal(new Engine().analyse(new Game(), { depth: 20 }, crowd).length, 1);
});
