export type { InputError } from "./error.js";

export type Color = "white" | "black";

export type Language = "en" | "fi";

/** How a game ended. */
export interface Outcome {
  /** `null` in a draw. */
  winner: Color | null;
  /** A name such as `"no-pieces"`, `"repetition"` or `"resignation"`. */
  reason: string;
}

export interface Piece {
  square: string;
  color: Color;
  king: boolean;
}

export interface MoveDetails {
  text: string;
  /** The squares that a player touches to make it. */
  path: string[];
  /** `null` for a man from the hand. */
  from: string | null;
  to: string;
  /** The squares of the pieces that it captured or removed. */
  captures: string[];
  crowns: boolean;
}

export interface GameJson {
  variant: string;
  start: string;
  moves: string[];
  /** If it is left out, the moves decide. */
  result?: Outcome | null;
  /** Whether play may go past a draw by repetition or by a limit on moves. */
  play_on?: boolean;
}

export interface Limits {
  /** In plies, from 1 to 128. */
  depth?: number;
  nodes?: number;
  milliseconds?: number;
}

/** What a search found. */
export interface Analysis {
  move: string;
  /** In hundredths of a man, for the side to move. */
  score: number;
  /** The plies to a forced end: positive for a win, negative for a loss. */
  winIn: number | null;
  depth: number;
  nodes: number;
  /** The move, and the play that is expected to follow. */
  line: string[];
}

export interface VariantDescription {
  /** The preset's name and any house rules, as `Game.variant` has them. */
  name: string;
  preset: string;
  family: "draughts" | "morris";
  title: string;
  /** What sets the preset apart, in a few words. */
  summary: string;
  /** The rules, with the house rules worked in. */
  rules: { heading: string; text: string }[];
  first: Color;
  /** The files and the ranks of the board's grid. */
  size: number;
  /** The squares that are played on. File 0 and rank 0 meet at White's left hand. */
  squares: { name: string; file: number; rank: number }[];
  /** The lines of a morris board, each as its three points in order. */
  lines: string[][];
}

export interface HouseRule {
  label: string;
  changed: boolean;
  choices: { label: string; variant: string }[];
}
