// A few options, of which one is chosen.

import { LEVELS } from "lautapelit";

import { capitalized, words } from "../words.ts";

export const HUMAN = "human";
export const SIDES = ["white", "black"] as const;

/** The page has no endgame tables, and without them the perfect level only repeats the one before it. */
export const OPPONENTS = LEVELS.filter((level) => level !== "perfect").map((value) => ({
  value,
  title: capitalized(words.level(value)),
  note: words.strength(value),
}));

interface Props<T> {
  legend: string;
  options: { value: T; title: string; note?: string }[];
  chosen: T;
  onChoose: (value: T) => void;
}

export function Choice<T extends string>({ legend, options, chosen, onChoose }: Props<T>) {
  const note = options.find(({ value }) => value === chosen)?.note;
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices">
        {options.map(({ value, title }) => (
          <label class="option">
            <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
            {title}
          </label>
        ))}
      </div>
      {note && <small>{capitalized(note)}</small>}
    </fieldset>
  );
}
