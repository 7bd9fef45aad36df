// What players keep: links and the browser's storage. Add lines to the files in `golden`, and change none.

import { readFileSync } from "node:fs";

import { expect, Player, test } from "./player.js";

const golden = (name) =>
  readFileSync(new URL(`golden/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const storing = (page, text) => page.addInitScript((text) => localStorage.setItem("lautapelit", text), text);

test("a reload loses nothing, not even half a capture", async ({ page, player }) => {
  await player.follow({ game: "tammi", start: "B:Wa1:Bb2,d4,h8", moves: "h8-g7" });
  await player.seat("Black", "Hard");
  await player.press("Flip");
  await player.touch("a1 c3");
  const before = await page.locator("main").ariaSnapshot();
  await page.reload();
  await player.status.waitFor();
  expect(await page.locator("main").ariaSnapshot()).toBe(before);
});

for (const [index, { stored, moves, status }] of golden("stored").entries()) {
  test(`stored game ${index + 1} opens, and is stored whole again`, async ({ page, player }) => {
    await storing(page, JSON.stringify(stored));
    await page.goto("./");
    await expect(player.status).toContainText(status);
    await expect(player.moves).toHaveText(moves);
    const { game, players, bottom, steps, viewing, pdn } = stored;
    const [item, ...others] = await player.library();
    expect([item.stored, others]).toMatchObject([{ game, players, bottom, steps, viewing, ...(pdn && { pdn }) }, []]);
  });
}

for (const { link, moves, status } of golden("links")) {
  test(`${link} opens, and is shared as it came`, async ({ page, player }) => {
    await page.goto(`./${link}`);
    await expect(player.status).toContainText(status);
    await expect(player.moves).toHaveText(moves);
    expect(await player.link()).toBe(page.url() + link);
  });
}

test("links and stored games keep their moves and result where a preset's draws have changed", async ({
  page,
  player,
}) => {
  test.slow();
  const shown = async () => (await player.library())[0].stored.game;
  async function expectToOpen(address, stored, { moves, result }) {
    await page.goto("./NOTICES.txt");
    await page.evaluate(async (text) => {
      await new Promise((resolve) => (indexedDB.deleteDatabase("lautapelit").onsuccess = resolve));
      if (text) sessionStorage.lautapelit = text;
    }, stored);
    await page.goto(address);
    await expect(player.moves).toHaveCount(moves.length);
    expect(await shown()).toMatchObject({ moves, result });
  }
  for (const { link, game } of golden("changed-draws")) {
    await expectToOpen(`./${link}`, null, game);
    await expectToOpen(await player.link(), null, game);
    await expectToOpen("./", JSON.stringify({ ...golden("stored")[1].stored, game, viewing: null, pdn: null }), game);
  }
});

test("a link of today states an end that the first page's draws would not give", async ({ player }) => {
  const moves = "1-5 32-28 5-1 28-32 ".repeat(2);
  await player.follow({ game: "italian", start: "B:WK32:BK1", moves, end: "none" });
  await expect(player.status).toContainText("Black to move");
  expect(await player.link()).toMatch(/&end=none$/);
});

test("a link, a file and a new game each add to the list", async ({ page, player }) => {
  for (const moves of ["c3-d4", "c3-d4 f6-e5", "c3-d4"]) await player.follow({ game: "tammi", moves });
  await player.open("one.pdn", "1. 32-28 *");
  await expect(player.moves).toHaveText(["32-28"]);
  await page.goBack();
  await player.press("Play");
  await player.press("Menu");
  await player.press("My games");
  await expect(player.rows).toHaveText([/Moves made: 0/, /one.pdn/, /Moves made: 2/, /Moves made: 1/]);
  expect(await player.save("Export")).toContain("lautapelit easy");
  await player.tap(player.button("Delete").nth(1));
  await player.tap(page.getByRole("dialog").getByRole("button", { name: "Delete" }));
  await expect(player.rows).toHaveCount(3);
  expect(await player.library()).toHaveLength(3);
  await player.tap(player.rows.last());
  await expect(player.moves).toHaveText(["c3-d4"]);
});

test("two tabs lose none of each other's moves", async ({ page, player, context }) => {
  await player.follow({ game: "tammi" });
  await player.touch("c3 d4");
  const another = new Player(await context.newPage());
  await another.page.goto("./");
  await another.touch("b6 a5 g3 h4 h6 g5");
  await page.reload();
  await expect(player.moves).toHaveCount(4);

  await player.follow({ game: "myllari" });
  await another.follow({ game: "myllari" });
  await another.touch("d2");
  await expect.poll(async () => (await another.library())[0].stored.game.moves).toEqual(["d2"]);
  // A tab that gets the focus takes up the other's moves. This one is not told of it.
  await page.evaluate(() => addEventListener("focus", (event) => event.stopImmediatePropagation(), { capture: true }));
  await player.touch("d6");
  await expect(player.alert).toContainText("Another tab has changed this game");
  await player.touch("b4");
  const games = async () => (await player.library()).map(({ stored }) => stored.game.moves.join(" "));
  await expect.poll(games).toEqual(["d6 b4", "d2", "c3-d4 b6-a5 g3-h4 h6-g5"]);
});

test("a link points to the move that is looked at, and opens with a chat's marks after it", async ({
  page,
  player,
}) => {
  await player.follow({ game: "tammi", moves: "c3-d4 b6-a5" });
  await player.press("Back");
  const link = await player.link();
  for (const [address, status] of [
    [`${link}).`, "1 of 2"],
    [`${link.replace("&ply=1", "")}>,`, "White to move"],
  ]) {
    await page.goto(address);
    await expect(player.status).toContainText(status);
    await expect(player.alert).toHaveCount(0);
  }
});

for (const [index, { items, moves, status, saved }] of golden("library").entries()) {
  test(`library ${index + 1} opens`, async ({ page, player }) => {
    await player.choose();
    await player.button("Play").waitFor();
    await page.evaluate(async (items) => {
      const database = await new Promise(
        (resolve) => (indexedDB.open("lautapelit").onsuccess = ({ target }) => resolve(target.result)),
      );
      const both = database.transaction(["items", "files"], "readwrite");
      for (const { text, ...item } of items) {
        both.objectStore("items").put(item);
        if (text) both.objectStore("files").put(new TextEncoder().encode(text), item.id);
      }
      await new Promise((resolve) => (both.oncomplete = resolve));
    }, items);
    await page.reload();
    await player.press("Go on with your game");
    await expect(player.status).toContainText(status);
    await expect(player.moves).toHaveText(moves);
    expect(await player.save()).toContain(saved);
  });
}

test("a bad link names its fault, and leaves the game alone", async ({ page, player }) => {
  await player.follow({ game: "myllari", moves: "d2" });
  for (const [fragment, fault] of [
    ["%E0%A4%A", "it names none"],
    ["game=<b>chess</b>x", '"<b>chess</b>x": unknown variant'],
    ["game=tammi&start=W:Wa2:Bh8", "a2 is a light square"],
    ["game=tammi&moves=c3-d4+f6-e5+a3-b4", "a3-b4 is illegal: a capture is compulsory"],
    ["game=tammi&end=boredom", "not a reason"],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(player.alert).toContainText(fault);
    await expect(player.moves).toHaveText(["d2"]);
  }
});

for (const text of ["{", "null", '{"version":2}']) {
  test(`a stored ${text} is told of, and left as it is`, async ({ page, player }) => {
    await storing(page, text);
    await page.goto("./");
    await expect(player.alert).toContainText("Your saved game cannot be read");
    await expect(player.button("Play")).toBeVisible();
    expect(await player.save("Export")).toBe(text);
    expect(await page.evaluate(() => localStorage.lautapelit)).toBe(text);
  });
}

test("full storage is told of, and the game can be exported and is saved once there is room", async ({
  page,
  player,
}) => {
  await player.follow({ game: "myllari" });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.touch("d2 d6");
  await expect(player.alert).toContainText("storage is full");
  expect(await player.save("Export")).toContain("1. d2 d6");
  await page.reload();
  await expect(player.moves).toHaveText(["d2", "d6"]);
  expect(await player.library()).toHaveLength(1);
});

test("a browser that stores nothing still plays, and warns", async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("no", "SecurityError");
    };
  });
  await player.follow({ game: "myllari" });
  await player.touch("d2");
  await expect(player.moves).toHaveText(["d2"]);
  await expect(player.alert).toContainText("is not safe");
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page starts and plays with no network", async ({ page, player, context }) => {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    for (const game of [/^Tammi/, /^Mylläri/]) {
      await page.reload();
      for (const name of [game, "Master", "Black"]) await player.tap(page.getByRole("radio", { name }));
      await player.press("Play");
      await expect(player.moves).toHaveCount(1);
      await player.press("Hint");
      await expect(player.status).toContainText("Hint: ");
      await player.press("Menu");
      await player.button("Play").waitFor();
    }
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  });
});
