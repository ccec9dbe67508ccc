/** The ready-made set-ups of the options form. */

import type { Casting, DistrictId, Options } from "../view";
import { box, starredPurples } from "./figures";

export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
type Rank = (typeof RANKS)[number];
type Cards = Omit<Options, "city_size">;

/** What a rank may be, with the base game's choice first. */
export const castingsOf = (rank: Rank) => box.castings.filter((casting) => casting.rank === rank);

function cards(
  players: number,
  added: DistrictId[],
  choose: (allowed: Casting[], rank: Rank) => Casting | undefined,
): Cards {
  const allowed = (rank: Rank) =>
    castingsOf(rank).flatMap((casting) => (casting.players.includes(players) ? casting.id : []));
  const cast = RANKS.map((rank) => [`rank${rank}`, choose(allowed(rank), rank)]);
  return { ...Object.fromEntries(cast), add_districts: added, remove_districts: null };
}

const anyOf = (allowed: Casting[]) => allowed[Math.floor(Math.random() * allowed.length)];

/** The last mix that chance made, in which nobody chose any card. */
let surprise: Cards | null = null;

export const PRESETS = {
  base: (players: number) => cards(players, [], (allowed) => allowed[0]),
  dark_city: (players: number) => cards(players, starredPurples(), (allowed) => allowed.at(-1)),
  surprise(players: number) {
    const added = starredPurples().filter(() => Math.random() < 0.5);
    surprise = cards(players, added, anyOf);
    return surprise;
  },
};

const hasCards = (options: Options, wanted: Cards) =>
  Object.entries(wanted).every(
    ([option, value]) => String(options[option as keyof Cards]) === String(value),
  );

/** The fixed preset that these options are, if any. */
export function presetOf(options: Options, players: number): "base" | "dark_city" | undefined {
  return (["base", "dark_city"] as const).find((name) => hasCards(options, PRESETS[name](players)));
}

/** A preset stays one at any table. Cards chosen one by one are left as they are. */
export function followSeats(options: Options, from: number, to: number): Partial<Options> {
  const preset = presetOf(options, from);
  if (preset) return PRESETS[preset](to);
  if (!surprise || !hasCards(options, surprise)) return {};
  surprise = cards(to, options.add_districts, (allowed, rank) => {
    const drawn = options[`rank${rank}`];
    return allowed.includes(drawn) ? drawn : anyOf(allowed);
  });
  return surprise;
}
