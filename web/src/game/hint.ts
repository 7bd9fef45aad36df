// A suggested move.

import { type GameJson, LEVELS } from "lautapelit";
import { useState } from "preact/hooks";

import { think } from "./engine.ts";
import type { Thought } from "./worker.ts";

const STRONGEST = LEVELS.at(-1) ?? "";

/** The hint for this very game, which is `"sought"` until it is found, and a way to ask for one. */
export function useHint(game: GameJson, fail: (error: unknown) => void): [Thought | "sought" | null, () => void] {
  const [hint, setHint] = useState<{ game: GameJson; thought: Thought | "sought" } | null>(null);
  const ask = () => {
    setHint({ game, thought: "sought" });
    think({ game, level: STRONGEST }).then((thought) => {
      setHint((asked) => (asked?.game === game ? { game, thought } : asked));
    }, fail);
  };
  return [hint?.game === game ? hint.thought : null, ask];
}
