// Setting up any position.

import { type Color, describeVariant, Game, type Piece } from "lautapelit";
import type { Session } from "lautapelit/unstable";
import { useMemo, useState } from "preact/hooks";

import { Board } from "../board/board.tsx";
import { layoutOf } from "../board/layout.ts";
import { bare } from "../board/scene.ts";
import { capitalized, explain, say, words } from "../words.ts";
import { Choice, SIDES } from "./choice.tsx";
import { Header } from "./heading.tsx";
import { type Choices, Players, sessionOf } from "./menu.tsx";

export interface Draft {
  variant: string;
  pieces: Piece[];
  turn: Color;
  hands: Record<Color, number>;
}

export function draftOf(variant: string): Draft {
  const game = new Game(variant);
  return {
    variant,
    pieces: game.pieces(),
    turn: game.turn,
    hands: { white: game.inHand("white"), black: game.inHand("black") },
  };
}

/** The game that starts there, or what is wrong with the position. */
function gameOf({ variant, pieces, turn, hands }: Draft, isMorris: boolean): Game | string {
  const letter = (side: Color) => side.charAt(0).toUpperCase();
  const list = (side: Color) =>
    letter(side) +
    pieces.flatMap(({ square, color, king }) => (color === side ? (king ? "K" : "") + square : [])).join();
  try {
    const game = new Game(
      variant,
      [letter(turn), ...SIDES.map(list), ...(isMorris ? [`H${hands.white},${hands.black}`] : [])].join(":"),
    );
    return words.ending(game.toJSON()) ?? game;
  } catch (error) {
    return capitalized(explain(error));
  }
}

interface Props {
  draft: Draft;
  onDraft: (draft: Draft) => void;
  choices: Choices;
  onChoose: (choices: Choices) => void;
  onStart: (session: Session) => void;
  onMenu: () => void;
}

export function Editor({ draft, onDraft, choices, onChoose, onStart, onMenu }: Props) {
  const variant = useMemo(() => describeVariant(draft.variant, words.language), [draft.variant]);
  const layout = useMemo(() => layoutOf(variant, variant.first), [variant]);
  const isMorris = variant.family === "morris";
  const kinds = SIDES.flatMap((color) =>
    (isMorris ? [false] : [false, true]).map((king) => ({ square: "", color, king })),
  );
  const [chosen, setChosen] = useState("0");
  const game = gameOf(draft, isMorris);

  function touch(square: string) {
    const [kind, old] = [kinds[Number(chosen)], draft.pieces.find((piece) => piece.square === square)];
    if (!kind || !layout.cell(square)?.isPlayed) return;
    const isSame = old?.color === kind.color && old.king === kind.king;
    const pieces = [...draft.pieces.filter((piece) => piece !== old), ...(isSame ? [] : [{ ...kind, square }])];
    // A man that is put on the board comes from the hand.
    const hands = { ...draft.hands, [kind.color]: Math.max(draft.hands[kind.color] - Number(!isSame), 0) };
    onDraft({ ...draft, pieces, hands });
  }

  return (
    <main class="table editor">
      <Header onMenu={onMenu}>{say.setUp}</Header>
      <Board
        layout={layout}
        scene={bare(draft.pieces)}
        onTouch={touch}
        onStepBack={() => undefined}
        canDrag={() => false}
      />
      <div class="panel">
        <Choice
          legend={say.put}
          options={kinds.map((kind, index) => ({ value: String(index), title: capitalized(say.piece(kind)) }))}
          chosen={chosen}
          onChoose={setChosen}
        />
        <p role="status" class="refusal">
          {typeof game === "string" && game}
        </p>
        <div class="actions">
          <button onClick={() => onDraft({ ...draftOf(draft.variant), pieces: [] })}>{say.clear}</button>
          <button onClick={() => onDraft(draftOf(draft.variant))}>{say.startingPosition}</button>
          <button
            class="primary"
            aria-disabled={typeof game === "string"}
            onClick={() => typeof game !== "string" && onStart(sessionOf(choices, game))}
          >
            {say.play}
          </button>
        </div>
        <Choice
          legend={say.whoMoves}
          options={SIDES.map((value) => ({ value, title: words.side(value) }))}
          chosen={draft.turn}
          onChoose={(turn) => onDraft({ ...draft, turn })}
        />
        {isMorris &&
          SIDES.map((side) => (
            <label class="switch">
              {say.menInHand(words.side(side))}
              <input
                type="number"
                min={0}
                value={draft.hands[side]}
                onInput={({ currentTarget }) =>
                  onDraft({ ...draft, hands: { ...draft.hands, [side]: Number(currentTarget.value) } })
                }
              />
            </label>
          ))}
        <Players choices={choices} onChoose={onChoose} first={draft.turn} />
      </div>
    </main>
  );
}
