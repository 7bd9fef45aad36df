// The board that is played on: a button for each square, over the picture. It takes taps, drags and keys.

import type { Picture as Scene } from "lautapelit/unstable";
import { useRef, useState } from "preact/hooks";

import { say, words } from "../words.ts";
import { type Cell, FRAME, type Layout, neighbor } from "./layout.ts";
import { Picture } from "./picture.tsx";
import type { Point } from "./piece.tsx";
import { type Mark, marked } from "./scene.ts";

interface Props {
  layout: Layout;
  scene: Scene;
  onTouch: (square: string) => void;
  onStepBack: () => void;
  /** Whether a piece could be picked up from that square now. */
  canDrag: (square: string) => boolean;
}

const MARKS: [Mark, string][] = [
  ["movable", words.canMove()],
  ["chosen", words.chosen()],
  ["target", words.canGoHere()],
  ["removable", words.removable()],
  ["taken", words.taken()],
  ["last", words.lastMove()],
  ["mill", say.inMill],
  ["hint", words.theHint()],
];

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far, in squares, a finger may slip in a tap. */
const SLIP = 0.25;

function label({ name, isPlayed }: Cell, scene: Scene): string {
  const piece = scene.pieces.find(({ square }) => square === name);
  const content = piece ? say.piece(piece) : isPlayed ? say.empty : say.lightSquare;
  return [name, content, ...MARKS.filter(([mark]) => marked(scene, mark).includes(name)).map(([, text]) => text)].join(
    ", ",
  );
}

export function Board({ layout, scene, onTouch, onStepBack, canDrag }: Props) {
  const { size } = layout.variant;
  const squares = useRef<HTMLDivElement>(null);
  const press = useRef<{ cell: Cell; start: Point; isDrag: boolean } | null>(null);
  const [held, setHeld] = useState<Point | null>(null);
  const [dropped, setDropped] = useState<string | null>(null);
  const [focused, setFocused] = useState<string>();
  const cursor = layout.cell(focused ?? marked(scene, "movable")[0]) ?? layout.cells[0];
  const isChosen = (cell: Cell) => marked(scene, "chosen").includes(cell.name);

  /** The corner of a square whose middle is under the pointer. */
  function pointed({ clientX, clientY }: PointerEvent): Point {
    const box = squares.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: ((clientX - box.x) / box.width) * size - 0.5, y: ((clientY - box.y) / box.height) * size - 0.5 };
  }

  function drag(event: PointerEvent) {
    const [pressed, at] = [press.current, pointed(event)];
    if (!pressed || event.buttons === 0 || !event.isPrimary) return;
    if (!pressed.isDrag) {
      if (Math.hypot(at.x - pressed.start.x, at.y - pressed.start.y) < SLIP) return;
      pressed.isDrag = true;
      if (!isChosen(pressed.cell)) onTouch(pressed.cell.name);
    }
    setHeld(isChosen(pressed.cell) ? at : null);
  }

  function drop(event: PointerEvent) {
    const [pressed, at] = [press.current, pointed(event)];
    const under = layout.cells.find(({ x, y }) => x === Math.round(at.x) && y === Math.round(at.y));
    setHeld(null);
    if (!pressed?.isDrag || !isChosen(pressed.cell) || !under || under === pressed.cell) return;
    setDropped(under.name);
    onTouch(under.name);
  }

  function move(event: KeyboardEvent, from: Cell) {
    const direction = ARROWS[event.key];
    if (event.key === "Escape") onStepBack();
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = neighbor(layout, from, direction) ?? from;
    squares.current?.querySelectorAll("button")[layout.cells.indexOf(to)]?.focus();
  }

  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return (
    <div class="board">
      {/* A piece that was dragged to its square does not slide there again. */}
      <Picture layout={layout} scene={scene.trail.at(-1) === dropped ? { ...scene, trail: [] } : scene} held={held} />
      <div
        ref={squares}
        class="squares"
        role="group"
        aria-label={say.board}
        style={{ inset: percent(FRAME, size + 2 * FRAME), gridTemplate: `repeat(${size}, 1fr) / repeat(${size}, 1fr)` }}
      >
        {layout.cells.map((cell) => (
          <button
            key={cell.name}
            class={canDrag(cell.name) ? "draggable" : undefined}
            style={{ gridArea: `${cell.y + 1} / ${cell.x + 1}` }}
            tabIndex={cell === cursor ? 0 : -1}
            aria-label={label(cell, scene)}
            onFocus={() => setFocused(cell.name)}
            onKeyDown={(event) => move(event, cell)}
            onPointerDown={(event) => {
              const isGrip = event.button === 0 && canDrag(cell.name);
              press.current = isGrip ? { cell, start: pointed(event), isDrag: false } : null;
              if (isGrip) event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={drag}
            onPointerUp={drop}
            onPointerCancel={() => setHeld(null)}
            onClick={(event) => {
              // The end of a drag is a click too. One made by a key has no count.
              if (press.current?.isDrag && event.detail > 0) return;
              setDropped(null);
              onTouch(cell.name);
            }}
          />
        ))}
      </div>
    </div>
  );
}
