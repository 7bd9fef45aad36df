import "./styles/page.css";
import "./styles/board.css";
import "./styles/menu.css";
import "./styles/table.css";

// Everything else needs the WebAssembly, the choice of language included. So its failure is told in both.
import("./screens/app.tsx").then(
  ({ start }) => {
    void start(document.body);
  },
  (error: unknown) => {
    const message = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
    message.innerText = [
      "The games did not load. Check the connection, or try a newer browser.",
      "Pelit eivät latautuneet. Tarkista yhteys tai kokeile uudempaa selainta.",
      String(error),
    ].join("\n\n");
    document.body.append(message);
  },
);

// A new version waits until every tab has closed, so it never interrupts a game.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  const install = () => void navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  install();
  addEventListener("online", install);
}
