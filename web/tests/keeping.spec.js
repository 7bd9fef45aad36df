// What players keep: links and the browser's storage. Add lines to the files in `golden`, and change none.

import { readFileSync } from "node:fs";

import { expect, test } from "./player.js";

const golden = (name) =>
  readFileSync(new URL(`golden/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const storing = (page, text) => page.addInitScript((text) => localStorage.setItem("lautapelit", text), text);

test("a reload loses nothing, not even half a capture", async ({ page, player, context }) => {
  await player.follow({ game: "tammi", start: "B:Wa1:Bb2,d4,h8", moves: "h8-g7" });
  await page.getByRole("combobox", { name: "Black" }).selectOption("hard");
  await player.button("Flip").click();
  await player.touch("a1 c3");
  const before = await page.locator("main").ariaSnapshot();
  await page.reload();
  await player.status.waitFor();
  expect(await page.locator("main").ariaSnapshot()).toBe(before);

  const another = await context.newPage();
  await another.goto("./");
  await another.getByRole("button", { name: "New game" }).click();
  await another.getByRole("button", { name: "Play", exact: true }).click();
  await page.reload();
  await expect(player.moves).toHaveText(["h8-g7"]);
});

for (const [index, { stored, moves, status }] of golden("stored").entries()) {
  test(`stored game ${index + 1} opens, and is stored whole again`, async ({ page, player }) => {
    await storing(page, JSON.stringify(stored));
    await page.goto("./");
    await expect(player.status).toContainText(status);
    await expect(player.moves).toHaveText(moves);
    expect(await page.evaluate(() => JSON.parse(sessionStorage.lautapelit))).toMatchObject(stored);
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
  const shown = () => page.evaluate(() => JSON.parse(sessionStorage.lautapelit).game);
  async function expectToOpen(address, stored, { moves, result }) {
    await page.evaluate((text) => {
      localStorage.clear();
      sessionStorage.clear();
      if (text) sessionStorage.lautapelit = text;
    }, stored);
    await page.goto("about:blank");
    await page.goto(address);
    await expect(player.moves).toHaveCount(moves.length);
    expect(await shown()).toMatchObject({ moves, result });
  }
  await page.goto("./");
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

test("a link asks before it replaces another unfinished game", async ({ page, player }) => {
  await player.follow({ game: "tammi", moves: "c3-d4" });
  await player.follow({ game: "tammi", moves: "c3-d4 f6-e5" });
  await expect(player.moves).toHaveCount(2);
  await player.follow({ game: "myllari", moves: "d2" });
  await player.button("Cancel").click();
  // A dialog reports its closing a moment later, which would dismiss the next link's offer.
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(player.moves).toHaveCount(2);
  await player.follow({ game: "myllari", moves: "d2" });
  await player.button("Open the link").click();
  await expect(player.moves).toHaveText(["d2"]);
});

test("a bad link names its fault, and leaves the game alone", async ({ page, player }) => {
  await player.follow({ game: "myllari", moves: "d2" });
  for (const [fragment, fault] of [
    ["%E0%A4%A", "it names none"],
    ["game=<b>chess</b>", '"<b>chess</b>": unknown variant'],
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
    expect(await page.evaluate(() => localStorage.lautapelit)).toBe(text);
  });
}

test("a browser that stores nothing still plays, and warns", async ({ page, player }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.follow({ game: "myllari" });
  await player.touch("d2");
  await expect(player.moves).toHaveText(["d2"]);
  await expect(player.alert).toContainText("a reload loses it");
});
