// The player's games and files, in IndexedDB. Every later page must open what this one stores.
//
// A write takes a moment, in which the tab may close. So each is first noted in `localStorage`, which takes it at once,
// and the next page to start finishes any that were left.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Stored } from "lautapelit/unstable";

export interface GameItem {
  id: string;
  updated: number;
  stored: Stored;
  /** The file that it was opened from, and its index there. */
  source?: { file: string; index: number; isChanged: boolean };
}

export interface FileItem {
  id: string;
  updated: number;
  name: string;
  games: number;
}

export type Item = GameItem | FileItem;

/** A game to be written, unless another tab has changed it. */
export interface Write {
  item: GameItem;
  /** The records that this tab knows the game to have had. */
  known: (string | null)[];
  /** Where it goes if the library has another. */
  spare: string;
}

interface Schema extends DBSchema {
  items: { key: string; value: Item };
  files: { key: string; value: Uint8Array<ArrayBuffer> };
}

const NOTE = "lautapelit-unsaved-";
const FIRST_PAGE_KEY = "lautapelit";

export const isFile = (item: Item): item is FileItem => "name" in item;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** What the browser has not taken. It lasts as long as the tab. */
const unsaved = { items: new Map<string, Item>(), files: new Map<string, Uint8Array<ArrayBuffer>>() };

/** It is told whether anything is left unsaved, whenever that may have changed. */
export const watcher = { tell: (isAtRisk: boolean): unknown => isAtRisk };

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** A browser may close it at any time, so one that has failed is opened anew. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    opening ??= openDB<Schema>("lautapelit", 1, {
      upgrade(database) {
        database.createObjectStore("items", { keyPath: "id" });
        database.createObjectStore("files");
      },
      blocking: () => void opening?.then((database) => database.close()),
    });
    return await work(await opening);
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** Even naming a storage may throw. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The latest first. It throws if the library cannot be read, and `unsavedItems` then tells what there still is. */
export async function list(): Promise<Item[]> {
  const stored = await withDatabase((database) => database.getAll("items"));
  return [...unsavedItems(), ...stored.filter(({ id }) => !unsaved.items.has(id))].sort(
    (a, b) => b.updated - a.updated,
  );
}

export const unsavedItems = (): Item[] => [...unsaved.items.values()];

export async function get(id: string): Promise<Item | undefined> {
  return unsaved.items.get(id) ?? withDatabase((database) => database.get("items", id)).catch(() => undefined);
}

export async function bytesOf(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return unsaved.files.get(id) ?? withDatabase((database) => database.get("files", id));
}

export async function addFile(item: FileItem, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    await withDatabase(async (database) => {
      const both = database.transaction(["items", "files"], "readwrite");
      await Promise.all([
        both.objectStore("items").put(item),
        both.objectStore("files").put(bytes, item.id),
        both.done,
      ]);
    });
  } catch {
    unsaved.items.set(item.id, item);
    unsaved.files.set(item.id, bytes);
    watcher.tell(true);
  }
}

export function note(write: Write): void {
  quietly(() => localStorage.setItem(NOTE + write.spare, JSON.stringify(write)));
}

export function dropNote(spare: string): void {
  quietly(() => localStorage.removeItem(NOTE + spare));
}

/** If another tab has changed the game, ours is `"forked"` to its spare place, or is `"stale"` if it adds nothing. */
export async function put({ item, known, spare }: Write): Promise<"written" | "forked" | "stale" | "failed"> {
  try {
    const result = await withDatabase(async (database) => {
      const { store, done } = database.transaction("items", "readwrite");
      const write = async () => {
        const old = await store.get(item.id);
        const theirs = old && !isFile(old) ? old.stored.pdn : item.stored.pdn;
        const isOurs = theirs === item.stored.pdn || known.includes(theirs);
        if (!isOurs && known[0] === item.stored.pdn) return "stale" as const;
        await store.put(isOurs ? item : { id: spare, updated: item.updated, stored: item.stored });
        return isOurs ? ("written" as const) : ("forked" as const);
      };
      return (await Promise.all([write(), done]))[0];
    });
    unsaved.items.delete(item.id);
    return result;
  } catch {
    unsaved.items.set(item.id, item);
    return "failed";
  } finally {
    watcher.tell(unsaved.items.size > 0);
  }
}

export async function remove(ids: string[]): Promise<void> {
  const notes = quietly(() => Object.entries<string>(localStorage)) ?? [];
  for (const id of ids) {
    for (const [key] of notes.filter(([key, text]) => key.startsWith(NOTE) && text.includes(`"${id}"`))) {
      localStorage.removeItem(key);
    }
    unsaved.items.delete(id);
    unsaved.files.delete(id);
  }
  watcher.tell(unsaved.items.size > 0);
  await withDatabase(async (database) => {
    const both = database.transaction(["items", "files"], "readwrite");
    await Promise.all([
      ...ids.flatMap((id) => (["items", "files"] as const).map((name) => both.objectStore(name).delete(id))),
      both.done,
    ]);
  });
}

/**
 * Finishes the writes that a closed tab left, and brings in the game of the first page, which `upgrade` reads or throws
 * on. It gives the texts that could not be read, which stay where they are.
 */
export async function recover(upgrade: (stored: unknown) => Stored): Promise<{ text: string; error: unknown }[]> {
  const unread = [];
  for (const storage of quietly(() => [localStorage, sessionStorage]) ?? []) {
    for (const [key, text] of Object.entries<string>(storage)) {
      if (key !== FIRST_PAGE_KEY && !key.startsWith(NOTE)) continue;
      try {
        const parsed: unknown = quietly(() => JSON.parse(text) as unknown);
        const write = key === FIRST_PAGE_KEY ? firstPageWrite(text, upgrade(parsed)) : (parsed as Write);
        const isLeft = (await put(write)) === "failed";
        // A tab that is still open may have noted a later write meanwhile.
        if (!isLeft && storage.getItem(key) === text) storage.removeItem(key);
      } catch (error) {
        unread.push({ text, error });
      }
    }
  }
  return unread;
}

/** Its id comes from its text, since each tab had a copy. */
function firstPageWrite(text: string, stored: Stored): Write {
  let hash = 0n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, hash * 257n + BigInt(byte));
  return { item: { id: `first-${hash}`, updated: Date.now(), stored }, known: [stored.pdn], spare: newId() };
}
