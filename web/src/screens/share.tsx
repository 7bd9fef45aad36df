import { useRef, useState } from "preact/hooks";

import { writeLink } from "../game/link.ts";
import type { Sitting } from "../game/sitting.ts";
import { say } from "../words.ts";
import { Dialog } from "./dialog.tsx";

export function Share({ sitting, onClose }: { sitting: Sitting; onClose: () => void }) {
  const address = new URL(writeLink(sitting.session.line(), sitting.view), location.href).href;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      setCopied(address);
    } catch {
      // A page without HTTPS has no clipboard, so the player copies it by hand.
      field.current?.select();
    }
  }
  return (
    <Dialog title={say.share} onClose={onClose}>
      <p>{say.linkOpensGame}</p>
      <div class="link">
        <input ref={field} readOnly value={address} aria-label={say.share} />
        <button class="primary" aria-live="polite" autofocus onClick={() => void copy()}>
          {copied === address ? say.copied : say.copy}
        </button>
      </div>
    </Dialog>
  );
}
