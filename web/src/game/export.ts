// Handing games to the player as files.

import { say } from "../words.ts";
import * as library from "./library.ts";
import { collectionOf } from "./sitting.ts";

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A damaged game is given as it was stored. */
export function exportGame({ stored }: library.GameItem): void {
  const { pdn, game } = Object(stored) as Partial<typeof stored>;
  if (typeof pdn === "string") download(`${game?.variant.split(",")[0] ?? "lautapelit"}.pdn`, pdn);
  else download("lautapelit.json", JSON.stringify(stored));
}

/** All its games, with the changes made to them. If one cannot be written, the file as it came goes too, and this throws. */
export async function exportFile({ id, name }: library.FileItem): Promise<void> {
  const [collection, items] = [await collectionOf(id), await library.list().catch(library.unsavedItems)];
  for (const item of items) {
    if (!library.isFile(item) && item.source?.file === id && item.source.isChanged)
      collection.replace(item.source.index, item.stored);
  }
  const [text, lost] = collection.pdn();
  download(name, text);
  if (lost === 0) return;
  download(`original-${name}`, (await library.bytesOf(id)) ?? "");
  throw new Error(say.notAllWritten(lost));
}

/** The games that the browser has not taken, in one file. */
export function exportUnsaved(): void {
  const games = library.unsavedItems().flatMap((item) => (library.isFile(item) ? [] : (item.stored.pdn ?? [])));
  download("lautapelit.pdn", games.join("\n"));
}
