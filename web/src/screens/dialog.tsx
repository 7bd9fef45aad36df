import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../words.ts";

interface Props {
  title: string;
  /** The button that agrees, if the dialog is a question. */
  action?: { label: string; run: () => void };
  onClose: () => void;
  children?: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, action, onClose, children }: Props) {
  const [element, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  // Its owner is told at once. The browser's `close` event comes a task later, and by then may meet another dialog.
  function cancel(event: Event) {
    event.preventDefault();
    onClose();
  }
  function agree() {
    onClose();
    action?.run();
  }
  return (
    <dialog ref={element} aria-labelledby={heading} onCancel={cancel}>
      <h2 id={heading}>{title}</h2>
      {children && <div class="content">{children}</div>}
      <footer>
        <button onClick={onClose}>{action ? say.cancel : say.close}</button>
        {action && (
          <button class="primary" onClick={agree}>
            {action.label}
          </button>
        )}
      </footer>
    </dialog>
  );
}
