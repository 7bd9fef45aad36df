import { readPdn } from "lautapelit";

import { expect, test } from "./player.js";

const NAME = "<img src=x> Väinö";
const ANNOTATED = `[White "${NAME}"]\n[GameType "20"]\n{Alku.} 1. 32-28 {<b>Hyvä</b>} (1. 31-27 {Sivu.}) 19-23 0-2\n`;
const BROKEN = '[GameType "20"]\n1. 32-28 19-23 2. 31-27 *\n';

test("a record is stepped through with its comments, which stay text, and is saved whole", async ({ page, player }) => {
  await page.goto("./");
  await player.open("kerho.pdn", Buffer.from(ANNOTATED.replaceAll("\n", "\r\n"), "latin1"));
  await expect(page.locator("blockquote")).toHaveText("Alku.");
  await player.press("Next");
  await page.reload();
  await expect(page.locator("blockquote")).toHaveText("<b>Hyvä</b>");
  await expect(page.getByRole("button", { name: "White: " })).toContainText(NAME);
  await expect(player.square("28")).toHaveAccessibleName(/white man/);
  await player.press("Last");
  await expect(player.status).toContainText(/Black wins\.$/);
  expect(await player.save()).toBe(readPdn(ANNOTATED).records[0].pdn());
});

test("a move in a record is a variation, and variations can be entered", async ({ page, player }) => {
  await page.goto("./");
  await player.open("kerho.pdn", ANNOTATED);
  await player.tap(page.getByRole("group", { name: "The moves here" }).getByRole("button", { name: "31-27" }));
  await expect(page.locator("blockquote")).toHaveText("Sivu.");
  await player.tap(player.moves.first());
  await player.touch("18 23");
  await player.press("Undo");
  await expect(player.variations).toHaveText([/31-27/, /18-23/]);
  const saved = (await player.save()).replaceAll("\n", " ");
  expect(saved).toMatch(
    /"0-2".*\{Alku\.\} 1\. 32-28 \{<b>Hyvä<\/b>\} \(1\. 31-27 \{Sivu\.\}\) 1\.\.\. 19-23 \(1\.\.\. 18-23\)/,
  );
});

test("a problem opens to be solved, and leads to the next", async ({ page, player }) => {
  const problem =
    '[GameType "21"] [SetUp "1"] [FEN "W:W31,27,19:B17,12,5"] 1. 19-16 12x19 2. 27-23 19x26 3. 31x13 0-1\n\n';
  await page.goto("./");
  await player.open("problems.pdn", problem.repeat(2));
  await player.tap(player.rows.first());
  await expect(player.status).toContainText("Problem: White can win.");
  await expect(page.locator("main")).not.toContainText("19-16");
  await player.touch("27 23");
  await expect(player.status).toContainText("27-23 is not the solution");
  for (const [count, squares] of ["19 16", "27 23", "31 22 13"].entries()) {
    await expect(player.moves).toHaveCount(2 * count);
    await player.touch(squares);
  }
  await expect(player.status).toContainText("The problem is solved");
  await player.press("Next problem");
  await player.press("Show the solution");
  await expect(player.moves).toHaveCount(5);
});

test("a saved game opens with its computer", async ({ player }) => {
  await player.choose("Hard");
  await player.press("Play");
  const saved = await player.save();
  await player.seat("Black", "A person");
  await player.open("tammi.pdn", saved);
  await expect(player.button("Black: computer, hard")).toBeVisible();
});

test("a collection stays open with its games under their own numbers, and is saved whole", async ({ page, player }) => {
  await page.goto("./");
  const last = '[Black "Aino Mäkelä"] [White "Eino"] [GameType "21"]\n1. 11-15 1-0';
  await player.open("many.pdn", `${ANNOTATED}\n`.repeat(120) + `${BROKEN}\n${last}`);
  await expect(page.locator("main")).toContainText("open only as far as it: 1");
  await page.getByRole("searchbox").fill("makela, EINO");
  await expect(player.rows).toHaveText(["122. Eino – Aino Mäkelä Black won"]);
  await player.tap(player.rows);
  await player.touch("9 13");
  await page.reload();
  const { records, errors } = readPdn(await player.save());
  expect([records.length, errors.length, records[120].tree().variations[0].move]).toEqual([121, 1, "9-13"]);
  await player.press("All games");
  await player.press("Show more");
  await expect(player.rows).toHaveCount(122);
});

test("a bad file names its fault, and leaves the game alone", async ({ player }) => {
  await player.follow({ game: "myllari", moves: "d2" });
  for (const [content, fault] of [
    ["", "Cannot load bad.pdn: it holds no game"],
    ['{"name":"x"}', "Cannot load bad.pdn: "],
    ['[Event "Cup"]\n[White "Ai', "Cannot load bad.pdn: "],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "Cannot load bad.pdn: "],
    [Buffer.alloc(2 ** 24 + 1), "larger than 16 MiB"],
  ]) {
    await player.open("bad.pdn", content);
    await expect(player.alert).toContainText(fault);
    await player.press("Close");
  }
  await expect(player.moves).toHaveText(["d2"]);
});
