// The moves with their variations, and stepping through them.

import type { MoveEntry, View } from "lautapelit/unstable";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { say, words } from "../words.ts";

export const numbered = ({ number, isFirst, text }: MoveEntry): string =>
  `${number}.${isFirst ? "" : ".."}\u00a0${text}`;

const STEPS = {
  first: "M7 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M17 5v14M6 5l7 7-7 7",
};

interface Props {
  view: View;
  onGo: (node: number) => void;
}

export function Steps({ view, onGo, onCommand }: Props & { onCommand: (command: string) => void }) {
  return (
    <>
      <nav class="steps" data-repeats>
        {Object.entries(STEPS).map(([command, icon]) => {
          const [word, meaning] = words.command(command);
          // A button that became `disabled` under the keyboard's hand would lose the focus.
          return (
            <button
              aria-label={word}
              title={meaning}
              aria-disabled={!view.commands.includes(command)}
              onClick={() => onCommand(command)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
            </button>
          );
        })}
      </nav>
      {view.choices.length > 0 && (
        <div class="actions" role="group" aria-label={say.otherMoves}>
          {view.choices.map((move) => (
            <button onClick={() => onGo(move.node)}>{numbered(move)}</button>
          ))}
        </div>
      )}
    </>
  );
}

/** A row has one numbered move of the main line, or a run of a variation's moves. */
function rowsOf(moves: MoveEntry[]): [MoveEntry, ...MoveEntry[]][] {
  const rows: [MoveEntry, ...MoveEntry[]][] = [];
  for (const move of moves) {
    const row = rows.at(-1);
    const goesOn = move.depth > 0 ? !move.opens : row?.length === 1 && row[0].isFirst && !move.isFirst;
    if (row?.[0].depth === move.depth && goesOn) row.push(move);
    else rows.push([move]);
  }
  return rows;
}

export function Moves({ view: { moves, moment }, onGo }: Props) {
  const list = useRef<HTMLElement>(null);
  // `scrollIntoView` would scroll the page too, and take the board out of sight on a phone.
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [moment, moves.length]);

  const entry = (move: MoveEntry, text = move.text) => (
    <button
      class={move.hasComment ? "commented" : undefined}
      aria-current={move.isShown || undefined}
      tabIndex={-1}
      onClick={() => onGo(move.node)}
    >
      {text}
    </button>
  );
  return (
    <section ref={list} class="moves" aria-label={words.movesHeading()}>
      {moves.length === 0 && <p>{words.noMovesYet()}</p>}
      <ol>
        {rowsOf(moves).map(([first, ...rest]) => (
          <Fragment key={first.node}>
            {first.depth === 0 ? (
              <li class="main" data-number={first.number}>
                {!first.isFirst && <span />}
                {[first, ...rest].map((move) => entry(move))}
              </li>
            ) : (
              <li class="variation" style={{ marginLeft: `${Math.min(first.depth, 4) * 0.7}rem` }}>
                {entry(first, numbered(first))}
                {rest.map((move) => entry(move, move.isFirst ? numbered(move) : move.text))}
              </li>
            )}
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
