// Which screen is shown, and where its game comes from: the menu, a file, a link or the library.

import { type Collection, Session } from "lautapelit/unstable";
import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { engine } from "../game/engine.ts";
import { download, exportUnsaved } from "../game/export.ts";
import * as library from "../game/library.ts";
import { readLink } from "../game/link.ts";
import { currentRoute, enter, MENU, type Route } from "../game/route.ts";
import { addFile, collectionOf, Sitting } from "../game/sitting.ts";
import { ignoreDoubleTaps } from "../game/taps.ts";
import { capitalized, explain, say, words } from "../words.ts";
import { draftOf, Editor } from "./editor.tsx";
import { FileGames, Games } from "./lists.tsx";
import { type Choices, Menu, storeChoices, storedChoices } from "./menu.tsx";
import { Opener } from "./opener.tsx";
import { Table } from "./table.tsx";

/** A route with all that its screen needs. */
type Shown =
  | { screen: "menu" | "games" | "editor" }
  | { screen: "game"; sitting: Sitting; file: library.FileItem | undefined }
  | { screen: "file"; file: library.FileItem; collection: Collection };

interface Message {
  text: string;
  /** What could not be read, for the player to keep. */
  salvage?: string;
}

async function fileOf(id: string | undefined): Promise<library.FileItem | undefined> {
  const item = id === undefined ? undefined : await library.get(id);
  return item && library.isFile(item) ? item : undefined;
}

async function load(route: Route): Promise<Shown> {
  if (!("id" in route)) return route;
  if (route.screen === "game") {
    const sitting = await Sitting.open(route.id);
    return { screen: "game", sitting, file: await fileOf(sitting.source?.file) };
  }
  const file = await fileOf(route.id);
  if (!file) throw new Error(say.deleted);
  return { screen: "file", file, collection: await collectionOf(file.id) };
}

const routeOf = (item: library.Item): Route =>
  library.isFile(item) && item.games > 1
    ? { screen: "file", id: item.id }
    : { screen: "game", id: library.isFile(item) ? `${item.id}/0` : item.id };

/** A link that has been opened before, and not played on, is not added twice. */
async function keepLinked(session: Session): Promise<string> {
  const stored = JSON.stringify(session.save());
  const items = await library.list().catch(library.unsavedItems);
  const same = items.find((item) => !library.isFile(item) && JSON.stringify(item.stored) === stored);
  return (same ?? (await Sitting.add(session))).id;
}

