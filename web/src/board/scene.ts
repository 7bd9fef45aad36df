// Asking a session's picture about its marks.

import type { Picture } from "lautapelit/unstable";

export type Mark = Picture["marks"][number][1] | "mill";

export const marked = ({ marks, mills }: Picture, mark: Mark): string[] =>
  mark === "mill" ? mills.flat() : marks.filter(([, own]) => own === mark).map(([square]) => square);

/** Pieces with no marks. */
export const bare = (pieces: Picture["pieces"]): Picture => ({ pieces, marks: [], mills: [], trail: [] });
