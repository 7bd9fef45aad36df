import type { VariantDescription } from "lautapelit";

import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

export function Rules({ variant, onClose }: { variant: VariantDescription; onClose: () => void }) {
  const changes = words.switches(variant.name).filter((rule) => rule.changed);
  const valueOf = ({ choices }: (typeof changes)[number]) => choices.find((choice) => choice.variant === variant.name);
  return (
    <Dialog title={variant.title} onClose={onClose}>
      {changes.length > 0 && <h3>{words.houseRules()}</h3>}
      {changes.map((rule) => (
        <p>
          {rule.label}: {valueOf(rule)?.label}
        </p>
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