function App({ latest: first, fault }: { latest: Route | undefined; fault: Message | undefined }) {
  const [shown, setShown] = useState<Shown>();
  const [latest, setLatest] = useState(first);
  const [message, setMessage] = useState(fault);
  const [isAtRisk, setAtRisk] = useState(library.unsavedItems().length > 0);
  const [choices, setChoices] = useState(storedChoices);
  const [draft, setDraft] = useState(() => draftOf(choices.variant));
  const [, redraw] = useState({});
  const open = useRef<{ visits: number; sitting?: Sitting }>({ visits: 0 }).current;
  const fail = (error: unknown) => setMessage({ text: capitalized(explain(error)) });

  /** Throws if the route's game cannot be read. Of several that are asked for at once, the last is shown. */
  async function show(route: Route) {
    const visit = ++open.visits;
    await open.sitting?.settled();
    const next = await load(route);
    if (visit !== open.visits) return;
    enter(route);
    if (open.sitting) open.sitting.onChange = () => undefined;
    open.sitting = next.screen === "game" ? next.sitting : undefined;
    setShown(next);
    if (next.screen !== "game") return;
    setLatest(route);
    next.sitting.onChange = (news) => {
      redraw({});
      if (news === undefined) return;
      setMessage({ text: news });
      void show({ screen: "game", id: next.sitting.id });
    };
  }

  const cannotOpen = (error: unknown) => setMessage({ text: say.badSave(explain(error)) });
  function go(route: Route) {
    setMessage(undefined);
    show(route).catch(cannotOpen);
  }
  const start = (session: Session) => void Sitting.add(session).then(({ id }) => go({ screen: "game", id }), fail);

  /** Goes by the address and the history. A new tab goes on with the latest game. */
  async function follow(usual: Route | undefined) {
    let route = currentRoute() ?? usual ?? MENU;
    try {
      if (location.hash !== "") route = { screen: "game", id: await keepLinked(readLink(location.hash)) };
    } catch (error) {
      setMessage({ text: say.badLink(explain(error)) });
    }
    await show(route).catch((error: unknown) => {
      cannotOpen(error);
      history.replaceState(null, "");
      return show(MENU);
    });
  }

  useLayoutEffect(() => {
    library.watcher.tell = setAtRisk;
    void follow(first);
    // A new fragment is an entry in the history too.
    addEventListener("popstate", () => void follow(open.sitting && { screen: "game", id: open.sitting.id }));
    const refresh = () => void open.sitting?.refresh().catch(cannotOpen);
    addEventListener("focus", refresh);
    document.addEventListener("visibilitychange", refresh);
  }, []);

  function choose(next: Choices) {
    setChoices(next);
    storeChoices(next);
    if (next.variant !== draft.variant) setDraft(draftOf(next.variant));
  }

  async function read(file: File) {
    try {
      await show(routeOf(await addFile(file)));
      setMessage(undefined);
    } catch (error) {
      setMessage({ text: capitalized(words.cannotLoad(file.name, explain(error))) });
    }
  }

  function screen(shown: Shown) {
    const opener = <Opener onFile={(file) => void read(file)} />;
    const common = { onMenu: () => history.back(), onFail: fail };
    switch (shown.screen) {
      case "menu":
        return (
          <Menu
            choices={choices}
            onChoose={choose}
            onStart={start}
            onResume={latest && (() => go(latest))}
            onGo={(screen) => go({ screen })}
            opener={opener}
          />
        );
      case "editor":
        return (
          <Editor
            draft={draft}
            onDraft={setDraft}
            choices={choices}
            onChoose={choose}
            onStart={start}
            onMenu={common.onMenu}
          />
        );
      case "games": {
        const forget = (ids: string[]) => latest && "id" in latest && ids.includes(latest.id) && setLatest(undefined);
        return <Games onOpen={(item) => go(routeOf(item))} onDeleted={forget} opener={opener} {...common} />;
      }
      case "file": {
        const openGame = (index: number) => go({ screen: "game", id: `${shown.file.id}/${index}` });
        return (
          <FileGames
            key={shown.file.id}
            item={shown.file}
            collection={shown.collection}
            onOpen={openGame}
            {...common}
          />
        );
      }
      case "game":
        return (
          <Table
            key={shown.sitting.id}
            sitting={shown.sitting}
            file={shown.file}
            onGo={go}
            opener={opener}
            {...common}
          />
        );
    }
  }

  return (
    <>
      {isAtRisk && (
        <div class="warning" role="alert">
          <p>{say.notStored}</p>
          <button onClick={exportUnsaved}>{say.export}</button>
        </div>
      )}
      {shown && screen(shown)}
      {message && (
        <div class="message" role="alert">
          <p>{message.text}</p>
          {message.salvage !== undefined && (
            <button onClick={() => download("lautapelit.json", message.salvage ?? "")}>{say.export}</button>
          )}
          <button onClick={() => setMessage(undefined)}>{say.close}</button>
        </div>
      )}
    </>
  );
}

export async function start(body: HTMLElement): Promise<void> {
  document.documentElement.lang = words.language;
  ignoreDoubleTaps();
  engine.start();
  const [unread] = await library.recover((stored) => Session.restore(stored, words).save());
  const [latest] = await library.list().catch(library.unsavedItems);
  const fault = unread && { text: say.badSave(explain(unread.error)), salvage: unread.text };
  render(<App latest={latest && routeOf(latest)} fault={fault} />, body.appendChild(document.createElement("div")));
}
