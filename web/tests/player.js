// The page as a player meets it: by its labels.

import { writeFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.locator("[role=status]");
    this.alert = page.getByRole("alert");
    this.moves = page.locator(".moves .main button");
    this.variations = page.locator(".moves .variation");
    this.rows = page.locator("main > .rows .row");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  square(name) {
    return this.page.locator(`.squares [aria-label^="${name},"]`);
  }

  /** The squares whose labels have these words. */
  async marked(words) {
    const labels = await this.page.locator(".squares button").evaluateAll((all) => all.map((one) => one.ariaLabel));
    return labels.filter((label) => label.includes(words)).map((label) => label.split(",")[0]);
  }

  async touch(squares) {
    for (const name of squares.split(" ")) await this.tap(this.square(name));
  }

  press(name) {
    return this.tap(this.button(name));
  }

  /** A quick second tap in one place would count as a double tap. */
  async tap(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const [last, spot] = [this.lastTap, [x + width / 2, y + height / 2]];
    if (last && Math.hypot(last[0] - spot[0], last[1] - spot[1]) < 25) await this.page.waitForTimeout(420);
    this.lastTap = spot;
    await target.click();
  }

  async seat(side, level) {
    await this.tap(this.page.getByRole("button", { name: `${side}: ` }));
    await this.press(level);
  }

  /** The games and files in IndexedDB, the latest first. */
  library() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("lautapelit"));
      const items = await done(database.transaction("items").objectStore("items").getAll());
      database.close();
      return items.sort((one, another) => another.updated - one.updated);
    });
  }

  async follow(fields) {
    await this.page.goto(`./#${new URLSearchParams(fields)}`);
    await this.page.waitForURL(({ hash }) => hash === "");
    await this.status.waitFor();
  }

  async choose(...options) {
    await this.page.goto("./");
    for (const name of options) await this.tap(this.page.getByRole("radio", { name }));
  }

  async open(name, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open PDN");
    const path = base.info().outputPath(name);
    writeFileSync(path, content);
    await (await chooser).setFiles(path);
  }

  async save(button = "Save PDN") {
    const download = this.page.waitForEvent("download");
    await this.tap(this.button(button).first());
    return Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  }

  async link() {
    await this.press("Share a link");
    const address = await this.page.getByRole("textbox").inputValue();
    await this.press("Close");
    return address;
  }
}

export const test = base.extend({
  player: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
