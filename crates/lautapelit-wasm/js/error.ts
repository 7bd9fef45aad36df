import type { Language } from "./native.js";

/** A text, a move or an argument is refused. The call has changed nothing. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The message for a player. One about a programmer's mistake is English in both languages. */
  readonly messages: Readonly<Record<Language, string>>;
  /** The rule that a move broke, such as `"capture-compulsory"`. */
  readonly rule: string | undefined;

  constructor(english: string, finnish: string = english, rule?: string) {
    super(english);
    this.messages = { en: english, fi: finnish };
    this.rule = rule;
  }
}
