// The screen on which a game is played or studied.

import { type Color, describeVariant } from "lautapelit";
import type { Session, View } from "lautapelit/unstable";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Board } from "../board/board.tsx";
import { layoutOf } from "../board/layout.ts";
import { useComputer } from "../game/computer.ts";
import { engine } from "../game/engine.ts";
import type { FileItem } from "../game/library.ts";
import type { Route } from "../game/route.ts";
import type { Sitting } from "../game/sitting.ts";
import { explain, say, words } from "../words.ts";
import { FileActions, PlayActions } from "./actions.tsx";
import { Header } from "./heading.tsx";
import { Moves, Steps } from "./moves.tsx";
import { Review, useReview } from "./review.tsx";
import { Seat } from "./seat.tsx";

interface Props {
  sitting: Sitting;
  /** The file that the game is of. */
  file: FileItem | undefined;
  onGo: (route: Route) => void;
  onMenu: () => void;
  onFail: (error: unknown) => void;
  opener: ComponentChildren;
}

export function Table({ sitting, file, onGo, onMenu, onFail, opener }: Props) {
  const { view, source } = sitting;
  const variant = useMemo(() => describeVariant(view.variant, words.language), [view.variant]);
  const layout = useMemo(() => layoutOf(variant, view.bottom), [variant, view.bottom]);

  // What is said of one view ends with it.
  const [said, setSaid] = useState<{ view: View; text: string; isRefusal: boolean }>();
  const tell = (text: string, isRefusal: boolean) => setSaid({ view: sitting.view, text, isRefusal });
  function act(change: (session: Session) => void) {
    try {
      sitting.act(change);
    } catch (error) {
      tell(explain(error), true);
    }
  }
  const execute = (command: string) => act((session) => session.execute(command));
  const goTo = (node: number) => act((session) => session.goTo(node));

  async function ask(topic: "hint" | "draw") {
    const stored = sitting.session.save();
    const isCurrent = () => sitting.view.moment === view.moment;
    tell(topic === "hint" ? words.seekingHint() : say.offering, false);
    if (topic === "hint") {
      const path = await engine.ask("move", stored);
      if (isCurrent()) act((session) => session.showHint(path));
    } else {
      const isAccepted = await engine.ask("draw", stored);
      if (isCurrent()) act((session) => session.answerDraw(isAccepted));
    }
  }
  const engineFailed = () => tell(say.engineFailed, true);
  const hasComputerFailed = useComputer(sitting);
  const [progress, startReview] = useReview(sitting, engineFailed);

  const news = hasComputerFailed
    ? { text: say.computerFailed, isRefusal: true }
    : said?.view === view
      ? said
      : undefined;
  // A problem's task or a comment takes the place of the first prompt, which tells nothing new.
  const isBegun = view.scene.marks.some(([, mark]) => mark === "chosen");
  const isPromptShown = isBegun || view.computerMoves || (view.hint === null && view.comments.length === 0);
  const advice = [view.remark, isPromptShown && view.prompt, view.hint].filter(Boolean).join(" ");

  const seat = (side: Color) => (
    <Seat
      side={side}
      seat={view[side]}
      isFar={side !== view.bottom}
      isToMove={view.verdict === null && side === view.turn}
      onSeat={(player) => act((session) => session.seat(side, player))}
    />
  );
  const isOwn = (square: string) =>
    view.scene.pieces.some((piece) => piece.square === square && piece.color === view.turn);
  const next = file && source && source.index + 1 < file.games ? `${file.id}/${source.index + 1}` : undefined;
  const goOn = () => next && onGo({ screen: "game", id: next });

  return (
    <main class="table">
      <Header onMenu={onMenu}>
        {variant.title} {variant.name !== variant.preset && <small>{words.houseRules()}</small>}
      </Header>
      {seat(view.bottom === "white" ? "black" : "white")}
      <Board
        layout={layout}
        scene={view.scene}
        onTouch={(square) => act((session) => session.touch(square))}
        onStepBack={() => act((session) => session.stepBack())}
        canDrag={(square) => view.personMoves && isOwn(square)}
      />
      {seat(view.bottom)}
      <div class="panel">
        <div class={view.isOver ? "status over" : "status"}>
          <div role="status">
            {view.lastMove && <span class="unseen">{`${words.lastMove()}: ${view.lastMove}. `}</span>}
            <strong>{view.verdict ?? words.toMove(view.turn)}</strong>
            <p class={news?.isRefusal ? "refusal" : undefined}>{news?.text ?? advice}</p>
            {view.comments.map((text) => (
              <blockquote>{text}</blockquote>
            ))}
          </div>
          {view.isSolved && next && (
            <button class="primary" onClick={goOn}>
              {say.nextProblem}
            </button>
          )}
          {view.isOver && !view.isSolved && view.canReview && !view.review && progress === null && (
            <button class="primary" onClick={startReview}>
              {say.review}
            </button>
          )}
        </div>
        <Steps view={view} onGo={goTo} onCommand={execute} />
        {progress !== null && (
          <label class="progress">
            {say.reviewing} <progress value={progress} />
          </label>
        )}
        {view.review && (
          <Review
            review={view.review}
            shown={view.moves.find((move) => move.isShown)?.node}
            onGo={(node) => (goTo(node), scrollTo(0, 0))}
            onTryAgain={(node) => (act((session) => session.tryAgain(node)), scrollTo(0, 0))}
          />
        )}
        <PlayActions
          sitting={sitting}
          variant={variant}
          onCommand={execute}
          onAsk={(topic) => void ask(topic).catch(engineFailed)}
        />
        <div class="actions">
          {view.isLookingBack && (
            <button onClick={() => act((session) => session.playFromHere())}>{say.playFromHere}</button>
          )}
          {view.hidesSolution && <button onClick={() => act((session) => session.reveal())}>{say.showSolution}</button>}
          {!view.isOver && view.canReview && !view.review && progress === null && (
            <button onClick={startReview}>{say.review}</button>
          )}
          {view.isOver && !file && <button onClick={onMenu}>{say.newGame}</button>}
        </div>
        <Moves view={view} onGo={goTo} />
        {file && source && file.games > 1 && (
          <div class="actions">
            <span>{words.gameOf(String(source.index + 1), String(file.games))}</span>
            <button onClick={() => onGo({ screen: "file", id: file.id })}>{say.allGames}</button>
            <button aria-disabled={!next} onClick={goOn}>
              {say.nextGame}
            </button>
          </div>
        )}
        <FileActions sitting={sitting} file={file} opener={opener} onFail={onFail} />
      </div>
    </main>
  );
}
