import type { Piece } from "lautapelit";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Point {
  x: number;
  y: number;
}

interface Props {
  piece: Piece;
  at: Point;
  /** Where it slides in from as it first appears. */
  from: Point | undefined;
  radius: number;
  isTaken: boolean;
}

const SLIDE = { duration: 190, easing: "ease-out" };
const CROWN = "M-.42 .26 -.52 -.26 -.22 -.02 0 -.42 .22 -.02 .52 -.26 .42 .26Z";

export function PiecePicture({ piece, at, from, radius, isTaken }: Props) {
  const element = useRef<SVGGElement>(null);
  const transform = ({ x, y }: Point) => `translate(${x + 0.5}px, ${y + 0.5}px) scale(${radius})`;
  useLayoutEffect(() => {
    if (from === undefined || matchMedia("(prefers-reduced-motion)").matches) return;
    element.current?.animate({ transform: [transform(from), transform(at)] }, SLIDE);
  }, []);
  return (
    <g ref={element} class={`piece ${piece.color} ${isTaken ? "fading" : ""}`} style={{ transform: transform(at) }}>
      <circle class="shadow" cy="0.14" r="1.03" />
      <circle class="rim" cy="0.05" r="1" />
      <circle class="face" cy="-0.04" r="0.97" />
      <circle class="groove" cy="-0.04" r="0.72" />
      {piece.king ? <path class="crown" d={CROWN} /> : <circle class="groove" cy="-0.04" r="0.42" />}
    </g>
  );
}
