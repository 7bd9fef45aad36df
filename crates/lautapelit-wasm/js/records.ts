// PDN in and out.

import type { InputError } from "./error.js";
import { type Game, gameOf } from "./game.js";
import { checked, Held, Kind, Slot } from "./held.js";
import * as native from "./native.js";
import type { TreeNode } from "./native.js";

const RECORDS = new Kind<native.PdnRecord>(1024, (record) => {
  try {
    const [text, variant] = [record.pdn(undefined), record.variant()];
    return () => native.PdnRecord.restore(text, variant);
  } catch {
    // Its text would pass the limits of PDN.
    return undefined;
  }
});

/** @internal */
export const withRecord = <T>(record: PdnRecord, work: (native: native.PdnRecord) => T): T =>
  checked(record, PdnRecord, "PdnRecord").slot.use(work);

/** One game of a PDN file, with its tags, comments and variations. */
export class PdnRecord extends Held {
  /** @internal */
  readonly slot: Slot<native.PdnRecord>;
  // Writing a record adds tags and mends what was warned of, so these are kept as they were read.
  readonly #tags: [string, string][];
  readonly #warnings: string[];

  /** @internal */
  constructor(record: native.PdnRecord) {
    super();
    this.#tags = record.tags();
    this.#warnings = record.warnings();
    this.slot = new Slot(RECORDS, record);
  }

  /** The names and values of the tags, in their order. */
  tags(): [string, string][] {
    return this.#tags.map(([name, value]) => [name, value]);
  }

  /** The value of the first tag of that name, ignoring case. */
  tag(name: string): string | undefined {
    const sought = name.toLowerCase();
    return this.#tags.find(([own]) => own.toLowerCase() === sought)?.[1];
  }

  /** The main line's comments. Item `n` lists those that stand after `n` plies. */
  comments(): string[][] {
    return this.slot.use((record) => record.comments());
  }

  /** The position before the first move, from which all the moves and variations follow. */
  tree(): TreeNode {
    type Listed = Omit<TreeNode, "next" | "variations"> & { next: number | null; variations: number[] };
    const listed = this.slot.use((record) => record.nodes()) as Listed[];
    const node = (index: number) => listed[index] as unknown as TreeNode;
    for (const own of listed) {
      Object.assign(own, { next: own.next === null ? null : node(own.next), variations: own.variations.map(node) });
    }
    return node(0);
  }

  /** Whether its players, event or date have all these words, whatever their order, case, accents or punctuation. */
  matches(words: string): boolean {
    return this.slot.use((record) => record.matches(words));
  }

  /** What was inferred or repaired in reading it. */
  warnings(): string[] {
    return [...this.#warnings];
  }

  /** The main line, played to its end. */
  game(): Game {
    return gameOf(this.slot.use((record) => record.game()));
  }

  /** The whole record as PDN 3.0, with any tags added or changed. */
  pdn(tags?: Record<string, string>): string {
    return this.slot.use((record) => record.pdn(tags));
  }
}

/** Reads the games of a text, or of a file's bytes. A game that does not replay is among the errors, and spoils no other. */
export function readPdn(
  source: string | Uint8Array,
  options?: { variant?: string; encoding?: string },
): { records: PdnRecord[]; errors: InputError[] } {
  const { records, errors } = native.readPdn(source, options);
  return { records: records.map((record) => new PdnRecord(record)), errors: errors as InputError[] };
}
