// The buttons beside the board, and the dialogs that they open.

import type { VariantDescription } from "lautapelit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { exportFile, exportGame } from "../game/export.ts";
import type { FileItem } from "../game/library.ts";
import type { Sitting } from "../game/sitting.ts";
import { say, words } from "../words.ts";
import { HUMAN } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { Rules } from "./rules.tsx";
import { Share } from "./share.tsx";

interface PlayProps {
  sitting: Sitting;
  variant: VariantDescription;
  onCommand: (command: string) => void;
  /** For what the computer has to think about. */
  onAsk: (topic: "hint" | "draw") => void;
}

export function PlayActions({ sitting: { view }, variant, onCommand, onAsk }: PlayProps) {
  const [dialog, setDialog] = useState<"resign" | "draw" | "rules" | null>(null);
  const close = () => setDialog(null);
  const side = view.actingSide;
  const opponent = side === "white" ? "black" : "white";
  const runs = {
    hint: () => onAsk("hint"),
    undo: () => onCommand("undo"),
    redo: () => onCommand("redo"),
    flip: () => onCommand("flip"),
    draw: () => (view[opponent].player === HUMAN ? setDialog("draw") : onAsk("draw")),
    resign: () => setDialog("resign"),
    rules: () => setDialog("rules"),
  };
  return (
    <div class="actions">
      {Object.entries(runs).map(([name, run]) => {
        const [[word, meaning], isAllowed] = [words.command(name), view.commands.includes(name)];
        return (
          <button title={meaning} aria-disabled={!isAllowed} onClick={isAllowed ? run : undefined}>
            {word}
          </button>
        );
      })}
      {dialog === "rules" && <Rules variant={variant} onClose={close} />}
      {dialog === "resign" && side && (
        <Dialog
          title={words.confirmResign(words.side(side))}
          action={{ label: words.command("resign")[0], run: () => onCommand("resign") }}
          onClose={close}
        />
      )}
      {dialog === "draw" && side && (
        <Dialog
          title={words.confirmDraw(words.side(opponent))}
          action={{ label: say.accept, run: () => onCommand("draw") }}
          onClose={close}
        />
      )}
    </div>
  );
}

interface FileProps {
  sitting: Sitting;
  file: FileItem | undefined;
  opener: ComponentChildren;
  onFail: (error: unknown) => void;
}

export function FileActions({ sitting, file, opener, onFail }: FileProps) {
  const [isSharing, setSharing] = useState(false);
  async function save() {
    if (!file) return exportGame({ id: sitting.id, updated: 0, stored: sitting.session.save() });
    await sitting.settled();
    await exportFile(file);
  }
  return (
    <div class="actions quiet">
      <button onClick={() => setSharing(true)}>{say.share}</button>
      <button onClick={() => void save().catch(onFail)}>{say.save}</button>
      {opener}
      {isSharing && <Share sitting={sitting} onClose={() => setSharing(false)} />}
    </div>
  );
}
