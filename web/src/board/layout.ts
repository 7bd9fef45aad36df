// Where the squares lie on the screen. A square is one unit wide, and the origin is the board's top left corner.

import type { Color, VariantDescription } from "lautapelit";

/** The frame around the squares, which has the coordinates. */
export const FRAME = 0.36;

export interface Cell {
  name: string;
  x: number;
  y: number;
  /** False for a light square, which is there to be passed by the arrow keys and to explain itself. */
  isPlayed: boolean;
}

export interface Layout {
  variant: VariantDescription;
  /** In reading order. */
  cells: Cell[];
  cell: (name: string | undefined) => Cell | undefined;
  /** The letters from the left and the numbers from the top. There are none if the squares are numbered. */
  edges: { files: string[]; ranks: string[] } | null;
}

const letter = (file: number) => String.fromCharCode("a".charCodeAt(0) + file);

export function layoutOf(variant: VariantDescription, bottom: Color): Layout {
  const across = [...Array(variant.size).keys()];
  const [files, ranks] = bottom === "white" ? [across, across.toReversed()] : [across.toReversed(), across];
  const cells = ranks.flatMap((rank, y) =>
    files.flatMap((file, x) => {
      const name = variant.squares.find((square) => square.file === file && square.rank === rank)?.name;
      if (name === undefined && variant.family === "morris") return [];
      return { name: name ?? `${letter(file)}${rank + 1}`, x, y, isPlayed: name !== undefined };
    }),
  );
  const byName = new Map<string | undefined, Cell>(cells.map((cell) => [cell.name, cell]));
  const isNumbered = variant.squares.every(({ name }) => /^\d+$/.test(name));
  const edges = isNumbered ? null : { files: files.map(letter), ranks: ranks.map((rank) => String(rank + 1)) };
  return { variant, cells, cell: (name) => byName.get(name), edges };
}

/** The nearest cell straight ahead. */
export function neighbor({ cells }: Layout, from: Cell, [dx, dy]: readonly [number, number]): Cell | undefined {
  const ahead = cells.filter(({ x, y }) => Math.sign(x - from.x) === dx && Math.sign(y - from.y) === dy);
  return dx + dy > 0 ? ahead[0] : ahead.at(-1);
}
