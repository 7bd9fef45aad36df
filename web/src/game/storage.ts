// The match in the browser's storage. Every later page must open what this one stores.

import { Game, type GameJson, LEVELS } from "lautapelit";
import { restoreRecord } from "lautapelit/unstable";

import { say } from "../words.ts";
import { HUMAN, type Match, SIDES, turnOf, view } from "./match.ts";

const KEY = "lautapelit";
const VERSION = 1;

interface Stored {
  version: number;
  game: GameJson;
  players: Match["players"];
  bottom: Match["bottom"];
  steps: Match["steps"];
  viewing: Match["viewing"];
  pdn: string | null;
}

/** A tab reloads its own game, and a new tab goes on with the latest of any. Even naming a storage may throw. */
const stores = () => [sessionStorage, localStorage];

/** Says whether the browser took it. */
export function store({ game, players, bottom, steps, viewing, record }: Match): boolean {
  try {
    const stored: Stored = { version: VERSION, game, players, bottom, steps, viewing, pdn: record?.pdn() ?? null };
    for (const storage of stores()) storage.setItem(KEY, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

function storedText(): string | undefined {
  try {
    return stores().flatMap((storage) => storage.getItem(KEY) ?? [])[0];
  } catch {
    return undefined;
  }
}

function parse(text: string): Stored {
  try {
    const stored = JSON.parse(text) as Stored;
    const isSound =
      stored.version === VERSION &&
      SIDES.every((side) => [HUMAN, ...LEVELS].includes(stored.players[side])) &&
      SIDES.includes(stored.bottom) &&
      Array.isArray(stored.steps) &&
      Number.isInteger(stored.viewing ?? 0);
    if (isSound) return stored;
  } catch {
    // What is not such an object at all gets the same message.
  }
  throw new Error(say.unknownSave);
}

/** Throws if something is stored that cannot be read. */
export function restore(): Match | null {
  const text = storedText();
  if (text === undefined) return null;
  const { game: json, players, bottom, steps, viewing, pdn } = parse(text);
  const game = Game.fromJSON(json);
  const record = pdn === null ? null : (restoreRecord(pdn, game) ?? null);
  // The computer begins its move anew.
  const begun = steps.length > 0 && players[game.turn] === HUMAN ? turnOf(game, steps) : null;
  const kept = begun && begun.nextSteps().length > 0 ? begun.steps() : [];
  const match = { game: game.toJSON(), players, bottom, steps: kept, viewing: null, record };
  return viewing === null ? match : view(match, viewing);
}
