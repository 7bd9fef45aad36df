import { readPdn } from "lautapelit";

import { expect, test } from "./player.js";

const NAME = "<img src=x> Väinö";
const ANNOTATED = `[White "${NAME}"]\n[GameType "20"]\n{Alku.} 1. 32-28 {<b>Hyvä</b>} (1. 31-27 {Sivu.}) 19-23 0-2\n`;
const BROKEN = '[GameType "20"]\n1. 32-28 19-23 2. 31-27 *\n';

test("a record is stepped through with its comments, which stay text, and is saved whole", async ({ page, player }) => {
  await page.goto("./");
  await player.open("kerho.pdn", Buffer.from(ANNOTATED.replaceAll("\n", "\r\n"), "latin1"));
  await expect(page.locator("blockquote")).toHaveText("Alku.");
  await player.button("Next").click();
  await page.reload();
  await expect(page.locator("blockquote")).toHaveText("<b>Hyvä</b>");
  await expect(page.getByRole("combobox", { name: "White" })).toContainText(NAME);
  await expect(player.square("28")).toHaveAccessibleName(/white man/);
  await player.button("Last").click();
  await expect(player.status).toContainText("Black wins");
  expect(await player.save()).toBe(readPdn(ANNOTATED).records[0].pdn());
});

test("a record is played on from the middle", async ({ page, player }) => {
  await page.goto("./");
  await player.open("kerho.pdn", ANNOTATED);
  await player.moves.first().click();
  await player.touch("18");
  await expect(player.status).toContainText("Go to the last move first");
  await player.button("Play on from here").click();
  await player.touch("18 23");
  const [saved] = readPdn(await player.save()).records;
  expect([saved.tag("White"), saved.game().moves(), saved.game().outcome()]).toEqual([NAME, ["32-28", "18-23"], null]);
});

test("a saved game opens with its computer", async ({ page, player }) => {
  await player.choose("Hard");
  await player.button("Play").click();
  const saved = await player.save();
  await page.getByRole("combobox", { name: "Black" }).selectOption("human");
  await player.open("tammi.pdn", saved);
  await expect(page.getByRole("combobox", { name: "Black" })).toHaveValue("hard");
});

test("a file of many games offers those that can be read", async ({ page, player }) => {
  await page.goto("./");
  await player.open("many.pdn", `${ANNOTATED}\n`.repeat(120) + `${BROKEN}\n[White "Aino"]\n1. c3-d4 *`);
  await expect(page.getByRole("dialog")).toContainText("Games that cannot be read: 1.");
  await page.getByRole("searchbox").fill("aino");
  await page.getByRole("button", { name: "Aino" }).click();
  await expect(player.moves).toHaveText(["c3-d4"]);
});

test("a bad file names its fault, and leaves the game alone", async ({ player }) => {
  await player.follow({ game: "myllari", moves: "d2" });
  for (const [content, fault] of [
    ["", "Cannot load bad.pdn: it holds no game"],
    [BROKEN, "game 1, line 2: 31-27 is illegal: a capture is compulsory"],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /Cannot load bad.pdn: (?!game 1, line 2: 31)/],
    [Buffer.alloc(2 ** 24 + 1), "larger than 16 MiB"],
  ]) {
    await player.open("bad.pdn", content);
    await expect(player.alert).toContainText(fault);
    await player.button("Close").click();
  }
  await expect(player.moves).toHaveText(["d2"]);
});
