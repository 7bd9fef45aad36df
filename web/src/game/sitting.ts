// A session that is open in this tab, and is kept in the library as it changes.

import { Collection, Session, type Stored, type View } from "lautapelit/unstable";

import { say, words } from "../words.ts";
import * as library from "./library.ts";

export class Sitting {
  id: string;
  source: library.GameItem["source"];
  session: Session;
  view: View;
  /** It is called after each change, with any news for the player. */
  onChange: (news?: string) => void = () => undefined;
  /** The record that the library has, and then any that is on its way there. */
  #known: (string | null)[];
  #spare = library.newId();
  #next: library.GameItem | null = null;
  #writing: Promise<void> | null = null;

  constructor(id: string, session: Session, source?: library.GameItem["source"], stored?: Stored) {
    [this.id, this.session, this.source, this.view] = [id, session, source, session.view()];
    this.#known = [(stored ?? session.save()).pdn];
  }

  /** Adds a session to the library. */
  static async add(session: Session): Promise<Sitting> {
    const sitting = new Sitting(library.newId(), session);
    sitting.#keep();
    await sitting.#writing;
    return sitting;
  }

  /** A game of the library. That of a file has the id `file/index`, and is read from the file until it has been opened. */
  static async open(id: string): Promise<Sitting> {
    const [item, [file = "", index]] = [await library.get(id), id.split("/")];
    if (item && !library.isFile(item))
      return new Sitting(id, Session.restore(item.stored, words), item.source, item.stored);
    if (index === undefined) throw new Error(say.deleted);
    const source = { file, index: Number(index), isChanged: false };
    const sitting = new Sitting(id, (await collectionOf(file)).open(source.index), source);
    sitting.#keep();
    return sitting;
  }

  /** Changes the session. Even a refusal may put a piece back. */
  act(change: (session: Session) => void): void {
    try {
      change(this.session);
    } finally {
      this.view = this.session.view();
      this.onChange();
      this.#keep();
    }
  }

  /** Waits until the library has every change. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  /** Takes up what another tab has made of the game. */
  async refresh(): Promise<void> {
    const item = await library.get(this.id);
    if (!item || library.isFile(item) || this.#writing || this.#known.includes(item.stored.pdn)) return;
    if (this.session.save().pdn !== this.#known[0]) return;
    this.session = Session.restore(item.stored, words);
    [this.view, this.source, this.#known] = [this.session.view(), item.source, [item.stored.pdn]];
    this.onChange();
  }

  #keep(): void {
    if (this.source && this.view.isChanged) this.source = { ...this.source, isChanged: true };
    this.#next = { id: this.id, updated: Date.now(), stored: this.session.save(), source: this.source };
    library.note({ item: this.#next, known: this.#known, spare: this.#spare });
    this.#writing ??= this.#write();
  }

  async #write(): Promise<void> {
    let result;
    for (let item = this.#next; item; item = this.#next) {
      this.#next = null;
      const known = this.#known;
      this.#known = [...known.slice(0, 1), item.stored.pdn];
      result = await library.put({ item: { ...item, id: this.id, source: this.source }, known, spare: this.#spare });
      this.#known = result === "written" || result === "forked" ? [item.stored.pdn] : known;
      if (result === "forked") {
        library.dropNote(this.#spare);
        [this.id, this.source, this.#spare] = [this.#spare, undefined, library.newId()];
        this.onChange(say.forked);
      }
    }
    if (result !== "failed") library.dropNote(this.#spare);
    this.#writing = null;
    if (result === "stale") await this.refresh();
  }
}

let latest: { id: string; collection: Collection } | undefined;

/** The last one is kept, since a large file takes a while to read. */
export async function collectionOf(id: string): Promise<Collection> {
  if (latest?.id === id) return latest.collection;
  const bytes = await library.bytesOf(id);
  if (!bytes) throw new Error(say.deleted);
  latest = { id, collection: new Collection(bytes, words) };
  return latest.collection;
}

/** Adds a file to the library, unless it has no game. */
export async function addFile(file: File): Promise<library.FileItem> {
  /** A file is read at once, and a larger one would hold the page still for long. */
  const MOST_MIB = 16;
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(say.tooLarge(MOST_MIB));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const collection = new Collection(bytes, words);
  const item = { id: library.newId(), updated: Date.now(), name: file.name, games: collection.games };
  await library.addFile(item, bytes);
  latest = { id: item.id, collection };
  return item;
}
