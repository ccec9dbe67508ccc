import type { ComponentChildren } from "preact";
import { t } from "../words";

interface Props {
  unchecked: boolean;
  what: "workers" | "price" | "effect";
  children: ComponentChildren;
}

/** A card, with a label under it if one of its figures could not be checked against a box. */
export function Doubted({ unchecked, what, children }: Props) {
  return (
    <div class="pil-doubted">
      {children}
      <small>{unchecked && t(`unchecked.${what}`)}</small>
    </div>
  );
}
