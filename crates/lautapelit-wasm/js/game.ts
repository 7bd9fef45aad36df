// A game with its history, and a move made click by click.

import { checked, Held, Kind, Slot } from "./held.js";
import * as native from "./native.js";
import type { Color, GameJson, MoveDetails, Outcome, Piece } from "./native.js";

const GAMES = new Kind<native.Game>(1024, (game) => {
  const json = game.toJSON();
  return () => native.Game.fromJSON(json);
});

/** @internal */
export const withGame = <T>(game: Game, work: (native: native.Game) => T): T =>
  checked(game, Game, "Game").slot.use(work);

/** @internal The constructor takes one of these in place of a variant. */
export const gameOf = (game: native.Game): Game => new Game(game as unknown as string);

/** A game of any variant, under all its draw rules. Moves and squares are texts, as the variant writes them. */
export class Game extends Held {
  /** @internal */
  readonly slot: Slot<native.Game>;

  /** The variant is a name from `VARIANTS` and any house rules, such as `"myllari,flying=yes"`. The default is tammi. */
  constructor(variant?: string, fen?: string) {
    super();
    const given: unknown = variant;
    this.slot = new Slot(GAMES, given instanceof native.Game ? given : new native.Game(variant, fen));
  }

  /** Replays what `toJSON` gave, in this release or any earlier one. */
  static fromJSON(json: GameJson): Game {
    return gameOf(native.Game.fromJSON(json));
  }

  /** The game as a plain object, the same that the Rust library stores with serde. */
  toJSON(): GameJson {
    return this.slot.use((game) => game.toJSON());
  }

  /** The preset's name, and any house rules. */
  get variant(): string {
    return this.slot.use((game) => game.variant);
  }

  /** The side to move. */
  get turn(): Color {
    return this.slot.use((game) => game.turn);
  }

  /** The moves that can be played now. A finished game has none. */
  legalMoves(): string[] {
    return this.slot.use((game) => game.legalMoves());
  }

  /** The moves so far. */
  moves(): string[] {
    return this.slot.use((game) => game.moves());
  }

  /** The squares of the last move, if there is one. */
  lastMove(): MoveDetails | null {
    return this.slot.use((game) => game.lastMove());
  }

  /** Plays a move. An illegal one throws an `InputError` with its rule, and changes nothing. */
  push(text: string): void {
    this.slot.use((game) => game.push(text));
  }

  /** Takes back the last move, with any resignation or agreement after it, and returns the move. */
  pop(): string | undefined {
    return this.slot.use((game) => game.pop());
  }

  /** Ends the game as a loss for that side. */
  resign(color: Color): void {
    this.slot.use((game) => game.resign(color));
  }

  /** Ends the game as a draw. */
  agreeDraw(): void {
    this.slot.use((game) => game.agreeDraw());
  }

  /** Withdraws a resignation or another end that people declared, and says whether there was one. */
  reopen(): boolean {
    return this.slot.use((game) => game.reopen());
  }

  /** The winner and the reason, or `null` while the game goes on. */
  outcome(): Outcome | null {
    return this.slot.use((game) => game.outcome());
  }

  /** The position as text. */
  fen(): string {
    return this.slot.use((game) => game.fen());
  }

  /** The pieces on the board. */
  pieces(): Piece[] {
    return this.slot.use((game) => game.pieces());
  }

  /** The men that a side has yet to place. */
  inHand(color: Color): number {
    return this.slot.use((game) => game.inHand(color));
  }

  /** The game as PDN, with any tags such as `{ White: "Aino" }`. */
  pdn(tags?: Record<string, string>): string {
    return this.slot.use((game) => game.pdn(tags));
  }

  /** A picture of the position, with the last move marked. */
  svg(options?: { flipped?: boolean }): string {
    return this.slot.use((game) => game.svg(options));
  }

  /** The same game, to be played apart from this one. */
  copy(): Game {
    return gameOf(this.slot.use((game) => game.copy()));
  }
}

const TURNS = new Kind<native.Turn>(1024, (turn) => {
  const [[variant, fen], steps] = [turn.start(), turn.steps()];
  return () => {
    const woken = withGame(new Game(variant, fen), (game) => new native.Turn(game));
    for (const square of steps) woken.touch(square);
    return woken;
  };
});

/** A move made one square at a time: the piece, each square that it lands on, and any man to remove. */
export class Turn extends Held {
  /** @internal */
  readonly slot: Slot<native.Turn>;

  /** The next turn of a game that is not over. It does not change the game: push the move that it gives. */
  constructor(game: Game) {
    super();
    this.slot = new Slot(
      TURNS,
      withGame(game, (game) => new native.Turn(game)),
    );
  }

  /** The steps so far. */
  steps(): string[] {
    return this.slot.use((turn) => turn.steps());
  }

  /** The squares that lead on toward a legal move. */
  nextSteps(): string[] {
    return this.slot.use((turn) => turn.nextSteps());
  }

  /** Where the moving piece stands now, once there is one. */
  square(): string | undefined {
    return this.slot.use((turn) => turn.square());
  }

  /** The enemy pieces that have been jumped or removed so far. */
  captures(): string[] {
    return this.slot.use((turn) => turn.captures());
  }

  /** The pieces as far as the move has come. Those in `captures()` are still among them. */
  pieces(): Piece[] {
    return this.slot.use((turn) => turn.pieces());
  }

  /**
   * Takes a step, and returns the move if that made it whole. A wrong square throws an `InputError` with the rule. While
   * a piece is only picked up, touching it puts it down, and touching another picks that up instead.
   */
  touch(square: string): string | undefined {
    return this.slot.use((turn) => turn.touch(square));
  }

  /** Takes back the last step, and returns its square. */
  stepBack(): string | undefined {
    return this.slot.use((turn) => turn.stepBack());
  }
}
