import type {
  Event,
  Feature,
  Follower,
  HeldRegion,
  Region,
  View,
} from "../../generated/carcassonne";
import type { Player, ScreenProps } from "../../ui";

export type * from "../../generated/carcassonne";
export type LaidSegment = Omit<Follower, "seat" | "figure">;
export type Table = ScreenProps<View, Event>;

export const FEATURES: Feature[] = ["city", "road", "monastery", "field"];
export const SIDES = ["N", "E", "S", "W"];
/** The letters of a frontier square's `needs`. */
export const NEEDS: Record<string, Feature> = { C: "city", R: "road", F: "field" };

export const awardsIn = (events: Event[]) => events.filter((event) => event.type === "scored");

export function regionsIn({ aids }: View): (HeldRegion | Region)[] {
  return aids ? [...aids.claimed, ...aids.unclaimed, ...aids.fields] : [];
}

export const segmentsOf = ({ feature, segments }: Region): LaidSegment[] =>
  segments.map(([x, y, index]) => ({ x, y, feature, index }));

export const holds = (region: Region, { x, y, feature, index }: LaidSegment) =>
  region.feature === feature && region.segments.some((each) => `${each}` === `${[x, y, index]}`);

export const regionAt = (view: View, segment: LaidSegment | undefined) =>
  segment && regionsIn(view).find((region) => holds(region, segment));

export const rivalsLastTiles = ({ tiles, last_tiles }: View, players: Player[]) =>
  players.flatMap((player) => {
    const laid = tiles[last_tiles[player.seat] ?? -1];
    return laid && !player.you ? [{ ...laid, player }] : [];
  });
