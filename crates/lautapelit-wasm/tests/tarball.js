// The packed package, as a user gets it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** A project that has it and any other packages, and lasts as long as the test. */
export function install(t, ...others) {
  const project = mkdtempSync(join(tmpdir(), "lautapelit "));
  t.after(() => rmSync(project, { recursive: true, maxRetries: 5 }));
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" };
  const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8", env });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", PACKAGE).trim();
  run("npm", "install", "--silent", "--prefer-offline", "--no-audit", `./${tarball}`, ...others);
  return { project, run, env };
}
