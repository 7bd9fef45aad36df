// What our own page needs besides the rest. Any release may change it.

import "./index.js";

export { playerTag, restoreRecord, usualOpponent, withGame, Words } from "./native.js";
