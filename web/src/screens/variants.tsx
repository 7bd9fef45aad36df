// The choice of a game: the two of the box, and behind a fold every preset and house rule.

import { describeVariant, Game, VARIANTS } from "lautapelit";

import { layoutOf } from "../board/layout.ts";
import { Picture } from "../board/picture.tsx";
import { bare } from "../board/scene.ts";
import { capitalized, houseRules, say, words } from "../words.ts";

const PRESETS = VARIANTS.map((name) => describeVariant(name, words.language));

/** The games of the box, each with a position that looks like it. */
const FEATURED = [new Game("tammi"), new Game("myllari", "W:Wa7,d7,g7,c4,d2,f2:Bb6,d6,e5,e4,b2,g1:H2,3")].map(
  (game) => {
    const variant = describeVariant(game.variant, words.language);
    return {
      variant,
      picture: <Picture layout={layoutOf(variant, "white")} scene={bare(game.pieces())} />,
    };
  },
);

export function Variants({ chosen, onChoose }: { chosen: string; onChoose: (variant: string) => void }) {
  const { preset, title, summary } = describeVariant(chosen, words.language);
  const isFeatured = FEATURED.some(({ variant }) => variant.name === preset);
  const changes = houseRules(chosen);
  const choose = ({ currentTarget }: { currentTarget: { value: string } }) => onChoose(currentTarget.value);
  return (
    <fieldset>
      <legend>{words.whichGame()}</legend>
      <div class="cards">
        {FEATURED.map(({ variant, picture }) => (
          <label class="option">
            <input type="radio" name="game" value={variant.name} checked={variant.name === preset} onChange={choose} />
            {picture}
            <strong>{variant.title}</strong>
            <small>{capitalized(variant.summary)}</small>
          </label>
        ))}
      </div>
      {changes.length > 0 && (
        <div class="house-rules">
          <p>
            <strong>
              {title}, {words.houseRules().toLowerCase()}:
            </strong>{" "}
            {changes.join("; ")}
          </p>
          <button onClick={() => onChoose(preset)}>{say.resetRules}</button>
        </div>
      )}
      <details>
        <summary>
          {say.moreGames}
          {!isFeatured && <strong>: {title}</strong>}
        </summary>
        <select class="presets" aria-label={words.whichGame()} value={preset} onChange={choose}>
          {PRESETS.map((variant) => (
            <option value={variant.name}>{variant.title}</option>
          ))}
        </select>
        <small>{capitalized(summary)}</small>
        <h2>{words.houseRules()}</h2>
        {words.switches(chosen).map(({ label, changed, choices }) => (
          <label key={label} class={changed ? "switch changed" : "switch"}>
            <span>{label}</span>
            <select value={chosen} onChange={choose}>
              {choices.map((choice) => (
                <option value={choice.variant}>{choice.label}</option>
              ))}
            </select>
          </label>
        ))}
      </details>
    </fieldset>
  );
}
