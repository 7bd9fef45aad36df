import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { install, PACKAGE } from "./tarball.js";

test("in a fresh project the tarball compiles and runs the manual's code", (t) => {
  const { project, run } = install(t);
  const pages = ["README.md", "../../docs/javascript.md"].map((page) => readFileSync(join(PACKAGE, page), "utf8"));
  const blocks = pages.flatMap((page) => [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code));
  const files = blocks.map((code, index) => {
    writeFileSync(join(project, `${index}.ts`), code);
    return `${index}.ts`;
  });
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  run("node", tsc, "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022", ...files);

  const printed = files.map((file) => run("node", file.replace(".ts", ".js"))).join("");
  assert.match(printed, /^37986n$/m);
});

test("the code, with what it imports, is under 650 kB with gzip, and comes with its notices", (t) => {
  const modules = join(install(t).project, "node_modules");
  const files = readdirSync(modules, { recursive: true }).filter((file) => /\.(js|wasm)$/.test(file));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(modules, file))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 300_000 && bytes < 650_000, String(bytes));
  assert.match(readFileSync(join(modules, "lautapelit/dist/NOTICES.txt"), "utf8"), /encoding_rs [^]*WHATWG/);
});
