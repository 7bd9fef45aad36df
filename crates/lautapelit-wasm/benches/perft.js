// Times perft with simd128 and with scalar code. They take turns, and each counts its best round.

import { Game, perft } from "lautapelit";

const ROUNDS = 7;

for (const [variant, depth] of Object.entries({ tammi: 10, international: 8, myllari: 6 })) {
  const speeds = { simd128: 0, scalar: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    for (const backend of /** @type {const} */ (["simd128", "scalar"])) {
      const began = performance.now();
      const leaves = Number(perft(new Game(variant), depth, { backend }));
      speeds[backend] = Math.max(speeds[backend], leaves / 1000 / (performance.now() - began));
    }
  }
  const [vector, scalar] = [speeds.simd128.toFixed(0), speeds.scalar.toFixed(0)];
  const ratio = (speeds.simd128 / speeds.scalar).toFixed(2);
  console.log(`${variant} ${depth}: ${vector} million leaves a second, ${ratio}× scalar's ${scalar}`);
}
