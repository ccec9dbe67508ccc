import type {
  Event,
  Feature,
  Figure,
  Follower,
  Goods,
  HeldRegion,
  Region,
  View,
} from "../../generated/carcassonne";
import type { Player, ScreenProps } from "../../ui";

export type * from "../../generated/carcassonne";
export type LaidSegment = Omit<Follower, "seat" | "figure">;
export type Table = ScreenProps<View, Event>;

export const FEATURES: Feature[] = ["city", "road", "monastery", "garden", "field"];
export const GOODS: Goods[] = ["wine", "grain", "cloth"];
const FIGURES: Figure[] = ["follower", "big", "builder", "pig", "abbot"];
export const SIDES = ["N", "E", "S", "W"];
/** The letters of a frontier square's `needs`. */
export const NEEDS: Record<string, Feature | "river"> = {
  C: "city",
  R: "road",
  F: "field",
  W: "river",
};

export const riverFlows = ({ frontier }: View) =>
  frontier.some(([, , needs]) => needs.includes("W"));

export function inSupply({ supply, figures }: View, seat: number, figure: Figure): number {
  return figure === "follower" ? (supply[seat] ?? 0) : Number(figures[seat]?.includes(figure) ?? 0);
}

/** The kinds of figure that a seat has, in supply or on the board. The plain follower is first. */
export const figuresOf = (view: View, seat: number) =>
  FIGURES.filter(
    (figure) =>
      inSupply(view, seat, figure) > 0 ||
      view.followers.some((each) => each.seat === seat && each.figure === figure),
  );

/** Whether the seat to act may have something to place or to recall, once its tile is laid. */
export const mayFollow = (view: View) =>
  view.options.abbot || FIGURES.some((figure) => inSupply(view, view.current, figure) > 0);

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
