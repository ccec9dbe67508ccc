/** What is printed on the cards. A test holds printed.json equal to the engine's tables. */

import printed from "./printed.json";

export type CharacterId = keyof typeof printed.characters;
export type DistrictId = keyof typeof printed.districts;

export const KINDS = ["yellow", "blue", "green", "red", "purple"] as const;
export type Kind = (typeof KINDS)[number];

export const CHARACTERS = printed.characters as Record<
  CharacterId,
  { rank: number; colour: Kind | null; least_players: number }
>;
export const DISTRICTS = printed.districts as Record<
  DistrictId,
  { colour: Kind; cost: number; copies: number; starred: boolean }
>;
export const MOST_PLAYERS_WITHOUT_RANK9 = printed.most_players_without_rank9;

export const CHARACTER_IDS = Object.keys(CHARACTERS) as CharacterId[];
export const DISTRICT_IDS = Object.keys(DISTRICTS) as DistrictId[];

export const isPurple = (district: DistrictId) => DISTRICTS[district].colour === "purple";
export const STARRED = DISTRICT_IDS.filter((district) => DISTRICTS[district].starred);
export const BASE_PURPLES = DISTRICT_IDS.filter((id) => isPurple(id) && !DISTRICTS[id].starred);

/** A rank's characters: the base game's, then La Cité sombre's. */
export function charactersOf(rank: number): CharacterId[] {
  return CHARACTER_IDS.filter((character) => CHARACTERS[character].rank === rank);
}

/** A district in a city, with a `+` once it is decorated. */
export type Building = DistrictId | `${DistrictId}+`;

export const districtOf = (building: Building) => building.replace("+", "") as DistrictId;
export const isDecorated = (building: Building) => building.endsWith("+");
