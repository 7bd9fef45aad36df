// The buttons beside the board, and the dialogs that they open.

import type { VariantDescription } from "lautapelit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { Change } from "../game/computer.ts";
import { flip, type Match, resign, resigner, undo } from "../game/match.ts";
import { writePdn } from "../game/record.ts";
import { explain, say, words } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Rules } from "./rules.tsx";
import { Share } from "./share.tsx";

function Command({ name, onRun }: { name: string; onRun: (() => void) | undefined }) {
  const [word, meaning] = words.command(name);
  return (
    <button title={meaning} aria-disabled={!onRun} onClick={onRun}>
      {word}
    </button>
  );
}

interface PlayProps {
  match: Match;
  variant: VariantDescription;
  change: Change;
  onHint: (() => void) | undefined;
}

export function PlayActions({ match, variant, change, onHint }: PlayProps) {
  const [dialog, setDialog] = useState<"resign" | "rules" | null>(null);
  const close = () => setDialog(null);
  const [undone, side] = match.viewing === null ? [undo(match), resigner(match)] : [];
  return (
    <div class="actions">
      <Command name="hint" onRun={onHint} />
      <Command name="undo" onRun={undone ? () => change(() => undone) : undefined} />
      <Command name="flip" onRun={() => change(flip)} />
      <Command name="resign" onRun={side && (() => setDialog("resign"))} />
      <Command name="rules" onRun={() => setDialog("rules")} />
      {dialog === "rules" && <Rules variant={variant} onClose={close} />}
      {dialog === "resign" && (
        <Dialog
          title={side ? words.confirmResign(words.side(side)) : words.gameIsOver()}
          action={side && { label: words.command("resign")[0], run: () => change(() => resign(match, side)) }}
          onClose={close}
        />
      )}
    </div>
  );
}

interface FileProps {
  match: Match;
  variant: VariantDescription;
  opener: ComponentChildren;
  onFail: (message: string) => void;
}

export function FileActions({ match, variant, opener, onFail }: FileProps) {
  const [isSharing, setSharing] = useState(false);
  function save() {
    try {
      const href = `data:application/x-pdn;charset=utf-8,${encodeURIComponent(writePdn(match))}`;
      Object.assign(document.createElement("a"), { href, download: `${variant.preset}.pdn` }).click();
    } catch (error) {
      onFail(explain(error));
    }
  }
  return (
    <div class="actions quiet">
      <button onClick={() => setSharing(true)}>{say.share}</button>
      <button onClick={save}>{say.save}</button>
      {opener}
      {isSharing && <Share game={match.game} onClose={() => setSharing(false)} />}
    </div>
  );
}
