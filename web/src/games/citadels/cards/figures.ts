/** What is printed on the cards, as the engine gives it. */

import type { CHARACTER_PICTURES, DISTRICT_PICTURES } from "./pictures";

export type CharacterId = keyof typeof CHARACTER_PICTURES;
export type DistrictId = keyof typeof DISTRICT_PICTURES;

export const KINDS = ["yellow", "blue", "green", "red", "purple"] as const;
export type Kind = (typeof KINDS)[number];

export interface Box {
  characters: Record<
    CharacterId,
    { rank: number; colour: Kind | null; starred: boolean; least_players: number }
  >;
  districts: Record<DistrictId, { colour: Kind; cost: number; copies: number; starred: boolean }>;
  city_sizes: number[];
  drafts: { characters: number; players: number; face_up: number }[];
}

/** Like the game's messages, it is loaded before anything is drawn. */
export let box: Box;

export function learn(example: { box: Box | null }): void {
  if (!example.box) throw new Error("The view of a new game should hold the box");
  box = example.box;
}

export const allCharacters = () => Object.keys(box.characters) as CharacterId[];

export function districtsOf(colour: Kind): DistrictId[] {
  const all = Object.keys(box.districts) as DistrictId[];
  return all.filter((district) => box.districts[district].colour === colour);
}

export const isPurple = (district: DistrictId) => box.districts[district].colour === "purple";
const isStarred = (district: DistrictId) => box.districts[district].starred;
export const starredPurples = () => districtsOf("purple").filter(isStarred);
export const basePurples = () => districtsOf("purple").filter((district) => !isStarred(district));

/** A district in a city, with a `+` once it is decorated. */
export type Building = DistrictId | `${DistrictId}+`;

export const districtOf = (building: Building) => building.replace("+", "") as DistrictId;
export const isDecorated = (building: Building) => building.endsWith("+");
