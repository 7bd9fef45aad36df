// The computer's turn, at a pace that a person can follow.

import { useEffect } from "preact/hooks";

import { think } from "./engine.ts";
import { type Match, touch } from "./match.ts";

const BEFORE_MOVE_MS = 450;
const BETWEEN_STEPS_MS = 380;

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export type Change = (change: (match: Match) => Match) => void;

/** While there is a `level` to move, thinks and then touches the squares of its move one by one. */
export function useComputer(match: Match, level: string | undefined, change: Change, fail: (error: unknown) => void) {
  const { game, players } = match;
  useEffect(() => {
    if (level === undefined) return;
    let isWanted = true;
    // An effect is cleaned up a moment after the change that ends it, so each step checks for itself.
    const step = (square: string, count: number) => (now: Match) => {
      const isDue = now.game === game && now.players === players && now.viewing === null && now.steps.length === count;
      return isDue ? touch(now, square) : now;
    };
    const play = async () => {
      const [{ path }] = await Promise.all([think({ game, level }), wait(BEFORE_MOVE_MS)]);
      for (const [count, square] of path.entries()) {
        if (count > 0) await wait(count === 1 ? BETWEEN_STEPS_MS / 2 : BETWEEN_STEPS_MS);
        if (isWanted) change(step(square, count));
      }
    };
    play().catch(fail);
    return () => {
      isWanted = false;
    };
  }, [game, players, level]);
}
