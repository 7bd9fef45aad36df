import { readFileSync } from "node:fs";

import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The notices of the crates in the WebAssembly, and of the packages in the page and its service worker. */
const notices: Plugin = {
  name: "notices",
  generateBundle() {
    const packages = ["preact", "idb", "lzma1", "workbox-core"].map(
      (name) => `${"=".repeat(79)}\n${name}\n\n${read(`../node_modules/${name}/LICENSE`)}`,
    );
    const own = ["LICENSE-MIT", "NOTICES.txt"].map((file) => read(`../crates/lautapelit-wasm/dist/${file}`));
    this.emitFile({ type: "asset", fileName: "NOTICES.txt", source: ["\ufeff", ...own, ...packages].join("\n") });
  },
};

export default defineConfig({
  // Relative addresses let the files be served from any folder.
  base: "./",
  build: {
    // The WebAssembly is in the code. As an entry of this build the worker shares it, where Vite would give it a copy.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: { index: "index.html", worker: "src/game/worker.ts" },
      output: { entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name]-[hash].js") },
    },
  },
  plugins: [
    notices,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Lautapelit",
        short_name: "Lautapelit",
        description: "Draughts and nine men's morris, against the computer or a friend.",
        background_color: "#f6f1e7",
        theme_color: "#5b3a22",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png" },
        ],
      },
      workbox: {
        // The box's two games are always at hand, and the weights of another once they have been needed.
        globPatterns: ["**/*.{html,js,css,txt}", "**/{tammi,myllari}-*.bin"],
        runtimeCaching: [
          {
            urlPattern: /\.bin$/,
            handler: "CacheFirst",
            options: { cacheName: "weights", expiration: { maxEntries: 16 } },
          },
        ],
        clientsClaim: true,
      },
    }),
  ],
});
