// A game in the fragment of an address, which no server sees. Every later page must open the links of this one.

import { Game, type GameJson, type Outcome } from "lautapelit";

import { say } from "../words.ts";
import { impliedEnd } from "./implied-end.ts";

const UNFINISHED = "none";

export function writeLink(json: GameJson): string {
  const fields = new URLSearchParams({ game: json.variant });
  if (json.start !== new Game(json.variant).fen()) fields.set("start", json.start);
  if (json.moves.length > 0) fields.set("moves", json.moves.join(" "));
  if (json.play_on) fields.set("play-on", "yes");
  if (json.result?.reason !== impliedEnd(json)?.reason) {
    fields.set("end", json.result?.reason ?? UNFINISHED);
    if (json.result?.winner) fields.set("winner", json.result.winner);
  }
  return `#${fields.toString()}`;
}

export function readLink(fragment: string): Game {
  const fields = new URLSearchParams(fragment.slice(1));
  const [variant, reason] = [fields.get("game"), fields.get("end")];
  if (variant === null) throw new Error(say.notAGame);
  const game = new Game(variant, fields.get("start") ?? undefined);
  const moves = fields.get("moves")?.match(/\S+/g) ?? [];
  const json: GameJson = { variant, start: game.fen(), moves, play_on: fields.get("play-on") === "yes" };
  // `fromJSON` checks everything, but only this names a wrong move in the player's language.
  const implied = impliedEnd(json);
  if (reason === null) return Game.fromJSON({ ...json, result: implied });
  const winner = fields.get("winner") as Outcome["winner"];
  return Game.fromJSON({ ...json, result: reason === UNFINISHED ? null : { reason, winner } });
}
