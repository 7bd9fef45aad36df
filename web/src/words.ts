// What players read. `words` has the sentences that the command has too, and `say` those that only the page needs.

import { InputError, type Piece } from "lautapelit";
import { Words } from "lautapelit/unstable";

export const words = new Words([...navigator.languages]);

const pick = (english: string, finnish: string) => (words.language === "fi" ? finnish : english);

export const say = {
  tagline: pick("Two old games on one board", "Kaksi vanhaa peliä, yksi lauta"),
  moreGames: pick("More games and house rules", "Lisää pelejä ja kotisäännöt"),
  play: pick("Play", "Pelaa"),
  resume: pick("Go on with your game", "Jatka peliäsi"),
  newGame: pick("New game", "Uusi peli"),
  playFromHere: pick("Play on from here", "Jatka tästä"),
  returnFirst: pick(
    "Go to the last move first, or play on from here.",
    "Palaa ensin viimeiseen siirtoon, tai jatka tästä.",
  ),
  share: pick("Share a link", "Jaa linkki"),
  linkOpensGame: pick("This link opens the game as it stands now.", "Tämä linkki avaa pelin tästä tilanteesta."),
  copy: pick("Copy", "Kopioi"),
  copied: pick("Copied", "Kopioitu"),
  open: pick("Open PDN", "Avaa PDN"),
  save: pick("Save PDN", "Tallenna PDN"),
  close: pick("Close", "Sulje"),
  cancel: pick("Cancel", "Peruuta"),
  replace: pick("Open the link", "Avaa linkki"),
  confirmReplace: pick(
    "The game in this link will replace your unfinished game.",
    "Linkin peli korvaa keskeneräisen pelisi.",
  ),
  find: pick("Find by name or event", "Etsi nimellä tai kilpailulla"),
  shown: (shown: number, all: number) =>
    pick(`The first ${shown} of ${all} games are shown.`, `Näkyvissä on ${shown} ensimmäistä, kaikkiaan ${all} peliä.`),
  unread: (games: number, first: string) =>
    pick(
      `Games that cannot be read: ${games}. The first is ${first}`,
      `Lukukelvottomia pelejä: ${games}. Ensin ${first}`,
    ),
  board: pick(
    "The board. Arrows move, Enter chooses and Escape takes a step back.",
    "Lauta. Nuolet liikuttavat, Enter valitsee ja Esc peruu askeleen.",
  ),
  empty: pick("empty", "tyhjä"),
  lightSquare: pick("light square", "vaalea ruutu"),
  inMill: pick("in a new mill", "uudessa myllyssä"),
  piece: ({ color, king }: Piece) =>
    `${words.side(color).toLowerCase()} ${king ? pick("king", "kuningatar") : pick("man", "nappula")}`,
  inHand: (men: number) => pick(`${men} in hand`, `${men} kädessä`),
  badLink: (cause: string) => pick(`This link opens no game: ${cause}`, `Linkki ei avaa peliä: ${cause}`),
  notAGame: pick("it names none", "siinä ei mainita peliä"),
  tooLarge: (mebibytes: number) => pick(`it is larger than ${mebibytes} MiB`, `se on suurempi kuin ${mebibytes} MiB`),
  badSave: (cause: string) =>
    pick(`Your saved game cannot be read: ${cause}`, `Tallennettua peliäsi ei voi lukea: ${cause}`),
  unknownSave: pick("it is damaged, or from a newer page", "se on vioittunut tai uudemmalta sivulta"),
  notStored: pick(
    "The browser does not let this game be stored, so a reload loses it.",
    "Selain ei anna tallentaa tätä peliä, joten se katoaa, jos lataat sivun uudelleen.",
  ),
  engineFailed: (cause: string) =>
    pick(
      `The computer cannot play (${cause}). Reload the page.`,
      `Kone ei voi pelata (${cause}). Lataa sivu uudelleen.`,
    ),
};

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The cause of an error, in the player's language if the package has it so. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.messages[words.language];
  return error instanceof Error ? error.message : String(error);
}
