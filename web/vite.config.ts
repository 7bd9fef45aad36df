import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the files be served from any folder.
  base: "./",
  // The package awaits its WebAssembly as it is imported, which only a module can do.
  worker: { format: "es" },
});
