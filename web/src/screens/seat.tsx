// One side's place at the table: who plays it, and the men in its hand.

import type { Color } from "lautapelit";

import { HUMAN, OPPONENTS } from "../game/match.ts";
import { capitalized, say, words } from "../words.ts";

interface Props {
  side: Color;
  player: string;
  /** The person's name in an opened record. */
  name: string | undefined;
  inHand: number;
  isToMove: boolean;
  onSeat: (player: string) => void;
}

export function Seat({ side, player, name, inHand, isToMove, onSeat }: Props) {
  return (
    <div class={`seat ${side} ${isToMove ? "to-move" : ""}`}>
      <span class="man" />
      <select aria-label={words.side(side)} value={player} onChange={(event) => onSeat(event.currentTarget.value)}>
        <option value={HUMAN}>{name ?? words.side(side)}</option>
        {OPPONENTS.map((level) => (
          <option value={level}>{capitalized(words.player(level))}</option>
        ))}
      </select>
      {inHand > 0 && (
        <span class="hand" role="img" aria-label={`${words.side(side)}: ${say.inHand(inHand)}`}>
          {Array.from({ length: inHand }, () => (
            <span class="man" />
          ))}
          <b>{inHand}</b>
        </span>
      )}
    </div>
  );
}
