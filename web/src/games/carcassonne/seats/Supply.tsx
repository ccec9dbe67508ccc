import { described, type Player } from "../../../ui";
import { MeepleIcon } from "../art/Meeple";
import type { View } from "../view";
import { t } from "../words";

interface Props {
  view: View;
  player: Player;
  /** Whether one of them is being tried on the board. */
  trying?: boolean;
}

/** A seat's followers, hollow when they are out. A tight panel shows only one, and the figure. */
export function Supply({ view, player: { seat, colour }, trying }: Props) {
  const left = view.supply[seat] ?? 0;
  const all =
    left + view.followers.filter((each) => each.seat === seat && each.figure === "follower").length;
  const count = trying ? left - 1 : left;
  return (
    <span class="cc-supply" data-colour={colour} {...described(t("supply", { count }))}>
      {Array.from({ length: all }, (_, place) => (
        <MeepleIcon key={place} away={place >= count} />
      ))}
      <span class="cc-supply-count">{count}</span>
    </span>
  );
}
