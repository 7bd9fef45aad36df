// The page in Firefox and WebKit, with two tabs and then with no network. Playwright drives only its own builds of
// those, so this speaks WebDriver to the system's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { launch, serve, until } from "./servers.js";

const BROWSERS = {
  Firefox: {
    driver: ["geckodriver", "--port=PORT"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } } },
  },
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=PORT"], capabilities: {} },
};

async function open(t, { driver, capabilities }) {
  let address = await launch(t, driver, { env: { ...process.env, LANG: "C.UTF-8" } });
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(address + path, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  address += `session/${(await send("session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  const read = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
  const tap = (value) =>
    until(value, async () => {
      const element = await send("/element", { using: "xpath", value });
      // At the bottom, the menu's footer would cover it.
      await send("/execute/sync", { script: 'arguments[0].scrollIntoView({ block: "center" })', args: [element] });
      await send(`/element/${Object.values(element)[0]}/click`, {});
      // Sooner, the next could count as a double tap.
      return new Promise((resolve) => setTimeout(resolve, 420, true));
    });
  return {
    send,
    read,
    /** Firefox's own command for it would pass the service worker by. */
    async reload() {
      await read("document.body.replaceChildren(), setTimeout(() => location.reload())");
      await until("the page", () => read('document.querySelector("main") !== null'));
    },
    press: (name) => tap(`//button[normalize-space()="${name}"]`),
    choose: (name) => tap(`//label[.//text()="${name}"]/input`),
    async touch(squares) {
      for (const name of squares.split(" ")) await tap(`//button[starts-with(@aria-label, "${name},")]`);
    },
    expectMoves: (count) =>
      until(`${count} moves`, () => read(`document.querySelectorAll(".main button").length === ${count}`)),
  };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const { address, stop } = await serve(fileURLToPath(new URL("../dist", import.meta.url)));
    t.after(stop);
    const { send, read, reload, press, choose, touch, expectMoves } = await open(t, browser);
    await send("/url", { url: `${address}#game=tammi` });
    await touch("c3 d4");
    const first = await send("/window");
    await send("/window", { handle: (await send("/window/new", { type: "tab" })).handle });
    await send("/url", { url: address });
    await touch("b6 a5 g3 h4 h6 g5");
    await send("/window", undefined, "DELETE");
    await send("/window", { handle: first });
    await reload();
    await expectMoves(4);

    await until("the service worker", () => read("navigator.serviceWorker.controller !== null"));
    stop();
    await reload();
    await expectMoves(4);
    await press("Menu");
    for (const option of ["Mylläri", "Master", "Black"]) await choose(option);
    await press("Play");
    await expectMoves(1);
    await press("Hint");
    await until("a hint", () => read('document.querySelector("[role=status]").textContent.includes("Hint: ")'));
    assert.equal(await read('document.querySelector("[role=alert]")'), null);
    await send("", undefined, "DELETE");
  });
}
