import type { PlayerOut, ResultOut } from "../generated/wire";
import { COLOURS } from "../ui/Emblem";
import type { Player } from "../ui/game";
import { t } from "../ui/i18n";
import { localTime } from "./server/info";

export function isBot(player: PlayerOut): boolean {
  return player.bot !== null && !player.left && !player.stand_in;
}

export function colourOf(player: PlayerOut): number {
  return COLOURS.indexOf(player.colour);
}

/** A person's name as typed. Bots are named in the reader's language, and told apart by colour. */
export function nameOf(player: PlayerOut): string {
  return isBot(player) ? t("bot-name", { colour: player.colour }) : player.name;
}

/** The players as a game's screen knows them, seen from `viewer`'s seat. */
export function playersOf(
  { seats, result }: { seats: PlayerOut[]; result: ResultOut | null },
  viewer: number | null,
  { sharing, playing }: { sharing: boolean; playing: boolean },
): Player[] {
  // No bot took over from someone whose giving up ended the game.
  const cutShort = result !== null && result.reason !== "played";
  return seats.map((player, seat) => ({
    seat,
    name: nameOf(player),
    nickname: isBot(player) ? t("bot-name.short", { colour: player.colour }) : player.name,
    colour: colourOf(player),
    you: seat === viewer,
    sharing,
    controlled: playing && seat === viewer,
    bot: cutShort && player.left ? null : (player.bot ?? (player.stand_in ? "medium" : null)),
    deadline: player.deadline === null ? null : localTime(player.deadline),
    bank: player.left ? null : player.bank,
  }));
}

/** What was typed, or else a name that will do. */
export function nameOrDefault(typed: string, seatsTaken: number): string {
  return typed.trim() || t("default-name", { number: seatsTaken + 1 });
}

export function hostName({ seats }: { seats: PlayerOut[] }): string {
  return seats.find(({ host }) => host)?.name ?? "";
}
