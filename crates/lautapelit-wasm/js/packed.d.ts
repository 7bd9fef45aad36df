/** The WebAssembly in LZMA and Base64. `build.js` writes it. */
export const PACKED: string;
