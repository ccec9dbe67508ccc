import { Button, type IconName, narrow } from "../../ui";

/** A lesser button of the bar, which a phone shows by its icon alone. */
export function Tool({ name, ...button }: { icon: IconName; name: string; onClick(): void }) {
  return narrow.value ? <Button {...button} label={name} /> : <Button {...button}>{name}</Button>;
}
