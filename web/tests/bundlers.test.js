// The packed npm package in each bundler with no configuration, on the main thread and in a worker.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "@playwright/test";

import { install } from "../../crates/lautapelit-wasm/tests/tarball.js";
import config from "../playwright.config.js";
import { launch, serve } from "./servers.js";

const SOURCES = {
  "src/play.js": `import { chooseMove, Game, loadLevel } from "lautapelit";
    export const moves = new Game().legalMoves().length;
    export async function play(variant) {
      const game = new Game(variant);
      await loadLevel(game, "master");
      game.push(chooseMove(game, "master"));
      return variant + " " + game.moves().length;
    }`,
  // The first message is sent before the worker has started.
  "src/worker.js": `import { play } from "./play.js";
    onmessage = ({ data }) => play(data).then(postMessage, (error) => postMessage(String(error)));`,
  "src/both.js": `import { play } from "./play.js";
    export function both() {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      const answer = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      worker.postMessage("myllari");
      Promise.all([play("tammi"), answer]).catch(String).then((told) => (document.body.dataset.told = told));
    }`,
  "src/index.js": `import { both } from "./both.js"; both();`,
  "index.html": `<!doctype html><body><script type="module" src="/src/index.js"></script>`,
  "app/layout.js": `export default function Layout({ children }) { return <html><body>{children}</body></html>; }`,
  "app/page.js": `"use client";
    import { useEffect } from "react";
    import { both } from "../src/both.js";
    import { moves } from "../src/play.js";
    export default function Page() { useEffect(both, []); return <p>{moves}</p>; }`,
  "app/move/route.js": `import { play } from "../../src/play.js";
    export async function GET() { return new Response(await play("english")); }`,
};

const browser = await chromium.launch(config.use.launchOptions);
after(() => browser.close());

function project(t, ...packages) {
  const made = install(t, ...packages);
  for (const [name, text] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(made.project, name)), { recursive: true });
    writeFileSync(join(made.project, name), text);
  }
  return { ...made, start: (...args) => launch(t, ["npx", ...args], { cwd: made.project, env: made.env }) };
}

async function expectToPlay(address) {
  const page = await browser.newPage();
  await page.goto(address);
  assert.equal(await page.locator("[data-told]").getAttribute("data-told", { timeout: 120_000 }), "tammi 1,myllari 1");
  await page.close();
}

async function expectBuildToPlay(t, project) {
  const { address, stop } = await serve(join(project, "dist"));
  t.after(stop);
  await expectToPlay(address);
}

for (const version of [6, 7, 8]) {
  test(`Vite ${version}`, async (t) => {
    const { project: folder, run, start } = project(t, `vite@${version}`);
    await expectToPlay(await start("vite", "--host", "127.0.0.1", "--port", "PORT"));
    run("npx", "vite", "build", "--logLevel", "error");
    await expectBuildToPlay(t, folder);
  });
}

test("webpack 5", async (t) => {
  const { project: folder, run } = project(t, "webpack@5", "webpack-cli@6");
  run("npx", "webpack", "--mode", "production");
  writeFileSync(join(folder, "dist/index.html"), '<!doctype html><body><script src="main.js"></script>');
  await expectBuildToPlay(t, folder);
});

test("Next.js", async (t) => {
  const { run, start } = project(t, "next@16", "react@19", "react-dom@19");
  run("npx", "next", "build");
  const address = await start("next", "start", "--hostname", "127.0.0.1", "--port", "PORT");
  await expectToPlay(address);
  assert.equal(await (await fetch(`${address}move`)).text(), "english 1");
});
