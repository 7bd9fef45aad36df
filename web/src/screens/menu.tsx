// The first screen.

import { type Color, describeVariant, Game } from "lautapelit";
import { Session, usualOpponent } from "lautapelit/unstable";
import type { ComponentChildren } from "preact";

import { say, words } from "../words.ts";
import { Choice, HUMAN, OPPONENTS, SIDES } from "./choice.tsx";
import { Heading } from "./heading.tsx";
import { Variants } from "./variants.tsx";

export interface Choices {
  variant: string;
  opponent: string;
  /** Until one is chosen, the person moves first. */
  side: Color | null;
}

const KEY = "lautapelit-menu";
const PLAYERS = [...OPPONENTS, { value: HUMAN, title: words.anotherPerson(), note: words.takingTurns() }];

export function storedChoices(): Choices {
  try {
    const { variant, opponent, side } = JSON.parse(localStorage.getItem(KEY) ?? "") as Choices;
    const isSound = PLAYERS.some(({ value }) => value === opponent) && [null, ...SIDES].includes(side);
    if (isSound) return { variant: describeVariant(variant).name, opponent, side };
  } catch {
    // The usual ones will do.
  }
  return { variant: "tammi", opponent: usualOpponent(), side: null };
}

export function storeChoices(choices: Choices): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // They then last as long as the tab.
  }
}

export function sessionOf({ opponent, side }: Choices, game: Game): Session {
  const [white, black] = SIDES.map((own) => (own === (side ?? game.turn) ? HUMAN : opponent));
  const session = new Session(game.toJSON(), white ?? HUMAN, black ?? HUMAN, words);
  if (opponent === HUMAN && describeVariant(game.variant).first === "black") session.execute("flip");
  return session;
}

export function Players({ choices, onChoose, first }: Pick<Props, "choices" | "onChoose"> & { first: Color }) {
  const sides = SIDES.map((value) => ({
    value,
    title: words.side(value),
    note: value === first ? words.youStart() : words.itStarts(),
  }));
  return (
    <>
      <Choice
        legend={words.whichOpponent()}
        options={PLAYERS}
        chosen={choices.opponent}
        onChoose={(opponent) => onChoose({ ...choices, opponent })}
      />
      {choices.opponent !== HUMAN && (
        <Choice
          legend={words.whichSide()}
          options={sides}
          chosen={choices.side ?? first}
          onChoose={(side) => onChoose({ ...choices, side })}
        />
      )}
    </>
  );
}

interface Props {
  choices: Choices;
  onChoose: (choices: Choices) => void;
  onStart: (session: Session) => void;
  onResume: (() => void) | undefined;
  onGo: (screen: "games" | "editor") => void;
  opener: ComponentChildren;
}

export function Menu({ choices, onChoose, onStart, onResume, onGo, opener }: Props) {
  return (
    <main class="menu">
      <header>
        <Heading>Lautapelit</Heading>
        <p>{say.tagline}</p>
      </header>
      <div class="actions">
        {onResume && (
          <button class="resume" onClick={onResume}>
            {say.resume}
          </button>
        )}
        <button onClick={() => onGo("games")}>{say.myGames}</button>
      </div>
      <Variants chosen={choices.variant} onChoose={(variant) => onChoose({ ...choices, variant })} />
      <Players choices={choices} onChoose={onChoose} first={describeVariant(choices.variant).first} />
      <button onClick={() => onGo("editor")}>{say.setUp}</button>
      <a href="./NOTICES.txt">{say.licences}</a>
      <footer>
        <button class="primary" onClick={() => onStart(sessionOf(choices, new Game(choices.variant)))}>
          {say.play}
        </button>
        {opener}
      </footer>
    </main>
  );
}
