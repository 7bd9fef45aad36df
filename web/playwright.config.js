import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

// The system's Chromium if there is one, and otherwise the one that `npx playwright install` gets.
const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  reporter: "dot",
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs, so they leave room for a busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block", launchOptions: { executablePath } },
  // The server takes a free port, and this group sets `baseURL` to it.
  webServer: {
    command: "vite preview --host 127.0.0.1 --port 0",
    env: { FORCE_COLOR: "0" },
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
  },
});
