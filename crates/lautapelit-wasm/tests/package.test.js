import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

test("in a fresh project the tarball compiles and runs the manual's code", (t) => {
  const project = mkdtempSync(join(tmpdir(), "lautapelit "));
  t.after(() => rmSync(project, { recursive: true }));
  const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" });

  const pages = ["README.md", "../../docs/javascript.md"].map((page) => readFileSync(join(PACKAGE, page), "utf8"));
  const blocks = pages.flatMap((page) => [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code));
  const files = blocks.map((code, index) => {
    writeFileSync(join(project, `${index}.ts`), code);
    return `${index}.ts`;
  });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", PACKAGE).trim();
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  run("node", tsc, "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022", ...files);

  const printed = files.map((file) => run("node", file.replace(".ts", ".js"))).join("");
  assert.match(printed, /^37986n$/m);
});
