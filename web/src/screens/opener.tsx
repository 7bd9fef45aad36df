// The button that opens a PDN file, and the choice among its games.

import type { PdnRecord } from "lautapelit";
import { useMemo, useRef, useState } from "preact/hooks";

import type { Match } from "../game/match.ts";
import { type Games, matchOfRecord, readFile } from "../game/record.ts";
import { capitalized, explain, say, words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const MOST_SHOWN = 100;

function describe(record: PdnRecord, index: number): string {
  const players = ["White", "Black"].map((tag) => record.tag(tag) ?? "?").join(" – ");
  const facts = ["Event", "Date", "Result"].map((tag) => record.tag(tag) ?? "").filter((text) => /[^?.*]/.test(text));
  return [`${index + 1}. ${players}`, ...facts].join(", ");
}

function Chooser({ games, onChoose }: { games: Games; onChoose: (record: PdnRecord) => void }) {
  const [sought, setSought] = useState("");
  const all = useMemo(() => games.records.map((record, index) => ({ record, text: describe(record, index) })), [games]);
  const found = all.filter(({ text }) => text.toLowerCase().includes(sought.toLowerCase()));
  return (
    <div class="chooser">
      {games.errors[0] && <p class="refusal">{say.unread(games.errors.length, explain(games.errors[0]))}</p>}
      <input
        type="search"
        placeholder={say.find}
        aria-label={say.find}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      {found.slice(0, MOST_SHOWN).map(({ record, text }) => (
        <button key={text} onClick={() => onChoose(record)}>
          {text}
        </button>
      ))}
      {found.length > MOST_SHOWN && <p>{say.shown(MOST_SHOWN, found.length)}</p>}
    </div>
  );
}

export function Opener({ onOpen, onFail }: { onOpen: (match: Match) => void; onFail: (message: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [choice, setChoice] = useState<{ name: string; games: Games } | null>(null);
  const fail = (name: string, error: unknown) => onFail(capitalized(words.cannotLoad(name, explain(error))));

  function open(name: string, record: PdnRecord) {
    setChoice(null);
    try {
      onOpen(matchOfRecord(record));
    } catch (error) {
      fail(name, error);
    }
  }

  function read({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    // Choosing the same file again must be a change too.
    field.value = "";
    if (!file) return;
    readFile(file).then(
      (games) => {
        const [only] = games.records.length + games.errors.length === 1 ? games.records : [];
        if (only) open(file.name, only);
        else setChoice({ name: file.name, games });
      },
      (error: unknown) => fail(file.name, error),
    );
  }

  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {say.open}
      </button>
      <input ref={input} type="file" hidden onChange={read} />
      {choice && (
        <Dialog title={choice.name} onClose={() => setChoice(null)}>
          <Chooser games={choice.games} onChoose={(record) => open(choice.name, record)} />
        </Dialog>
      )}
    </>
  );
}
