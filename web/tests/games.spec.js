import { chooseMove, describeVariant, Game, readPdn, VARIANTS } from "lautapelit";

import { expect, test } from "./player.js";

/** Makes the pauses between the computer's steps short. */
const hurry = (page) =>
  page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (run) => setTimeout(run);
  });

for (const [variant, title, side] of [
  ["tammi", /^Tammi/, "White"],
  ["myllari", /^Mylläri/, "Black"],
]) {
  test(`a whole game of ${variant} against the computer`, async ({ page, player }) => {
    await hurry(page);
    // The computer draws its seeds in its own thread, so the game differs from run to run.
    await player.choose(title, "Beginner", side);
    await player.button("Play").click();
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
    await page.getByText("More games").click();
    await page.getByRole("combobox", { name: "Which game?" }).selectOption(variant);
    await player.button("Play").click();
    await expect(page.locator("h1")).toHaveText(describeVariant(variant).title);
    const game = new Game(variant);
    game.push(game.legalMoves()[0]);
    await player.touch(game.lastMove().path.join(" "));
    await expect(player.moves).toHaveText(game.moves());
    await player.button("New game").click();
  }
});

test("a house rule holds, and is among the rules", async ({ page, player }) => {
  await player.choose(/^Mylläri/, "Another person");
  await page.getByText("More games").click();
  await page.getByLabel("Men a side").selectOption({ label: "3" });
  await player.button("Play").click();
  await player.touch("a1 b2 a4 b4 a7 b2");
  await expect(player.status).toContainText("White wins: Black has fewer than three men.");
  await player.button("Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Men a side: 3");
});

test("hint, undo, flip and resign", async ({ page, player }) => {
  await player.follow({ game: "tammi", start: "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6" });
  await page.getByRole("combobox", { name: "Black" }).selectOption("easy");
  await player.button("Hint").click();
  await expect(player.status).toContainText("Hint: h8-d4");
  expect(await player.marked("the hint")).toEqual(["h8", "d4"]);

  await player.touch("h8 d4");
  await expect(player.moves).toHaveCount(2);
  await player.button("Undo").click();
  await expect(player.moves).toHaveCount(0);

  await player.button("Flip").click();
  await expect(page.locator(".squares button").first()).toHaveAccessibleName(/^h1/);

  await player.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(player.status).toContainText("Black wins: White resigned.");
  await player.button("Undo").click();
  await expect(player.status).toContainText("White to move");
});

test("weights are downloaded only for the level and the game that need them", async ({ page, player }) => {
  const files = [];
  page.context().on("request", (request) => files.push(...(request.url().match(/\w+(?=-[\w-]{8}\.bin$)/) ?? [])));
  await player.follow({ game: "tammi", start: "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6" });
  await page.getByRole("combobox", { name: "Black" }).selectOption("easy");
  await player.touch("h8 d4");
  await expect(player.moves).toHaveCount(2);
  expect(files).toEqual([]);
  await page.getByRole("combobox", { name: "White" }).selectOption("master");
  await expect(player.status).toContainText("White wins");
  expect(files).toEqual(["tammi"]);
});

test("the page answers while the engine is silent", async ({ page, player }) => {
  await page.route(/worker.*\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await player.choose("Black");
  await player.button("Play").click();
  await expect(player.status).toContainText("The computer is thinking");
  await player.touch("b6");
  await expect(player.status).toContainText("It is the computer's turn.");
});

test("an engine that does not load is told of", async ({ page, player }) => {
  await page.route(/worker.*\.js/, (route) => route.abort());
  await player.choose("Black");
  await player.button("Play").click();
  await expect(player.alert).toContainText("The computer cannot play");
});

test("a page that does not load says so", async ({ page, player }) => {
  await page.route(/\.wasm/, (route) => route.abort());
  await page.goto("./");
  await expect(player.alert).toContainText("The games did not load");
});
