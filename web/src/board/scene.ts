// What the board shows: its pieces, and the marks on its squares.

import type { Game, Piece, Turn, VariantDescription } from "lautapelit";

export type Mark = "movable" | "chosen" | "target" | "removable" | "taken" | "last" | "mill" | "hint";

export interface Scene {
  pieces: Piece[];
  marks: Partial<Record<Mark, readonly string[]>>;
  /** The lines that the moving man has just completed. */
  mills: string[][];
  /** The latest hop, so that its piece can be seen to make it. */
  hop: { from: string | undefined; to: string } | null;
}

/** `turn` is the move in the making, if there is one, and `guides` marks what may be touched next. */
export function sceneOf(variant: VariantDescription, game: Game, turn: Turn | null, guides: boolean): Scene {
  const pieces = (turn ?? game).pieces();
  const owner = (square: string) => pieces.find((piece) => piece.square === square)?.color;
  const [steps, last] = [turn?.steps() ?? [], game.lastMove()];
  const [mover, next] = [turn?.square(), (guides && turn?.nextSteps()) || []];

  // Until a piece has left its square or the hand, the move to show is still the last one.
  const hasBegun = steps.length > 1 || pieces.length > game.pieces().length;
  const [path, to, taken] = hasBegun ? [steps, mover, turn?.captures()] : [last?.path, last?.to, last?.captures];
  const trail = to === undefined || path === undefined ? [] : path.slice(0, path.lastIndexOf(to) + 1);
  const mills =
    to === undefined
      ? []
      : variant.lines.filter((line) => line.includes(to) && line.every((point) => owner(point) === owner(to)));

  // In draughts a piece may land where its victim still shows. Only in morris is a man touched to remove him.
  const isTarget = (square: string) => variant.family === "draughts" || owner(square) === undefined;
  const marks = {
    movable: steps.length === 0 ? next.filter((square) => owner(square) === game.turn) : [],
    chosen: mover === undefined ? [] : [mover],
    target: next.filter((square) => (steps.length === 0 ? owner(square) === undefined : isTarget(square))),
    removable: steps.length === 0 ? [] : next.filter((square) => !isTarget(square)),
    taken: taken?.filter((square) => square !== to) ?? [],
    last: trail,
    mill: mills.flat(),
  };
  return { pieces, marks, mills, hop: to === undefined ? null : { from: trail.at(-2), to } };
}
