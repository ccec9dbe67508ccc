/** What the viewer knows of each character in this round. */

import { type Scene, shortName } from "../../../ui";
import type { Role, View } from "../view";
import { t } from "../words";

const FATES = ["killed", "robbed", "bewitched"] as const;
type Fate = (typeof FATES)[number];

/** The characters known to be a seat's. */
export function rolesOf(view: View, seat: number | null): Role[] {
  return view.cast.filter(({ holder }) => holder !== null && holder === seat);
}

export function fateOf(view: View, { id }: Role): Fate | undefined {
  return FATES.find((fate) => view[fate] === id);
}

/** What the viewer remembers of a character from the packets that it was handed. */
function draftMemory({ packet, picks, unheld, for_last }: View, { id }: Role): string | null {
  if (packet.includes(id)) return "in_packet";
  if (unheld.includes(id)) return "face_down";
  if (for_last.includes(id)) return "for_last";
  const handed = [...picks.map((pick) => pick.packet), packet].filter(({ length }) => length > 0);
  const last = handed.at(-1);
  if (!last) return null;
  if (last.includes(id)) return "passed";
  return handed.some((earlier) => earlier.includes(id)) ? "taken" : "unseen";
}

/** The one thing most worth saying of a character: a `role-<state>` message. */
export function stateOf(view: View, role: Role): string {
  if (role.status === "face_up" || role.status === "playing") return role.status;
  const fate = fateOf(view, role);
  if (fate === "killed") return fate;
  if (role.status !== "waiting") return role.status;
  if (fate) return fate;
  if (role.holder !== null) return "held";
  return draftMemory(view, role) ?? "waiting";
}

export function roleText({ view, players }: Scene<View>, role: Role): string {
  const playing = role.status === "playing" && view.turn;
  const player = players[(playing ? playing.seat : role.holder) ?? -1];
  const you = (playing ? player?.controlled : player?.you) ?? false;
  return t(`role-${stateOf(view, role)}`, {
    who: player ? shortName({ ...player, you }) : "",
    you,
  });
}
