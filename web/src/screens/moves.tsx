// The move list, and stepping through it.

import { Game, type GameJson } from "lautapelit";
import { useLayoutEffect, useRef } from "preact/hooks";

import { firstSide } from "../game/match.ts";
import { words } from "../words.ts";

interface Props {
  game: GameJson;
  /** How many plies are shown. */
  ply: number;
  comments: string[][];
  onView: (ply: number) => void;
}

export function Moves({ game: { variant, start, moves }, ply, comments, onView }: Props) {
  const list = useRef<HTMLDivElement>(null);
  // `scrollIntoView` would scroll the page too, and take the board out of sight on a phone.
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, moves.length]);

  const skipped = new Game(variant, start).turn === firstSide(variant) ? 0 : 1;
  const rows = [...Array(Math.ceil((moves.length + skipped) / 2)).keys()];
  const entry = (after: number) => (
    <button
      class={comments[after]?.length ? "commented" : undefined}
      aria-current={after === ply || undefined}
      tabIndex={-1}
      onClick={() => onView(after)}
    >
      {moves[after - 1]}
    </button>
  );
  const steps = [
    { command: "first", icon: "M7 5v14M18 5l-7 7 7 7", to: 0 },
    { command: "back", icon: "M15 5l-7 7 7 7", to: Math.max(ply - 1, 0) },
    { command: "next", icon: "M9 5l7 7-7 7", to: Math.min(ply + 1, moves.length) },
    { command: "last", icon: "M17 5v14M6 5l7 7-7 7", to: moves.length },
  ];
  return (
    <section class="moves" aria-label={words.movesHeading()}>
      <nav>
        {steps.map(({ command, icon, to }) => {
          const [word, meaning] = words.command(command);
          // A button that became `disabled` under the keyboard's hand would lose the focus.
          return (
            <button
              aria-label={word}
              title={meaning}
              aria-disabled={to === ply}
              onClick={() => to !== ply && onView(to)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
            </button>
          );
        })}
      </nav>
      {comments[ply]?.map((text) => (
        <blockquote>{text}</blockquote>
      ))}
      <div ref={list} class="list">
        {moves.length === 0 ? (
          <p>{words.noMovesYet()}</p>
        ) : (
          <ol>
            {rows.map((row) => (
              <li>
                {[2 * row + 1 - skipped, 2 * row + 2 - skipped].map((after) =>
                  after >= 1 && after <= moves.length ? entry(after) : <span />,
                )}
              </li>
            ))}
          </ol>
        )}
      </div>
    </section>
  );
}
