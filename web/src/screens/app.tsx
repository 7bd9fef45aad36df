// Which screen is shown, and where its match comes from: the menu, a file, a link or the browser's storage.

import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { readLink } from "../game/link.ts";
import { type Match, matchOf, sharedPlies } from "../game/match.ts";
import { restore, store } from "../game/storage.ts";
import { explain, say, words } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Menu } from "./menu.tsx";
import { Opener } from "./opener.tsx";
import { Table } from "./table.tsx";

/** Whether opening `next` would lose moves of a game that goes on. */
const wouldLose = ({ game }: Match, next: Match) => !game.result && sharedPlies(game, next.game) < game.moves.length;

function App({ saved, fault }: { saved: Match | null; fault: string | null }) {
  const [match, setMatch] = useState(saved);
  const [isInMenu, setInMenu] = useState(false);
  const [message, setMessage] = useState(fault);
  const [offered, setOffered] = useState<Match | null>(null);

  function open(next: Match) {
    setMatch(next);
    setInMenu(false);
    setMessage(null);
    scrollTo(0, 0);
  }

  function followLink() {
    const fragment = location.hash;
    if (fragment === "") return;
    // The game goes on in storage, and a reload must not return it to the link's position.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      const game = readLink(fragment);
      const linked = { ...matchOf(game), ...(game.outcome() ? {} : { bottom: game.turn }) };
      if (match && wouldLose(match, linked)) setOffered(linked);
      else open(linked);
    } catch (error) {
      setMessage(say.badLink(explain(error)));
    }
  }

  useLayoutEffect(() => {
    followLink();
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, [match]);

  const [isStored, setStored] = useState(true);
  useLayoutEffect(() => setStored(match === null || store(match)), [match]);

  const opener = <Opener onOpen={open} onFail={setMessage} />;
  return (
    <>
      {!isStored && (
        <p class="warning" role="alert">
          {say.notStored}
        </p>
      )}
      {match === null || isInMenu ? (
        <Menu latest={match} onStart={open} onResume={() => setInMenu(false)} opener={opener} />
      ) : (
        <Table
          match={match}
          change={(change) => setMatch((now) => now && change(now))}
          onMenu={() => {
            // The computer would begin its move anew, and must find none half made.
            setMatch({ ...match, steps: [] });
            setInMenu(true);
          }}
          onFail={setMessage}
          opener={opener}
        />
      )}
      {message !== null && (
        <div class="message" role="alert">
          <p>{message}</p>
          <button onClick={() => setMessage(null)}>{say.close}</button>
        </div>
      )}
      {offered && (
        <Dialog
          title={say.confirmReplace}
          action={{ label: say.replace, run: () => open(offered) }}
          onClose={() => setOffered(null)}
        />
      )}
    </>
  );
}

export function start(body: HTMLElement) {
  document.documentElement.lang = words.language;
  let [saved, fault]: [Match | null, string | null] = [null, null];
  try {
    saved = restore();
  } catch (error) {
    fault = say.badSave(explain(error));
  }
  render(<App saved={saved} fault={fault} />, body.appendChild(document.createElement("div")));
}
