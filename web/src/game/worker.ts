// The engine's thread.

import { Game, loadLevel } from "lautapelit";
import { type Stored, Thinker } from "lautapelit/unstable";

/** The answer to each topic: the squares of a move, whether a draw is taken, and a reviewed record. */
export interface Answers {
  move: string[];
  draw: boolean;
  review: string;
}

export interface Question {
  topic: keyof Answers;
  stored: Stored;
}

export type Reply = { answer: Answers[keyof Answers] } | { progress: number } | { error: string };

const thinker = new Thinker();

async function answer({ topic, stored }: Question, reply: (reply: Reply) => void): Promise<Answers[keyof Answers]> {
  if (topic === "draw") return thinker.acceptsDraw(stored);
  await loadLevel(new Game(stored.game.variant), topic === "review" ? "master" : thinker.level(stored));
  return topic === "move" ? thinker.think(stored) : thinker.review(stored, (progress) => reply({ progress }));
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
  const reply = (reply: Reply) => port?.postMessage(reply);
  answer(data, reply).then(
    (answer) => reply({ answer }),
    (error: unknown) => reply({ error: String(error) }),
  );
});
