// The top of a screen. Its heading takes the focus, so that a screen reader tells where the player has come.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../words.ts";

export function Heading({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    element.current?.focus();
  }, []);
  return (
    <h1 ref={element} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Header({ children, onMenu }: { children: ComponentChildren; onMenu: () => void }) {
  return (
    <header class="bar">
      <Heading>{children}</Heading>
      <button onClick={onMenu}>{say.menu}</button>
    </header>
  );
}
