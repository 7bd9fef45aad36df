// The button that opens a PDN file.

import { useRef } from "preact/hooks";

import { say } from "../words.ts";

export function Opener({ onFile }: { onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  function read({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    // Choosing the same file again must be a change too.
    field.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {say.open}
      </button>
      <input ref={input} type="file" hidden onChange={read} />
    </>
  );
}
