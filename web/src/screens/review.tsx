// A finished game's scores as a graph, and its mistakes in words.

import type { ReviewView } from "lautapelit/unstable";
import { useEffect, useState } from "preact/hooks";

import { Engine } from "../game/engine.ts";
import type { Sitting } from "../game/sitting.ts";
import { say, words } from "../words.ts";
import { SIDES } from "./choice.tsx";
import { numbered } from "./moves.tsx";

/** The share that is done while a review runs, and a way to start one. It has its own thread, which ends with the screen. */
export function useReview(sitting: Sitting, onFail: () => void): [number | null, () => void] {
  const [progress, setProgress] = useState<number | null>(null);
  const isRunning = progress !== null;
  useEffect(() => {
    if (!isRunning) return;
    const engine = new Engine();
    let isWanted = true;
    void engine
      .ask("review", sitting.session.save(), setProgress)
      .then((text) => sitting.act((session) => session.takeReview(text)))
      .catch(() => isWanted && onFail())
      .finally(() => setProgress(null));
    return () => {
      isWanted = false;
      engine.stop();
    };
  }, [sitting, isRunning]);
  return [progress, () => setProgress((now) => now ?? 0)];
}

interface Props {
  review: ReviewView;
  shown: number | undefined;
  onGo: (node: number) => void;
  onTryAgain: (node: number) => void;
}

function Graph({ review: { scores, mistakes }, shown, onGo }: Omit<Props, "onTryAgain">) {
  // A lead of a few men nearly reaches the edge, and so does a forced win.
  const points = scores.map(([node, score], ply) => ({
    node,
    x: (100 * (ply + 1)) / scores.length,
    y: 50 - 45 * Math.tanh(score / 200),
  }));
  const at = (node: number | undefined) => points.filter((point) => point.node === node);
  function choose({ clientX, currentTarget }: { clientX: number; currentTarget: SVGSVGElement }) {
    const { x, width } = currentTarget.getBoundingClientRect();
    const point = points[Math.max(Math.round(((clientX - x) / width) * points.length) - 1, 0)];
    if (point) onGo(point.node);
  }
  return (
    <svg
      class="graph"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={say.graph}
      onClick={choose}
    >
      <polygon points={["0,100 0,50", ...points.map(({ x, y }) => `${x},${y}`), "100,100"].join(" ")} />
      <path class="level" d="M0 50H100" />
      {at(shown).map(({ x }) => (
        <path class="shown" d={`M${x} 0V100`} />
      ))}
      {mistakes.flatMap(({ move }) => at(move.node).map(({ x, y }) => <path class="mistake" d={`M${x} ${y}h0`} />))}
    </svg>
  );
}

export function Review({ review, shown, onGo, onTryAgain }: Props) {
  return (
    <section class="review" aria-label={say.review}>
      <Graph review={review} shown={shown} onGo={onGo} />
      <p>{SIDES.map((side) => `${words.side(side)}: ${review[side]}.`).join(" ")}</p>
      <ul class="rows">
        {review.mistakes.map(({ move, mark, why, better }) => (
          <li key={move.node}>
            <button class="row" onClick={() => onGo(move.node)}>
              <strong>{numbered(move) + mark}</strong> {why}. {say.better(better)}
            </button>
            <button onClick={() => onTryAgain(move.node)}>{say.tryAgain}</button>
          </li>
        ))}
      </ul>
    </section>
  );
}
