// A game with its players, and what a player can do to it. A change gives a new match.

import { type Color, describeVariant, Game, type GameJson, LEVELS, type PdnRecord, Turn } from "lautapelit";

export const HUMAN = "human";
export const SIDES: readonly Color[] = ["white", "black"];

/** The page has no endgame tables, and without them the perfect level only repeats the one before it. */
export const OPPONENTS = LEVELS.filter((level) => level !== "perfect");

export interface Match {
  readonly game: GameJson;
  /** `HUMAN` or a level. */
  readonly players: Readonly<Record<Color, string>>;
  /** The side that is nearest to the viewer. */
  readonly bottom: Color;
  /** The squares touched so far in a move that is not yet whole. */
  readonly steps: readonly string[];
  /** How many plies are shown while the player looks back. */
  readonly viewing: number | null;
  /** The record that the game was opened from. */
  readonly record: PdnRecord | null;
}

export const other = (side: Color): Color => (side === "white" ? "black" : "white");

export const firstSide = (variant: string): Color => describeVariant(variant).first;

/** A match between two people. */
export function matchOf(game: Game): Match {
  const players = { white: HUMAN, black: HUMAN };
  return { game: game.toJSON(), players, bottom: firstSide(game.variant), steps: [], viewing: null, record: null };
}

/** The game as far as it is shown. */
export function shownGame({ game: json, viewing }: Match): Game {
  const game = Game.fromJSON(json);
  for (let ply = json.moves.length; ply > (viewing ?? ply); ply--) game.pop();
  return game;
}

export function turnOf(game: Game, steps: readonly string[]): Turn {
  const turn = new Turn(game);
  for (const square of steps) turn.touch(square);
  return turn;
}

const withGame = (match: Match, game: Game): Match => ({ ...match, game: game.toJSON(), steps: [], viewing: null });

/** Throws an `InputError` with the rule, if the square is a wrong one. */
export function touch(match: Match, square: string): Match {
  const game = Game.fromJSON(match.game);
  const turn = turnOf(game, match.steps);
  const move = turn.touch(square);
  if (move === undefined) return { ...match, steps: turn.steps() };
  game.push(move);
  return withGame(match, game);
}

export const stepBack = (match: Match): Match => ({ ...match, steps: match.steps.slice(0, -1) });

/** Withdraws half a move or a resignation, or else goes back to a person's last turn. `null` if there is none. */
export function undo(match: Match): Match | null {
  const game = Game.fromJSON(match.game);
  const isHuman = (side: Color) => match.players[side] === HUMAN;
  if ((match.steps.length > 1 && isHuman(game.turn)) || game.reopen()) return withGame(match, game);
  while (game.pop() !== undefined) {
    if (isHuman(game.turn)) return withGame(match, game);
  }
  return null;
}

/** The person to move, or else the one who waits for the computer. Nobody resigns a game that is over. */
export function resigner(match: Match): Color | undefined {
  if (match.game.result) return undefined;
  const { turn } = Game.fromJSON(match.game);
  return [turn, other(turn)].find((side) => match.players[side] === HUMAN);
}

export function resign(match: Match, side: Color): Match {
  const game = Game.fromJSON(match.game);
  game.resign(side);
  return withGame(match, game);
}

export function view(match: Match, ply: number): Match {
  const viewing = ply < match.game.moves.length ? Math.max(ply, 0) : null;
  return viewing === match.viewing ? match : { ...match, steps: [], viewing };
}

export const playFromHere = (match: Match): Match => withGame(match, shownGame(match));

export const flip = (match: Match): Match => ({ ...match, bottom: other(match.bottom) });

export function seat(match: Match, side: Color, player: string): Match {
  return { ...match, steps: [], players: { ...match.players, [side]: player } };
}

/** How many moves two games have in common from their start. */
export function sharedPlies(one: GameJson, another: GameJson): number {
  if (one.variant !== another.variant || one.start !== another.start) return 0;
  const parting = one.moves.findIndex((move, ply) => move !== another.moves[ply]);
  return parting < 0 ? one.moves.length : parting;
}
