// Compiles the crate, and writes it to `dist` with its JavaScript, its weights and its notices.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

/** @type {(command: string, ...args: string[]) => string} */
const run = (command, ...args) =>
  execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET))) run("rustup", "target", "add", TARGET);

// The folder is named here so that no setting can move the file that the next step reads.
const builds = ["--locked", "--target-dir", "../../target"];
run("cargo", "build", ...builds, "--target", TARGET, "--release");
rmSync("dist", { recursive: true, force: true });
const wasm = `../../target/${TARGET}/release/lautapelit_wasm.wasm`;
run("cargo", "run", ...builds, "--package", "lautapelit-bindgen", "--", wasm, "dist");

const packed = readFileSync("dist/native_bg.wasm.lzma").toString("base64");
writeFileSync("dist/packed.js", `export const PACKED = "${packed}";\n`);
for (const ending of ["", ".lzma", ".d.ts"]) rmSync(`dist/native_bg.wasm${ending}`);

cpSync("../lautapelit-search/weights", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, `dist/${licence}`);
