import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, readPdn } from "lautapelit";

const ANNOTATED = '[White "Väinö Mäkelä"]\n[GameType "20"]\n{Alku.} 1. 32-28 {Hyvä.} (1. 31-27 {Sivu.}) 19-23 0-2\n';
const BROKEN = '[GameType "20"]\n1. 32-28 19-23 2. 31-27 *\n';

test("a record keeps its annotations", () => {
  const [record] = readPdn(ANNOTATED).records;
  assert.deepEqual(record.tags()[0], ["White", "Väinö Mäkelä"]);
  assert.deepEqual(record.comments(), [["Alku."], ["Hyvä."], []]);
  assert.deepEqual(record.game().outcome(), { winner: "black", reason: "resignation" });
  const written = record.pdn({ Black: 'Eino "E"' });
  assert.ok(written.includes("(1. 31-27 {Sivu.})"));
  assert.equal(readPdn(written).records[0].tag("black"), 'Eino "E"');
});

test("a file reads however it was saved", () => {
  const windows = ANNOTATED.replaceAll("\n", "\r\n");
  for (const bytes of [
    Buffer.from(windows),
    Buffer.from(windows, "latin1"),
    Buffer.from(`\ufeff${windows}`, "utf16le"),
  ]) {
    assert.equal(readPdn(bytes).records[0].pdn(), readPdn(ANNOTATED).records[0].pdn());
  }
});

test("an old encoding is guessed as the command does, and any can be named", () => {
  const read = (name, options) =>
    readPdn(Buffer.from(`[White "${name}"] [GameType "25"] *`, "latin1"), options).records[0];
  assert.equal(read("\xcf\xe5\xf0\xe2\xe5\xed\xf1\xf2\xe2\xee").tag("White"), "Первенство");
  assert.equal(read("\x8f\xa5\xe0\xa2\xa5\xad\xe1\xe2\xa2\xae").tag("White"), "Первенство");
  assert.equal(read("J\xe4\xe4skel\xe4inen").tag("White"), "Jääskeläinen");
  assert.equal(read("Ji\xf8\xed Dvo\xf8\xe1k").tag("White"), "Jiří Dvořák");
  assert.match(read("Ji\xf8\xed Dvo\xf8\xe1k").warnings()[0], /guessed windows-1250/);
  assert.equal(read("J\xe2nis B\xe7rzi\xf2\xf0", { encoding: "windows-1257" }).tag("White"), "Jānis Bērziņš");
  assert.equal(readPdn(ANNOTATED, { encoding: "windows-1257" }).records[0].tag("White"), "Väinö Mäkelä");
});

test("a record is the same after it has been put to sleep, even if its rules were guessed", () => {
  const [record] = readPdn('1. c3-d4 *\n[FEN "W:Wd4:Bc3"] 1. d4-e5 *').records;
  const told = () => [record.pdn(), record.tags(), record.warnings(), record.game().toJSON()];
  const before = told();
  assert.doesNotMatch(record.pdn(), /GameType/);
  record.free();
  assert.deepEqual([told(), record.game().variant], [before, "czech"]);
});

test("a record's tree has its variations, marks and clocks", () => {
  const root = readPdn(
    '[GameType "20"] {Start.} 1. 32-28!? {[%clk 0:01:30]} (1. 31-27 $2 $14 19-23) 19-23 *',
  ).records[0].tree();
  const [{ next }, [other]] = [root, root.variations];
  assert.deepEqual([root.move, root.comments, next.move, next.mark], [null, ["Start."], "32-28", "!?"]);
  assert.deepEqual(next.clocks, [{ command: "clk", seconds: 90, side: null }]);
  assert.deepEqual([other.mark, other.glyphs, other.next.move, other.next.next], ["?", [2, 14], "19-23", null]);
});

test("what is inferred is told", () => {
  const [record] = readPdn("1. 32-28 *").records;
  assert.deepEqual(record.warnings(), ["game 1, line 1: no tag names the rules; inferred international"]);
  assert.equal(readPdn("1. c3-d4 *", { variant: "pool" }).records[0].game().variant, "pool");
});

test("a broken game spoils no other", () => {
  const { records, errors } = readPdn([ANNOTATED, BROKEN, ANNOTATED].join("\n"));
  assert.deepEqual([records.length, errors.length, errors[0].rule], [2, 1, "capture-compulsory"]);
  assert.match(errors[0].message, /^game 2, line 6: 31-27 is illegal/);
});

for (const [call, message] of [
  [() => readPdn(5), /a string or a Uint8Array/],
  [() => readPdn(new Uint8Array(129 << 20)), /at most 128 MiB/],
  [() => readPdn(new Uint8Array(), { encoding: "runes" }), /"runes"/],
  [() => new Game().pdn({ "two words": "x" }), /a tag's name/],
  [() => new Game().pdn({ Round: 1 }), /bad tags/],
]) {
  test(`bad input names its cause: ${message}`, () => assert.throws(call, { name: "InputError", message }));
}
