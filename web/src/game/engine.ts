// Asks the engine's thread for moves.

import type { Answer, Question, Thought } from "./worker.ts";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Why the thread did not start. */
const failure = new Promise<Answer>((resolve) => {
  worker.addEventListener("error", (event) => {
    resolve({ error: event.message || "Worker" });
  });
});

/** Every level ends within its count of positions, so a thought that is no longer wanted can be left to finish. */
export async function think(question: Question): Promise<Thought> {
  const { port1: ours, port2: theirs } = new MessageChannel();
  const reply = new Promise<Answer>((resolve) => {
    ours.onmessage = ({ data }: MessageEvent<Answer>) => {
      resolve(data);
    };
  });
  worker.postMessage(question, [theirs]);
  const answer = await Promise.race([reply, failure]);
  ours.close();
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}
