// Which screen is shown. The menu lies under every other in the browser's history, so that Back leads to it.

export type Route = { screen: "menu" | "games" | "editor" } | { screen: "game" | "file"; id: string };

export const MENU: Route = { screen: "menu" };

/** The route of this tab's entry in the history, which a reload keeps. */
export const currentRoute = (): Route | null => history.state as Route | null;

/** Any link is taken out of the address, since its game goes on in the library. */
export function enter(route: Route): void {
  const address = location.pathname + location.search;
  if (currentRoute() === null) history.replaceState(MENU, "", address);
  if (route.screen === "menu") return;
  history[currentRoute()?.screen === "menu" ? "pushState" : "replaceState"](route, "", address);
}
