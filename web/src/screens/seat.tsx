// One side's place at the table: who plays it, and the men in its hand.

import type { Color } from "lautapelit";
import type { Seat as SeatView } from "lautapelit/unstable";
import { useState } from "preact/hooks";

import { capitalized, say, words } from "../words.ts";
import { HUMAN, OPPONENTS } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";

interface Props {
  side: Color;
  seat: SeatView;
  isFar: boolean;
  isToMove: boolean;
  onSeat: (player: string) => void;
}

/** It opens a dialog, since one stray key on a `select` would hand the side over. */
export function Seat({ side, seat: { player, name, inHand }, isFar, isToMove, onSeat }: Props) {
  const [isChoosing, setChoosing] = useState(false);
  const title = player === HUMAN ? (name ?? words.side(side)) : capitalized(words.player(player));
  function choose(value: string) {
    setChoosing(false);
    onSeat(value);
  }
  return (
    <div class={`seat ${side} ${isFar ? "far" : "near"} ${isToMove ? "to-move" : ""}`}>
      <span class="man" />
      <button
        class="player"
        aria-label={`${words.side(side)}: ${name ?? words.player(player)}`}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        {title}
      </button>
      {inHand > 0 && (
        <span class="hand" role="img" aria-label={`${words.side(side)}: ${say.inHand(inHand)}`}>
          {Array.from({ length: inHand }, () => (
            <span class="man" />
          ))}
          <b>{inHand}</b>
        </span>
      )}
      {isChoosing && (
        <Dialog title={say.whoPlays(words.side(side))} onClose={() => setChoosing(false)}>
          <div class="choices">
            {[{ value: HUMAN, title: say.person }, ...OPPONENTS].map(({ value, title }) => (
              <button aria-pressed={value === player} onClick={() => choose(value)}>
                {title}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
