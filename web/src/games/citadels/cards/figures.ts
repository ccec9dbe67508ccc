/** What is printed on the cards, as the engine gives it. */

import type { Box, BuildingId, CharacterId, Colour, DistrictId, View } from "../view";

export const COLOURS: Colour[] = ["yellow", "blue", "green", "red", "purple"];

/** Like the game's messages, it is loaded before anything is drawn. */
export let box: Box;

export function learn(example: View): void {
  if (!example.box) throw new Error("The view of a new game should hold the box");
  box = example.box;
}

export const allCharacters = () => Object.keys(box.characters) as CharacterId[];

export function districtsOf(colour: Colour): DistrictId[] {
  const all = Object.keys(box.districts) as DistrictId[];
  return all.filter((district) => box.districts[district].colour === colour);
}

export const isPurple = (district: DistrictId) => box.districts[district].colour === "purple";
const isStarred = (district: DistrictId) => box.districts[district].starred;
export const starredPurples = () => districtsOf("purple").filter(isStarred);
export const basePurples = () => districtsOf("purple").filter((district) => !isStarred(district));

export const districtOf = (building: BuildingId) => building.replace("+", "") as DistrictId;
export const isDecorated = (building: BuildingId) => building.endsWith("+");
