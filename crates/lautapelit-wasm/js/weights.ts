// The engine's weights, which are files of their own so that a page downloads only those that it needs.

import { InputError } from "./error.js";

// A bundler finds a file only by such a literal address.
const FILES: Readonly<Record<string, () => URL>> = {
  tammi: () => new URL("./tammi.bin", import.meta.url),
  english: () => new URL("./english.bin", import.meta.url),
  international: () => new URL("./international.bin", import.meta.url),
  poddavki: () => new URL("./poddavki.bin", import.meta.url),
  frisian: () => new URL("./frisian.bin", import.meta.url),
  antidraughts: () => new URL("./antidraughts.bin", import.meta.url),
  breakthrough: () => new URL("./breakthrough.bin", import.meta.url),
  twelve: () => new URL("./twelve.bin", import.meta.url),
  myllari: () => new URL("./myllari.bin", import.meta.url),
  morris: () => new URL("./morris.bin", import.meta.url),
};

const fetched = new Map<string, Uint8Array>();

function addressOf(preset: string): URL | undefined {
  const file = FILES[preset]?.();
  // Up to version 7, Vite's dev server moves a package's code and leaves its files behind.
  return file?.href.includes("/.vite/deps/") ? new URL(file.href.replace("/.vite/deps/", "/lautapelit/dist/")) : file;
}

export async function fetchWeights(preset: string): Promise<void> {
  const file = addressOf(preset);
  if (file === undefined || file.protocol === "file:" || fetched.has(preset)) return;
  const response = await fetch(file);
  if (!response.ok) throw new Error(`cannot load ${file.href}: status ${String(response.status)}`);
  fetched.set(preset, new Uint8Array(await response.arrayBuffer()));
}

/** The engine asks for these until it has got sound ones. */
export function takeWeights(preset: string): Uint8Array {
  const file = addressOf(preset);
  if (file?.protocol === "file:") return process.getBuiltinModule("fs").readFileSync(new URL(file.href));
  const bytes = fetched.get(preset);
  if (bytes === undefined) throw new InputError("the engine needs its weights: await loadLevel(game, level) first");
  fetched.delete(preset);
  return bytes;
}
