// Starts the WebAssembly as this is imported. Its bytes are in the code, so that nothing is awaited or fetched, and any
// bundler takes it. They are packed more tightly than a server's gzip would.

import { decompress } from "lzma1";

import { initSync } from "./native.js";
import { PACKED } from "./packed.js";

const bytes = atob(PACKED);
initSync({ module: decompress(new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index))) });
