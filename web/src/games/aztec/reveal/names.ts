/** Players named inside a sentence. */

import { isReader, listOf, type Player } from "../../../ui";
import { t } from "../words";

export function nameOf(player: Player): string {
  return isReader(player) ? t("you-in-list") : player.nickname;
}

/** Their names or, if those take more letters than there is room for, their number. */
export function namesOf(players: Player[], room: number): string {
  const names = listOf(players.map(nameOf));
  return players.length > 1 && names.length > room
    ? t("several", { count: players.length })
    : names;
}
