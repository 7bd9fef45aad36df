// `node run.js WASM ARGUMENTS` runs this crate in WebAssembly, and gives it what `src/host.rs` asks for.

import { readFileSync, writeSync } from "node:fs";

const [file, words] = process.argv.slice(2);
if (file === undefined || words === undefined) throw new Error("expected a WebAssembly file and its arguments");

const input = [...Buffer.from(words)];
const host = {
  read: () => input.shift() ?? 0,
  write: (/** @type {number} */ byte) => writeSync(1, Uint8Array.of(byte)),
  seconds: () => performance.now() / 1000,
};
const { instance } = await WebAssembly.instantiate(readFileSync(file), { host });
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
main(0, 0);
