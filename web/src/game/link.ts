// A game in the fragment of an address, which no server sees. Every later page must open the links of this one.

import { Game, type GameJson, type Outcome } from "lautapelit";
import { Session, type View } from "lautapelit/unstable";

import { say, words } from "../words.ts";
import { impliedEnd } from "./implied-end.ts";

const UNFINISHED = "none";

/** What a chat or a sentence leaves after a link. No field ends so. */
const TRAILING = /[\s.,;:!?)\]}>'"*»”’…]+$/;

export function writeLink(json: GameJson, { ply, isExplained }: Pick<View, "ply" | "isExplained">): string {
  const fields = new URLSearchParams({ game: json.variant });
  if (json.start !== new Game(json.variant).fen()) fields.set("start", json.start);
  if (json.moves.length > 0) fields.set("moves", json.moves.join(" "));
  if (json.play_on) fields.set("play-on", "yes");
  if (json.result?.reason !== impliedEnd(json)?.reason) {
    fields.set("end", json.result?.reason ?? UNFINISHED);
    if (json.result?.winner) fields.set("winner", json.result.winner);
  }
  if (!isExplained) fields.set("reason", "unknown");
  if (ply < json.moves.length) fields.set("ply", String(ply));
  return `#${fields.toString()}`;
}

export function readLink(fragment: string): Session {
  const fields = new URLSearchParams(
    [...new URLSearchParams(fragment.slice(1))].map(([name, value]) => [name, value.replace(TRAILING, "")]),
  );
  const ply = /^\d{1,6}$/.test(fields.get("ply") ?? "") ? Number(fields.get("ply")) : undefined;
  return Session.ofLink(gameOf(fields).toJSON(), fields.get("reason") !== "unknown", ply, words);
}

function gameOf(fields: URLSearchParams): Game {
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
