// The page as a player meets it: by its labels.

import { test as base, expect } from "@playwright/test";

class Player {
  constructor(page) {
    this.page = page;
    this.status = page.locator("[role=status]");
    this.alert = page.getByRole("alert");
    this.moves = page.locator(".moves li button");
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
    for (const name of squares.split(" ")) await this.square(name).click();
  }

  async follow(fields) {
    await this.page.goto(`./#${new URLSearchParams(fields)}`);
    await this.status.waitFor();
  }

  async choose(...options) {
    await this.page.goto("./");
    for (const name of options) await this.page.getByRole("radio", { name }).check();
  }

  async open(name, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open PDN").click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async save() {
    const download = this.page.waitForEvent("download");
    await this.button("Save PDN").click();
    return Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  }

  async link() {
    await this.button("Share a link").click();
    const address = await this.page.getByRole("textbox").inputValue();
    await this.button("Close").click();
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
