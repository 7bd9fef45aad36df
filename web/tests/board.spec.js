import { expect, test } from "./player.js";

const CAPTURE = { game: "tammi", start: "W:Wa1,g1:Bb2,d4,h8" };

test("a capture goes jump by jump, and a wrong square gets its rule", async ({ player }) => {
  await player.follow(CAPTURE);
  expect(await player.marked("can move")).toEqual(["a1"]);
  await player.touch("g1");
  await expect(player.status).toContainText("A capture is compulsory");
  await player.touch("a1 c3");
  await expect(player.status).toContainText("The capture goes on");
  await expect(player.square("c3")).toHaveAccessibleName(/white man, chosen/);
  expect([await player.marked("can go here"), await player.marked("captured")]).toEqual([["e5"], ["b2"]]);
  await player.touch("e5");
  await expect(player.moves).toHaveText([/^a1x.*e5$/]);
  expect(await player.marked("the last move")).toEqual(["e5", "c3", "a1"]);
});

test("a closed mill is marked, and asks for a man", async ({ page, player }) => {
  await player.follow({ game: "myllari", start: "W:Wa7,d7:Bb6,d6,f6,a1:H7,5" });
  await player.touch("g7 d6");
  await expect(player.status).toContainText(/mill/);
  expect(await player.marked("in a new mill")).toEqual(["a7", "d7", "g7"]);
  expect(await player.marked("can be removed")).toEqual(["a1"]);
  await expect(page.getByRole("img", { name: "White: 6 in hand" })).toBeVisible();
  await player.touch("a1");
  await expect(player.moves).toHaveText(["g7xa1"]);
});

test("a piece is dragged with the mouse", async ({ player }) => {
  await player.follow(CAPTURE);
  await player.square("a1").dragTo(player.square("c3"), { steps: 4 });
  await player.square("c3").dragTo(player.square("e5"), { steps: 4 });
  await expect(player.moves).toHaveCount(1);
  await expect(player.status).toContainText("Choose a piece");
});

test("the keyboard alone plays", async ({ page, player }) => {
  await player.follow(CAPTURE);
  await expect(page.getByRole("heading")).toBeFocused();
  await page.getByRole("button", { name: "Black: " }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(player.button("Black: human")).toBeFocused();
  const diagonal = "ArrowUp ArrowUp ArrowRight ArrowRight";
  for (const key of `Tab Enter ${diagonal} Enter Escape Space ${diagonal} Enter`.split(" ")) {
    await page.keyboard.press(key);
  }
  await expect(player.moves).toHaveCount(1);
  await expect(player.square("e5")).toBeFocused();
});

test("a double tap does one thing", async ({ page, player }) => {
  await player.choose(/^Mylläri/, "Another person");
  await player.button("Play").dblclick();
  await expect(page.locator(".squares button").first()).toHaveAccessibleName("a7, empty, it can go here");
  await page.waitForTimeout(420);
  await player.touch("a7 b6 d7 d6 g7");
  await player.square("b6").dblclick();
  await player.press("Resign");
  await player.button("Cancel").dblclick();
  await expect(player.moves).toHaveText(["a7", "b6", "d7", "d6", "g7xb6"]);
});

test("a half-made move outlasts the menu, gets a hint that goes on with it, and is undone alone", async ({
  page,
  player,
}) => {
  await player.follow({ game: "myllari" });
  await player.touch("a7 b6 d7 d6 g7 a1");
  await page.goBack();
  await player.press("Go on with your game");
  await player.touch("a1");
  await player.press("Hint");
  await expect(player.status).toContainText(/Choose an enemy man to remove. Hint: g7x[bd]6/);
  await player.press("Undo");
  await expect(player.square("g7")).toHaveAccessibleName(/empty/);
  await expect(player.moves).toHaveCount(4);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ locale: "fi-FI", viewport: { width, height } });

    test("the board and its status fit, and the numbers can be read", async ({ page, player }) => {
      await player.follow({ game: "international,must-capture=no", moves: "32-28" });
      for (const part of [".board", ".status"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      expect((await page.locator(".numbers text").last().boundingBox()).height).toBeGreaterThan(10);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });
}

test.describe("on a Finnish phone", () => {
  test.use({ locale: "fi-FI", viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger taps and drags, and nothing is wider than the screen", async ({ page, player }) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await player.choose("Toinen ihminen");
    expect(await width()).toBe(360);
    await player.button("Pelaa").tap();
    for (const square of ["c3", "d4"]) await player.square(square).tap();

    const session = await page.context().newCDPSession(page);
    const [from, to] = [await player.square("f6").boundingBox(), await player.square("e5").boundingBox()];
    const point = (part) => ({ x: from.x + 20 + part * (to.x - from.x), y: from.y + 20 + part * (to.y - from.y) });
    for (const part of [0, 0.5, 0.8, 1]) {
      const type = part === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point(part)] });
    }
    // Lifted in motion, the finger would start a fling, and Chromium takes the next tap to stop that.
    await page.waitForTimeout(200);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(player.moves).toHaveText(["c3-d4", "f6-e5"]);

    await player.square("a3").tap();
    await expect(player.status).toContainText("Lyönti on pakollinen (d4xf6).");
    await expect(page.locator("html")).toHaveAttribute("lang", "fi");
    expect(await width()).toBe(360);
  });
});
