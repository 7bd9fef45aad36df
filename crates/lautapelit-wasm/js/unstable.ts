// What our own page needs besides the rest. Any release may change it.

import "./start.js";

export { Collection, Session, Thinker, usualOpponent, Words } from "./native.js";
export type { MoveEntry, Picture, ReviewView, Seat, Stored, View } from "./native.js";
