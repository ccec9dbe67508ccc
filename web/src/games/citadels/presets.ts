/** The ready-made set-ups of the options form. */

import {
  allCharacters,
  box,
  type CharacterId,
  type DistrictId,
  starredPurples,
} from "./cards/figures";

export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type Rank = (typeof RANKS)[number];
export type Casting = CharacterId | "none";

export interface Cards extends Record<`rank${Rank}`, Casting> {
  add_districts: DistrictId[];
  remove_districts: DistrictId[] | null;
}

export interface Options extends Cards {
  city_size: number;
}

/** What a rank may be, with the base game's choice first. */
export function castingsOf(rank: Rank): Casting[] {
  const characters = allCharacters().filter((character) => box.characters[character].rank === rank);
  return rank === 9 ? ["none", ...characters] : characters;
}

function cards(
  players: number,
  added: DistrictId[],
  choose: (allowed: Casting[], rank: Rank) => Casting | undefined,
): Cards {
  const fits = (casting: Casting) =>
    casting === "none"
      ? box.drafts.some((draft) => draft.players === players && draft.characters < RANKS.length)
      : players >= box.characters[casting].least_players;
  const cast = RANKS.map((rank) => [`rank${rank}`, choose(castingsOf(rank).filter(fits), rank)]);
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
