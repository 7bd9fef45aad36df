// Asks the engine's thread.

import type { Stored } from "lautapelit/unstable";

import type { Answers, Reply } from "./worker.ts";

/** A thread that has failed is ended, and the next question starts another. */
export class Engine {
  #thread: { worker: Worker; failure: Promise<Reply> } | undefined;

  start(): { worker: Worker; failure: Promise<Reply> } {
    if (this.#thread) return this.#thread;
    const worker = new Worker(import.meta.env.DEV ? "src/game/worker.ts" : "worker.js", { type: "module" });
    const failure = new Promise<Reply>((resolve) => {
      worker.addEventListener("error", (event) => resolve({ error: event.message || "Worker" }));
    });
    return (this.#thread = { worker, failure });
  }

  stop(): void {
    this.#thread?.worker.dispatchEvent(new ErrorEvent("error"));
    this.#thread?.worker.terminate();
    this.#thread = undefined;
  }

  async ask<T extends keyof Answers>(
    topic: T,
    stored: Stored,
    progress?: (share: number) => void,
  ): Promise<Answers[T]> {
    const [thread, { port1: ours, port2: theirs }] = [this.start(), new MessageChannel()];
    const replied = new Promise<Reply>((resolve) => {
      ours.onmessage = ({ data }: MessageEvent<Reply>) =>
        "progress" in data ? progress?.(data.progress) : resolve(data);
    });
    thread.worker.postMessage({ topic, stored }, [theirs]);
    const reply = await Promise.race([replied, thread.failure]);
    ours.close();
    if ("answer" in reply) return reply.answer as Answers[T];
    if (this.#thread === thread) this.stop();
    throw new Error("error" in reply ? reply.error : "");
  }
}

/** For moves, hints and draws. Every level ends within its count of positions, so an unwanted thought is left to finish. */
export const engine = new Engine();
