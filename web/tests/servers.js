// Servers for the tests that need their own, on a free port of this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder. Nothing is kept in the browser's cache, so once it has stopped, the network is gone. */
export async function serve(folder) {
  const server = createServer(({ url }, response) => {
    const path = join(folder, new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "cache-control": "no-store" };
    readFile(path).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** Starts a program whose arguments name `PORT`, and waits until it answers there. It ends with the test. */
export async function launch(t, [command, ...args], options) {
  const { address, stop } = await serve(".");
  stop();
  const withPort = args.map((arg) => arg.replace("PORT", new URL(address).port));
  const program = spawn(command, withPort, { ...options, stdio: "ignore", detached: true });
  t.after(() => process.kill(-program.pid, "SIGKILL"));
  await until(`${command} to start`, () => fetch(address));
  return address;
}

/** Tries until it gets something. The limit only ends a test that hangs. */
export async function until(what, attempt) {
  for (const began = Date.now(); ;) {
    const [result] = await Promise.allSettled([attempt()]);
    if (result.value) return result.value;
    if (Date.now() - began > 120_000) throw new Error(`waited in vain for ${what}`, { cause: result.reason });
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}
