// The engine's thread.

import type { Computer, GameJson } from "lautapelit";

export interface Question {
  game: GameJson;
  level: string;
}

export interface Thought {
  move: string;
  /** The squares to touch. */
  path: string[];
}

export type Answer = Thought | { error: string };

/** One for each level, kept from move to move. */
const computers = new Map<string, Computer>();

async function think({ game: json, level }: Question): Promise<Thought> {
  // A static import would wait for the WebAssembly before the listener is there, and lose the first question.
  const { Computer, Game, loadLevel } = await import("lautapelit");
  const game = Game.fromJSON(json);
  await loadLevel(game, level);
  const computer = computers.get(level) ?? new Computer(level);
  computers.set(level, computer);
  const move = computer.choose(game);
  game.push(move);
  return { move, path: game.lastMove()?.path ?? [] };
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
  const answer = (answer: Answer) => port?.postMessage(answer);
  think(data).then(answer, (error: unknown) => answer({ error: String(error) }));
});
