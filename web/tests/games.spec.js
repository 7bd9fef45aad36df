import { chooseMove, describeVariant, Game, readPdn, VARIANTS } from "lautapelit";

import { expect, test } from "./player.js";

/** Makes the pauses between the computer's steps short. */
const hurry = (page) =>
  page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, milliseconds) => setTimeout(run, milliseconds < 1000 ? 0 : milliseconds);
  });

for (const [variant, title, side] of [
  ["tammi", /^Tammi/, "White"],
  ["myllari", /^Mylläri/, "Black"],
]) {
  test(`a whole game of ${variant} against the computer`, async ({ page, player }) => {
    await hurry(page);
    // The computer draws its seeds in its own thread, so the game differs from run to run.
    await player.choose(title, "Beginner", side);
    await player.press("Play");
    const game = new Game(variant);
    for (;;) {
      await player.status.filter({ hasText: new RegExp(`${side} to move|wins: |Draw: `) }).waitFor();
      for (const move of (await player.moves.allTextContents()).slice(game.moves().length)) game.push(move);
      if (game.outcome()) break;
      game.push(chooseMove(game, "medium"));
      await player.touch(game.lastMove().path.join(" "));
    }
    const { winner } = game.outcome();
    await expect(player.status).toContainText(winner ? new RegExp(`${winner} wins: \\w`, "i") : /Draw: \w/);
    expect(
      readPdn(await player.save())
        .records[0].game()
        .toJSON(),
    ).toEqual(game.toJSON());
  });
}

test("every preset is offered, and can be played", async ({ page, player }) => {
  await player.choose("Another person");
  for (const variant of VARIANTS) {
    await player.tap(page.getByText("More games"));
    await page.getByRole("combobox", { name: "Which game?" }).selectOption(variant);
    await player.press("Play");
    await expect(page.locator("h1")).toHaveText(describeVariant(variant).title);
    const game = new Game(variant);
    game.push(game.legalMoves()[0]);
    await player.touch(game.lastMove().path.join(" "));
    await expect(player.moves).toHaveText(game.moves());
    await player.press("Menu");
  }
});

test("a house rule holds, and is among the rules", async ({ page, player }) => {
  await player.choose(/^Mylläri/, "Another person");
  await page.getByText("More games").click();
  await page.getByLabel("Men a side").selectOption({ label: "3" });
  await player.press("Play");
  await player.touch("a1 b2 a4 b4 a7 b2");
  await expect(player.status).toContainText("White wins: Black has fewer than three men.");
  await player.press("Rules");
  await expect(page.getByRole("dialog")).toContainText("Men a side: 3");
  await player.press("Close");
  await page.goBack();
  await page.reload();
  await expect(page.locator(".house-rules")).toContainText("Men a side: 3");
  await player.press("Reset the rules");
  await expect(page.locator(".house-rules")).toHaveCount(0);
});

test("hint, undo, redo, flip and resign", async ({ page, player }) => {
  await player.follow({ game: "tammi", start: "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6" });
  await player.seat("Black", "Easy");
  await player.press("Hint");
  await expect(player.status).toContainText("Hint: h8-d4");
  expect(await player.marked("the hint")).toEqual(["h8", "d4"]);

  await player.touch("h8 d4");
  await expect(player.moves).toHaveCount(2);
  await player.press("Undo");
  await expect(player.moves).toHaveCount(0);
  await player.press("Redo");
  await expect(player.moves).toHaveCount(2);

  await player.press("Flip");
  await expect(page.locator(".squares button").first()).toHaveAccessibleName(/^h1/);

  await player.press("Resign");
  await player.tap(page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  await expect(player.status).toContainText("Black wins: White resigned.");
  await player.press("Undo");
  await expect(player.status).toContainText("White to move");
});

test("weights are downloaded only for the level and the game that need them", async ({ page, player }) => {
  const files = [];
  page.context().on("request", (request) => files.push(...(request.url().match(/\w+(?=-[\w-]{8}\.bin$)/) ?? [])));
  await player.follow({ game: "tammi", start: "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6" });
  await player.seat("Black", "Easy");
  await player.touch("h8 d4");
  await expect(player.moves).toHaveCount(2);
  expect(files).toEqual([]);
  await player.seat("White", "Master");
  await expect(player.status).toContainText("White wins");
  expect(files).toEqual(["tammi"]);
});

test("the page answers while the engine is silent", async ({ page, player }) => {
  await page.route(/worker.*\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await player.choose("Black");
  await player.press("Play");
  await expect(player.status).toContainText("The computer is thinking");
  await player.touch("b6");
  await expect(player.status).toContainText("It is the computer's turn.");
});

for (const [part, address] of [
  ["its thread", /worker\.js/],
  ["its weights", /\.bin/],
]) {
  test(`a computer without ${part} says so, and tries again`, async ({ context, player }) => {
    await context.route(address, (route) => route.abort());
    await player.choose("Master", "Black");
    await player.press("Play");
    await expect(player.status).toContainText("The computer could not be loaded");
    await context.unroute(address);
    await expect(player.moves).toHaveCount(1);
    await player.press("Menu");
    await expect(player.page.getByRole("radio", { name: "Black" })).toBeChecked();
  });
}

test("a page that does not load says so", async ({ page, player }) => {
  await page.route(/app-.*\.js/, (route) => route.abort());
  await page.goto("./");
  await expect(player.alert).toContainText("The games did not load");
});

test("a draw is offered to a person and to the computer", async ({ player }) => {
  await player.follow({ game: "tammi", start: "W:Wa1:Bb8,d8,f8,h8" });
  await player.press("Draw");
  await player.press("Accept");
  await expect(player.status).toContainText("Draw: the players agreed.");
  await player.press("Undo");
  await player.seat("Black", "Easy");
  await player.press("Draw");
  await expect(player.status).toContainText("The computer wants to play on.");
});

test("the editor sets up a position, and names what is wrong with one", async ({ player }) => {
  await player.choose("Another person");
  await player.press("Set up a position");
  await player.press("Clear");
  await player.touch("c3 b8");
  await expect(player.status).toContainText(/b8.*crown/);
  await player.tap(player.page.getByRole("radio", { name: "Black king" }));
  await player.touch("b8");
  await player.press("Play");
  await expect(player.status).toContainText("White to move");
  expect(await player.save()).toContain('[FEN "W:Wc3:BKb8"]');
});

test("a review tells each mistake, and the player tries again from there", async ({ page, player }) => {
  await player.follow({ game: "international", moves: "32-28 18-23 37-32 23-29", end: "resignation", winner: "black" });
  await player.press("Review");
  await expect(page.locator(".review li").first()).toContainText(/2\.\s37-32\?\? allows a combination/);
  await page.reload();
  await expect(page.locator(".graph .mistake")).toHaveCount(1);
  await player.press("Try again");
  await player.touch("38 32");
  await expect(page.locator(".variation [aria-current]")).toHaveText(/^\D*(2\.\.\.\s)?[12]?\d[-x]\d+$/);
  await expect(player.status).toContainText("White to move");
  expect(await player.save()).toMatch(/\[Result "0-2"\][^]*38-32/);
});
