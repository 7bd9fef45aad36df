import type { VariantDescription } from "lautapelit";

import { houseRules, words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

export function Rules({ variant, onClose }: { variant: VariantDescription; onClose: () => void }) {
  const changes = houseRules(variant.name);
  return (
    <Dialog title={variant.title} onClose={onClose}>
      {changes.length > 0 && <h3>{words.houseRules()}</h3>}
      {changes.map((rule) => (
        <p>{rule}</p>
      ))}
      {variant.rules.map(({ heading, text }) => (
        <section>
          <h3>{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
    </Dialog>
  );
}
