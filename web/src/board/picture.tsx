// The board as it looks. Touching it is the job of `board.tsx`.

import type { Picture as Scene } from "lautapelit/unstable";

import { type Cell, FRAME, type Layout } from "./layout.ts";
import { PiecePicture, type Point } from "./piece.tsx";
import { type Mark, marked } from "./scene.ts";

interface Props {
  layout: Layout;
  scene: Scene;
  /** Where the chosen piece is being dragged. */
  held?: Point | null;
}

const centre = ({ x, y }: Point) => ({ cx: x + 0.5, cy: y + 0.5 });
const CROSS = "m-.11 -.11 .22 .22m0 -.22 -.22 .22";

/** Letters and numbers round the board. A numbered square has its number in its middle, on any piece there. */
function Coordinates({ layout: { edges, cells, variant }, scene }: Props) {
  const outside = FRAME / 2;
  const texts = edges
    ? [
        ...edges.files.map((text, x) => ({ text, x: x + 0.5, y: variant.size + outside, kind: "" })),
        ...edges.ranks.map((text, y) => ({ text, x: -outside, y: y + 0.5, kind: "" })),
      ]
    : cells
        .filter((cell) => cell.isPlayed)
        .map(({ name, x, y }) => {
          const piece = scene.pieces.find(({ square }) => square === name);
          return {
            text: name,
            x: x + 0.5,
            y: y + (piece?.king ? 0.63 : 0.5),
            kind: piece?.color ?? (marked(scene, "last").includes(name) ? "white" : ""),
          };
        });
  return (
    <g class={edges ? "coordinates" : "coordinates numbers"}>
      {texts.map(({ text, x, y, kind }) => (
        // Browsers draw very small type badly, even when it is scaled up.
        <text key={text} class={kind} transform={`translate(${x} ${y}) scale(0.01)`}>
          {text}
        </text>
      ))}
    </g>
  );
}

export function Picture({ layout, scene, held }: Props) {
  const { size, family, lines } = layout.variant;
  const isMorris = family === "morris";
  // Smaller pieces leave room for the lines.
  const radius = isMorris ? 0.35 : 0.39;
  const [from, to] = [scene.trail.at(-2), scene.trail.at(-1)];
  const cellsOf = (squares: readonly string[] = []) => squares.flatMap((square) => layout.cell(square) ?? []);
  const is = (mark: Mark, square: string) => marked(scene, mark).includes(square);
  const rings = (mark: Mark, r: number) =>
    cellsOf(marked(scene, mark)).map((cell, index) => <circle key={index} class={mark} {...centre(cell)} r={r} />);
  const line = (kind: string) => (squares: readonly string[]) => (
    <polyline
      class={kind}
      points={cellsOf(squares)
        .flatMap((cell) => Object.values(centre(cell)))
        .join()}
    />
  );
  const tile = (kind: string) => (cell: Cell) => <rect class={kind} x={cell.x} y={cell.y} width="1" height="1" />;
  const played = layout.cells.filter((cell) => cell.isPlayed);
  const whole = size + 2 * FRAME;

  // The piece that moves is drawn last, so that it passes over the others.
  const height = (square: string) => Number(square === to) + 2 * Number(is("chosen", square));
  const pieces = scene.pieces.toSorted((one, another) => height(one.square) - height(another.square));

  return (
    <svg
      class={`picture ${family} ${layout.edges ? "" : "numbered"}`}
      viewBox={`${-FRAME} ${-FRAME} ${whole} ${whole}`}
      aria-hidden="true"
    >
      <rect class="frame" x={-FRAME} y={-FRAME} width={whole} height={whole} rx="0.18" />
      <rect class="field" width={size} height={size} />
      {lines.map(line("line"))}
      {isMorris ? played.map((cell) => <circle class="point" {...centre(cell)} r="0.1" />) : played.map(tile("dark"))}
      {isMorris ? rings("last", 0.45) : cellsOf(marked(scene, "last")).map(tile("last"))}
      {scene.mills.map(line("mill"))}
      <g>{rings("mill", radius + 0.06)}</g>
      <g>{rings("movable", radius + 0.04)}</g>
      <g>{rings("chosen", radius + 0.08)}</g>
      <g>
        {pieces.flatMap((piece) =>
          cellsOf([piece.square]).map((cell) => (
            <PiecePicture
              key={`${piece.square} ${piece.color}`}
              piece={piece}
              at={held && is("chosen", piece.square) ? held : cell}
              from={piece.square === to ? layout.cell(from) : undefined}
              radius={radius}
              isTaken={is("taken", piece.square)}
            />
          )),
        )}
      </g>
      <g>{rings("target", layout.edges ? 0.14 : 0.3)}</g>
      <Coordinates layout={layout} scene={scene} />
      {cellsOf(marked(scene, "taken")).map(({ x, y }) => (
        <path class="taken" d={`M${x + 0.5} ${y + 0.5}${CROSS}`} />
      ))}
      <g>{rings("removable", radius + 0.06)}</g>
      <g>{rings("hint", radius + 0.07)}</g>
    </svg>
  );
}
