// The player's games, and the games of one file.

import { describeVariant } from "lautapelit";
import { type Collection, Session } from "lautapelit/unstable";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { exportFile, exportGame } from "../game/export.ts";
import * as library from "../game/library.ts";
import { say, words } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Header } from "./heading.tsx";

const PAGE = 50;

/** White, Black, and the facts that are known. */
function texts([white = "", black = "", ...facts]: string[]): [string, string] {
  return [[white, black].map((name) => name || "?").join(" – "), facts.filter(Boolean).join(", ")];
}

function describe(item: library.Item): [string, string] {
  if (library.isFile(item)) return [item.name, say.games(item.games)];
  try {
    const [players, facts] = texts(Session.restore(item.stored, words).heading());
    return [`${describeVariant(item.stored.game.variant, words.language).title}: ${players}`, facts];
  } catch {
    return [say.damaged, ""];
  }
}

/** Only so many rows are made at a time. */
function Rows<T>({ all, row }: { all: T[]; row: (one: T) => ComponentChildren }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="rows">{all.slice(0, shown).map(row)}</ul>
      {all.length > shown && <button onClick={() => setShown(shown + 4 * PAGE)}>{say.more}</button>}
    </>
  );
}

function Row({ title, facts, onOpen }: { title: string; facts: string; onOpen: () => void }) {
  return (
    <button class="row" onClick={onOpen}>
      <strong>{title}</strong> <small>{facts}</small>
    </button>
  );
}

interface GamesProps {
  onOpen: (item: library.Item) => void;
  onDeleted: (ids: string[]) => void;
  onMenu: () => void;
  onFail: (error: unknown) => void;
  opener: ComponentChildren;
}

export function Games({ onOpen, onDeleted, onMenu, onFail, opener }: GamesProps) {
  const [items, setItems] = useState<library.Item[]>();
  const [isUnreadable, setUnreadable] = useState(false);
  const [doomed, setDoomed] = useState<library.Item>();
  const load = () =>
    library.list().then(setItems, () => {
      setUnreadable(true);
      setItems(library.unsavedItems());
    });
  useEffect(() => void load(), []);

  const fileOf = (item: library.Item) => (library.isFile(item) ? undefined : item.source?.file);
  const ids = new Set(items?.map(({ id }) => id));
  const own = items?.filter((item) => !ids.has(fileOf(item) ?? ""));
  function remove({ id }: library.Item) {
    const gone = [id, ...(items ?? []).filter((item) => fileOf(item) === id).map((item) => item.id)];
    onDeleted(gone);
    void library.remove(gone).catch(onFail).then(load);
  }
  const row = (item: library.Item) => {
    const [title, facts] = describe(item);
    const time = new Date(item.updated).toLocaleString(navigator.languages, { dateStyle: "short", timeStyle: "short" });
    return (
      <li key={item.id}>
        <Row title={title} facts={[facts, time].filter(Boolean).join(" · ")} onOpen={() => onOpen(item)} />
        <div class="actions quiet">
          <button onClick={() => (library.isFile(item) ? void exportFile(item).catch(onFail) : exportGame(item))}>
            {say.export}
          </button>
          <button onClick={() => setDoomed(item)}>{say.delete}</button>
        </div>
      </li>
    );
  };
  return (
    <main class="menu">
      <Header onMenu={onMenu}>{say.myGames}</Header>
      {opener}
      {isUnreadable && <p class="refusal">{say.unreadable}</p>}
      {own?.length === 0 && !isUnreadable && <p>{say.noGames}</p>}
      <Rows all={own ?? []} row={row} />
      {doomed && (
        <Dialog
          title={say.confirmDelete(describe(doomed)[0])}
          action={{ label: say.delete, run: () => remove(doomed) }}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </main>
  );
}

/** Each file's search, so that the list is as it was after a game has been looked at. */
const searches = new Map<string, string>();

interface FileProps {
  item: library.FileItem;
  collection: Collection;
  onOpen: (index: number) => void;
  onMenu: () => void;
  onFail: (error: unknown) => void;
}

export function FileGames({ item, collection, onOpen, onMenu, onFail }: FileProps) {
  const [sought, setSought] = useState(searches.get(item.id) ?? "");
  const found = useMemo(() => [...collection.search(sought)], [collection, sought]);
  const broken = useMemo(() => collection.broken, [collection]);
  searches.set(item.id, sought);
  const row = (index: number) => {
    const [title, facts] = texts(collection.row(index));
    return (
      <li key={index}>
        <Row title={`${index + 1}. ${title}`} facts={facts} onOpen={() => onOpen(index)} />
      </li>
    );
  };
  return (
    <main class="menu">
      <Header onMenu={onMenu}>{item.name}</Header>
      <input
        type="search"
        value={sought}
        placeholder={say.find}
        aria-label={say.find}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      <div class="bar">
        <p role="status">{say.games(found.length)}</p>
        <button onClick={() => void exportFile(item).catch(onFail)}>{say.save}</button>
      </div>
      {broken > 0 && <p class="refusal">{say.broken(broken)}</p>}
      <Rows key={sought} all={found} row={row} />
    </main>
  );
}
