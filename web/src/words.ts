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
  menu: pick("Menu", "Valikko"),
  myGames: pick("My games", "Omat pelit"),
  noGames: pick("There are no games yet.", "Pelejä ei ole vielä."),
  games: (count: number) => pick(`Games: ${count}`, `Pelejä: ${count}`),
  allGames: pick("All games", "Kaikki pelit"),
  nextGame: pick("Next game", "Seuraava peli"),
  nextProblem: pick("Next problem", "Seuraava tehtävä"),
  showSolution: pick("Show the solution", "Näytä ratkaisu"),
  export: pick("Export", "Vie"),
  delete: pick("Delete", "Poista"),
  confirmDelete: (name: string) => pick(`Delete ${name} for good?`, `Poistetaanko ${name} lopullisesti?`),
  deleted: pick("it has been deleted", "se on poistettu"),
  damaged: pick("A damaged game", "Vioittunut peli"),
  more: pick("Show more", "Näytä lisää"),
  forked: pick(
    "Another tab has changed this game, so yours goes on as a game of its own. Both are in My games.",
    "Peliä on muutettu toisessa välilehdessä, joten omasi jatkuu erillisenä. Molemmat ovat omissa peleissä.",
  ),
  notAllWritten: (games: number) =>
    pick(
      `Damaged games that could not be written: ${games}. The file was also saved as it came.`,
      `Vioittuneita pelejä jäi kirjoittamatta ${games}. Tiedosto tallennettiin myös alkuperäisenä.`,
    ),
  resetRules: pick("Reset the rules", "Palauta säännöt"),
  whoPlays: (side: string) => pick(`${side}: who plays?`, `${side}: kuka pelaa?`),
  person: pick("A person", "Ihminen"),
  accept: pick("Accept", "Suostun"),
  offering: pick("The computer is considering a draw…", "Kone harkitsee tasapeliä…"),
  review: pick("Review", "Arvio"),
  reviewing: pick("The computer is going through the game…", "Kone käy peliä läpi…"),
  graph: pick("The score through the game. Up is White's lead.", "Arvio pelin kuluessa. Ylhäällä valkoinen johtaa."),
  better: (move: string) => pick(`Better is ${move}.`, `Parempi on ${move}.`),
  tryAgain: pick("Try again", "Yritä uudelleen"),
  otherMoves: pick("The moves here", "Siirrot tässä"),
  setUp: pick("Set up a position", "Aseta asema"),
  put: pick("Touch a square to put or take away", "Kosketa ruutua, johon asetat tai josta poistat"),
  whoMoves: pick("Who is to move?", "Kenen vuoro?"),
  menInHand: (side: string) => pick(`${side}: men in hand`, `${side}: nappuloita kädessä`),
  clear: pick("Clear", "Tyhjennä"),
  startingPosition: pick("Start", "Alkuasema"),
  licences: pick("Licences", "Lisenssit"),
  share: pick("Share a link", "Jaa linkki"),
  linkOpensGame: pick("This link opens the game at this move.", "Tämä linkki avaa pelin tämän siirron kohdalta."),
  copy: pick("Copy", "Kopioi"),
  copied: pick("Copied", "Kopioitu"),
  open: pick("Open PDN", "Avaa PDN"),
  save: pick("Save PDN", "Tallenna PDN"),
  close: pick("Close", "Sulje"),
  cancel: pick("Cancel", "Peruuta"),
  find: pick("Find by name or event", "Etsi nimellä tai kilpailulla"),
  broken: (games: number) =>
    pick(
      `Games that have a fault, and open only as far as it: ${games}`,
      `Virheellisiä pelejä, jotka avautuvat vain virheeseen asti: ${games}`,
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
  notStored: pick(
    "The browser's storage is full or out of use, so this game is not safe. Export it, or delete old games.",
    "Selaimen tallennustila on täynnä tai poissa käytöstä, joten peli ei ole tallessa. Vie se tai poista vanhoja pelejä.",
  ),
  unreadable: pick(
    "The browser's storage cannot be read. These are the games that this tab still has.",
    "Selaimen tallennustilaa ei voi lukea. Nämä pelit ovat vielä tässä välilehdessä.",
  ),
  computerFailed: pick(
    "The computer could not be loaded. Check the connection: it keeps trying.",
    "Konetta ei saatu ladattua. Tarkista yhteys: yritys toistuu itsestään.",
  ),
  engineFailed: pick(
    "The computer could not be loaded. Check the connection, and try again.",
    "Konetta ei saatu ladattua. Tarkista yhteys ja yritä uudelleen.",
  ),
};

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A variant's house rules in words. */
export function houseRules(variant: string): string[] {
  const changes = words.switches(variant).filter((rule) => rule.changed);
  return changes.map(
    ({ label, choices }) => `${label}: ${choices.find((choice) => choice.variant === variant)?.label}`,
  );
}

/** The cause of an error, in the player's language if the package has it so. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.messages[words.language];
  return error instanceof Error ? error.message : String(error);
}
