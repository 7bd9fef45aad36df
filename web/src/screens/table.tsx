// The screen on which a game is played.

import { type Color, describeVariant } from "lautapelit";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Board } from "../board/board.tsx";
import { layoutOf } from "../board/layout.ts";
import { sceneOf } from "../board/scene.ts";
import { type Change, useComputer } from "../game/computer.ts";
import { useHint } from "../game/hint.ts";
import * as matches from "../game/match.ts";
import { commentsOf, nameOf } from "../game/record.ts";
import { explain, say, words } from "../words.ts";
import { FileActions, PlayActions } from "./actions.tsx";
import { Moves } from "./moves.tsx";
import { Seat } from "./seat.tsx";

interface Props {
  match: matches.Match;
  change: Change;
  onMenu: () => void;
  onFail: (message: string) => void;
  opener: ComponentChildren;
}

export function Table({ match, change, onMenu, onFail, opener }: Props) {
  const { game: json, players, bottom, steps, viewing, record } = match;
  const variant = useMemo(() => describeVariant(json.variant, words.language), [json.variant]);
  const layout = useMemo(() => layoutOf(variant, bottom), [variant, bottom]);
  const game = useMemo(() => matches.shownGame(match), [json, viewing]);
  const comments = useMemo(() => commentsOf(match), [json, record]);
  const ply = viewing ?? json.moves.length;

  const turn = viewing === null && !json.result ? matches.turnOf(game, steps) : null;
  const level = turn && players[game.turn] !== matches.HUMAN ? players[game.turn] : undefined;
  const isOurs = turn !== null && level === undefined;

  const engineFailed = (error: unknown) => onFail(say.engineFailed(explain(error)));
  useComputer(match, level, change, engineFailed);
  const [found, askHint] = useHint(json, engineFailed);
  const hint = isOurs ? found : null;
  const scene = sceneOf(variant, game, turn, isOurs);
  if (hint && hint !== "sought") scene.marks.hint = hint.path;

  // A refusal stands until the match changes.
  const [refused, setRefused] = useState<{ match: matches.Match; text: string } | null>(null);
  const refusal = refused?.match === match ? refused.text : null;
  function touch(square: string) {
    try {
      if (level !== undefined) throw new Error(words.notYourTurn());
      if (!isOurs) throw new Error(viewing === null ? words.gameIsOver() : say.returnFirst);
      const touched = matches.touch(match, square);
      change(() => touched);
    } catch (error) {
      setRefused({ match, text: explain(error) });
    }
  }

  function headline(): string {
    if (viewing !== null) return words.lookingBack(String(viewing), String(json.moves.length));
    return words.outcome(game) ?? words.toMove(game.turn);
  }

  function advice(): string {
    if (!turn) return "";
    if (!isOurs) return words.thinking();
    return hint === "sought" ? words.seekingHint() : hint ? words.hint(hint.move) : words.prompt(turn);
  }

  // A man that has been put down, and waits for his mill's victim, is no longer in the hand.
  const placed = scene.pieces.length > game.pieces().length ? 1 : 0;
  const seat = (side: Color) => (
    <Seat
      side={side}
      player={players[side]}
      name={nameOf(record, side)}
      inHand={game.inHand(side) - (side === game.turn ? placed : 0)}
      isToMove={turn !== null && side === game.turn}
      onSeat={(player) => change((now) => matches.seat(now, side, player))}
    />
  );
  const isOwn = (square: string) => scene.pieces.some((piece) => piece.square === square && piece.color === game.turn);

  return (
    <main class="table">
      <header>
        <h1>
          {variant.title} {variant.name !== variant.preset && <small>{words.houseRules()}</small>}
        </h1>
        <button class={json.result ? "primary" : undefined} onClick={onMenu}>
          {say.newGame}
        </button>
      </header>
      <div class="field">
        {seat(matches.other(bottom))}
        <Board
          layout={layout}
          scene={scene}
          onTouch={touch}
          onStepBack={() => isOurs && change(matches.stepBack)}
          canDrag={(square) => isOurs && isOwn(square)}
        />
        {seat(bottom)}
      </div>
      <div class="panel">
        <div class={json.result && viewing === null ? "status over" : "status"}>
          <div role="status">
            {ply > 0 && <span class="unseen">{`${words.lastMove()}: ${json.moves[ply - 1] ?? ""}. `}</span>}
            <strong>{headline()}</strong>
            <p class={refusal === null ? undefined : "refusal"}>{refusal ?? advice()}</p>
          </div>
          {viewing !== null && <button onClick={() => change(matches.playFromHere)}>{say.playFromHere}</button>}
        </div>
        <PlayActions match={match} variant={variant} change={change} onHint={isOurs ? askHint : undefined} />
        <Moves game={json} ply={ply} comments={comments} onView={(to) => change((now) => matches.view(now, to))} />
        <FileActions match={match} variant={variant} opener={opener} onFail={onFail} />
      </div>
    </main>
  );
}
