// Compiles the crate, and writes it to `dist` with its JavaScript. `--dev` leaves it unoptimised.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, rmSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const [profile, folder] = process.argv.includes("--dev") ? ["dev", "debug"] : ["release", "release"];

/** @type {(command: string, ...args: string[]) => string} */
const run = (command, ...args) =>
  execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET))) run("rustup", "target", "add", TARGET);

// The folder is named here so that no setting can move the file that the next step reads.
const builds = "../../target";
run("cargo", "build", "--locked", "--target-dir", builds, "--target", TARGET, "--profile", profile);
rmSync("dist", { recursive: true, force: true });
const wasm = `${builds}/${TARGET}/${folder}/lautapelit_wasm.wasm`;
run("cargo", "run", "--locked", "--target-dir", builds, "--package", "lautapelit-bindgen", "--", wasm, "dist");

cpSync("../lautapelit-search/weights", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, `dist/${licence}`);
