// Objects in WebAssembly's memory, which nobody has to free.
//
// The garbage collector tells of a dead object only between tasks, so a loop that never awaits would fill that memory. Only
// the latest few objects of a kind therefore stay there. An older one is put to sleep as plain JavaScript values, which the
// collector frees like any others, and is woken if it is used again.

import "./start.js";

interface Native {
  free(): void;
}

/** @internal The objects of one kind that are awake. */
export class Kind<N extends Native> {
  readonly #awake: (Slot<N> | undefined)[];
  #oldest = 0;
  /** Gives a way to make the object again, or nothing if there is none. */
  readonly freeze: (native: N) => (() => N) | undefined;

  constructor(most: number, freeze: (native: N) => (() => N) | undefined) {
    this.#awake = Array<undefined>(most);
    this.freeze = freeze;
  }

  admit(slot: Slot<N>): void {
    // Objects that are in use are passed over. If all are, this one is left to the collector.
    for (let tries = this.#awake.length; tries > 0; tries--) {
      const place = (this.#oldest = (this.#oldest + 1) % this.#awake.length);
      if (this.#awake[place]?.sleep() === false) continue;
      this.#awake[place] = slot;
      return;
    }
  }
}

/** @internal */
export class Slot<N extends Native> {
  readonly #kind: Kind<N>;
  #state: N | (() => N);
  #users = 0;

  constructor(kind: Kind<N>, native: N) {
    this.#kind = kind;
    this.#state = native;
    kind.admit(this);
  }

  use<T>(work: (native: N) => T): T {
    this.#users++;
    try {
      if (typeof this.#state === "function") {
        this.#state = this.#state();
        this.#kind.admit(this);
      }
      return work(this.#state);
    } finally {
      this.#users--;
    }
  }

  /** Says whether it is no longer in use. */
  sleep(): boolean {
    const native = this.#state;
    if (this.#users > 0 || typeof native === "function") return this.#users === 0;
    this.#state = this.#kind.freeze(native) ?? native;
    if (this.#state !== native) native.free();
    return true;
  }
}

/** What has a part in WebAssembly's memory. */
export abstract class Held {
  /** @internal */
  abstract readonly slot: { sleep(): boolean };

  /** Gives that memory back now. Nothing needs this, and the object can still be used. */
  free(): void {
    this.slot.sleep();
  }

  declare [Symbol.dispose]: () => void;
}

// Safari has no such symbol yet.
if ("dispose" in Symbol) {
  Held.prototype[Symbol.dispose] = function (this: Held) {
    this.free();
  };
}

/** @internal Plain JavaScript can pass anything. */
export function checked<T>(value: T, type: { prototype: T }, name: string): T {
  if (Object.prototype.isPrototypeOf.call(type.prototype, value as object)) return value;
  throw new TypeError(`expected instance of ${name}`);
}
