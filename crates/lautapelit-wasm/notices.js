// `node notices.js PACKAGE TARGET` prints the licence notices of the crates that a package of this workspace links.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [root = "", target = ""] = process.argv.slice(2);

/** @type {(...args: string[]) => string} */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 28 });

const tree = cargo("tree", "-p", root, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));

/** @type {{ packages: { name: string, version: string, license: string, source: string | null, manifest_path: string }[] }} */
const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));

/** Each text, with the crates that carry it. @type {Map<string, string[]>} */
const notices = new Map();
for (const { name, version, license, source, manifest_path } of packages) {
  if (source === null || !linked.has(`${name} v${version}`)) continue;
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copy(ing|right)|notice|unlicense)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  for (const text of texts.length > 0 ? texts : [`The crate has no file of its own for its licence, ${license}.`]) {
    notices.set(text, [...(notices.get(text) ?? []), `${name} ${version}`]);
  }
}
console.log("The WebAssembly of lautapelit holds Rust's standard library (MIT or Apache-2.0) and these crates.");
for (const [text, crates] of notices) console.log(`\n${"=".repeat(79)}\n${crates.join(", ")}\n\n${text}`);
