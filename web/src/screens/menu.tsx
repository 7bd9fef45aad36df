// The first screen.

import { type Color, Game } from "lautapelit";
import { usualOpponent } from "lautapelit/unstable";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { firstSide, HUMAN, type Match, matchOf, OPPONENTS, other, seat, SIDES } from "../game/match.ts";
import { capitalized, say, words } from "../words.ts";
import { Variants } from "./variants.tsx";

interface Props {
  /** The match that was played last, whose choices are offered again. */
  latest: Match | null;
  onStart: (match: Match) => void;
  onResume: () => void;
  opener: ComponentChildren;
}

interface ChoiceProps<T> {
  legend: string;
  options: { value: T; title: string; note: string }[];
  chosen: T;
  onChoose: (value: T) => void;
}

function Choice<T extends string>({ legend, options, chosen, onChoose }: ChoiceProps<T>) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices" data-count={options.length}>
        {options.map(({ value, title }) => (
          <label class="option">
            <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
            {title}
          </label>
        ))}
      </div>
      <small>{capitalized(options.find(({ value }) => value === chosen)?.note ?? "")}</small>
    </fieldset>
  );
}

const PLAYERS = [
  ...OPPONENTS.map((value) => ({ value, title: capitalized(words.level(value)), note: words.strength(value) })),
  { value: HUMAN, title: words.anotherPerson(), note: words.takingTurns() },
];

export function Menu({ latest, onStart, onResume, opener }: Props) {
  const computer = latest && SIDES.find((side) => latest.players[side] !== HUMAN);
  const [variant, setVariant] = useState(latest?.game.variant ?? "tammi");
  const [opponent, setOpponent] = useState(latest?.players[computer ?? "black"] ?? usualOpponent());
  const [chosenSide, setSide] = useState<Color | null>(null);
  const first = firstSide(variant);
  const side = chosenSide ?? first;

  function start() {
    const match = matchOf(new Game(variant));
    onStart(opponent === HUMAN ? match : { ...seat(match, other(side), opponent), bottom: side });
  }

  const sides = SIDES.map((value) => ({
    value,
    title: words.side(value),
    note: value === first ? words.youStart() : words.itStarts(),
  }));
  return (
    <main class="menu">
      <header>
        <h1>Lautapelit</h1>
        <p>{say.tagline}</p>
      </header>
      {latest && (
        <button class="resume" onClick={onResume}>
          {say.resume}
        </button>
      )}
      <Variants chosen={variant} onChoose={setVariant} />
      <Choice legend={words.whichOpponent()} options={PLAYERS} chosen={opponent} onChoose={setOpponent} />
      {opponent !== HUMAN && <Choice legend={words.whichSide()} options={sides} chosen={side} onChoose={setSide} />}
      <footer>
        <button class="primary" onClick={start}>
          {say.play}
        </button>
        {opener}
      </footer>
    </main>
  );
}
