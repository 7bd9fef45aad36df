// A link states its game's end only where that differs from the end that its moves had under the first page's
// draws. So a link keeps its result when a preset's draws change.

import { describeVariant, Game, type GameJson, type Outcome } from "lautapelit";

/** The first page's draws, as house rules of today's presets. */
const FIRST_DRAWS: Record<string, Record<string, string>> = {
  czech: { "quiet-moves": "40" },
  spanish: { "quiet-moves": "40", endings: "no" },
  italian: { repetition: "3" },
  frisian: { repetition: "3" },
  frysk: { repetition: "3" },
};

/** Throws an `InputError` in the player's language if a move is wrong. */
export function impliedEnd({ variant, start, moves }: GameJson): Outcome | null {
  const { preset } = describeVariant(variant);
  const added = Object.entries(FIRST_DRAWS[preset] ?? {}).filter(([name]) => !variant.toLowerCase().includes(name));
  const first = [variant, ...added.map((rule) => rule.join("="))].join();
  const game = Game.fromJSON({ variant: first, start, moves: [], play_on: true });
  for (const move of moves) game.push(move);
  const end = game.outcome();
  // No switch takes back what has been added to the international endings.
  if (preset !== "international" || end?.reason !== "ending") return end;
  return hasLasted(game.copy(), 16, [4]) || hasLasted(game, 5, [2, 3]) ? end : null;
}

/** Whether both sides have had a king for so many moves, with one of these numbers of pieces on the board. */
function hasLasted(game: Game, moves: number, counts: number[]): boolean {
  for (let plies = 2 * moves; ; plies--) {
    const pieces = game.pieces();
    const crowned = new Set(pieces.filter(({ king }) => king).map(({ color }) => color));
    if (crowned.size < 2 || !counts.includes(pieces.length)) return false;
    if (plies === 0) return true;
    if (game.pop() === undefined) return false;
  }
}
