// A game in the fragment of an address, which no server sees. Every later page must open the links of this one.

import { Game, type GameJson, type Outcome } from "lautapelit";

import { say } from "../words.ts";

export function writeLink(json: GameJson): string {
  const fields = new URLSearchParams({ game: json.variant });
  if (json.start !== new Game(json.variant).fen()) fields.set("start", json.start);
  if (json.moves.length > 0) fields.set("moves", json.moves.join(" "));
  if (json.play_on) fields.set("play-on", "yes");
  // The moves tell any end but one that people declared.
  if (json.result && Game.fromJSON(json).reopen()) {
    fields.set("end", json.result.reason);
    if (json.result.winner) fields.set("winner", json.result.winner);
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
  if (reason !== null) json.result = { reason, winner: fields.get("winner") as Outcome["winner"] };
  // `fromJSON` checks everything, but only `push` names a wrong move in the player's language.
  if (!json.play_on) for (const move of moves) game.push(move);
  return Game.fromJSON(json);
}
