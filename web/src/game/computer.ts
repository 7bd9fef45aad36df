// The computer's turn, at a pace that a person can follow.

import { useEffect, useState } from "preact/hooks";

import { engine } from "./engine.ts";
import type { Sitting } from "./sitting.ts";

const BEFORE_MOVE_MS = 450;
const BETWEEN_STEPS_MS = 380;
const BETWEEN_TRIES_MS = 3000;

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** While the computer is to move, thinks and then touches its squares one by one. It says whether its last try failed. */
export function useComputer(sitting: Sitting): boolean {
  const [failedAt, setFailedAt] = useState<string>();
  const { session, view } = sitting;
  useEffect(() => {
    let isWanted = view.computerMoves;
    // An effect is cleaned up a moment after the change that ends it, so each step checks for itself.
    const isDue = () => isWanted && sitting.session === session && sitting.view.moment === view.moment;
    const play = async () => {
      sitting.act((session) => session.startTurn());
      const [path] = await Promise.all([engine.ask("move", session.save()), wait(BEFORE_MOVE_MS)]);
      setFailedAt(undefined);
      for (const [count, square] of path.entries()) {
        if (count > 0) await wait(count === 1 ? BETWEEN_STEPS_MS / 2 : BETWEEN_STEPS_MS);
        if (isDue()) sitting.act((session) => session.step(square));
      }
    };
    const insist = async () => {
      while (isDue()) {
        await play().catch(() => {
          setFailedAt(view.moment);
          return wait(BETWEEN_TRIES_MS);
        });
      }
    };
    void insist();
    return () => {
      isWanted = false;
    };
  }, [session, view.moment]);
  return failedAt === view.moment && view.computerMoves;
}
