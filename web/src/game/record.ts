// A match to and from PDN.

import { type Color, Game, type GameJson, type PdnRecord, readPdn } from "lautapelit";
import { playerTag, withGame } from "lautapelit/unstable";

import { explain, say, words } from "../words.ts";
import { HUMAN, type Match, matchOf, OPPONENTS, sharedPlies, SIDES, view } from "./match.ts";

/** A file is read at once, and a larger one would hold the page still for long. */
const MOST_MIB = 16;

const TAGS = { white: "White", black: "Black" };

export type Games = ReturnType<typeof readPdn>;

/** Throws unless the file has a game that can be read. */
export async function readFile(file: File): Promise<Games> {
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(say.tooLarge(MOST_MIB));
  const games = readPdn(new Uint8Array(await file.arrayBuffer()));
  if (games.records.length === 0) throw new Error(games.errors[0] ? explain(games.errors[0]) : words.noGames());
  return games;
}

function playerOf(record: PdnRecord, side: Color): string | undefined {
  return [HUMAN, ...OPPONENTS].find((player) => playerTag(player) === record.tag(TAGS[side]));
}

/** The name of the person whom a record has on that side. */
export function nameOf(record: PdnRecord | null, side: Color): string | undefined {
  const name = record && playerOf(record, side) === undefined ? record.tag(TAGS[side]) : undefined;
  return name === "" || name === "?" ? undefined : name;
}

/** The record at its start. If it was saved here, the computer has its side again. */
export function matchOfRecord(record: PdnRecord): Match {
  const players = { white: playerOf(record, "white") ?? HUMAN, black: playerOf(record, "black") ?? HUMAN };
  const match = matchOf(record.game());
  const people = SIDES.filter((side) => players[side] === HUMAN);
  const bottom = people.includes(match.bottom) ? match.bottom : (people[0] ?? match.bottom);
  return view({ ...match, players, bottom, record }, 0);
}

/** The comments after each number of plies, for as long as the game follows its record. */
export function commentsOf({ record, game }: Pick<Match, "record" | "game">): string[][] {
  return record?.comments().slice(0, sharedPlies(game, record.game().toJSON()) + 1) ?? [];
}

/** An opened record is written whole, with its variations, unless its game has been changed. */
export function writePdn({ record, game: json, players }: Match): string {
  const unnamed = SIDES.filter((side) => nameOf(record, side) === undefined);
  const tags = Object.fromEntries(unnamed.map((side) => [TAGS[side], playerTag(players[side])]));
  const game = Game.fromJSON(json);
  if (record === null) return game.pdn(tags);
  return asRecorded(record.game().toJSON()) === asRecorded(json) ? record.pdn() : withGame(record, game).pdn(tags);
}

/** What a record states of its game. The rest follows from the draw rules, which differ between releases. */
const asRecorded = ({ variant, start, moves, result }: GameJson) =>
  JSON.stringify([variant, start, moves, result ? [result.winner] : []]);
