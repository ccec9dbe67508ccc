/** What each field is worth, beside the farmer who holds it. */

import { Emblem, listOf, signed, useScene } from "../../../ui";
import { MeepleIcon } from "../art/Meeple";
import type { Point } from "../art/shapes";
import type { Camera } from "../camera/camera";
import { type HeldRegion, holds, segmentsOf, type View } from "../view";
import { t } from "../words";
import { askFor, highlight } from "./highlight";
import { pointOf } from "./Landscape";
import { areaAround, clearest, covered } from "./room";
import { type Area, areaOf, middleOf, squaresOf } from "./squares";

/** The room that a badge takes, in pixels of the screen. */
const [WIDTH, EMBLEM, HEIGHT] = [42, 18, 26];
/** A follower's width, in the board's own pixels. */
const FOLLOWER = 44;
const BESIDE: Point[] = [
  [0, 1],
  [0, -1],
  [0.4, 1],
  [-0.4, 1],
  [0.4, -1],
  [-0.4, -1],
  [0.8, 0],
  [-0.8, 0],
];

const leadersPigs = ({ pigs, leaders }: HeldRegion) =>
  pigs.filter((seat) => leaders.includes(seat)).length;

/** A button on each field that has a farmer or a completed city. */
export function FieldBadges({ view, camera }: { view: View; camera: Camera }) {
  const { players } = useScene();
  return [...layOut(view, camera.scale.value)].map(([field, place]) => {
    const [left, top] = middleOf(place);
    const leaders = players.filter(({ seat }) => field.leaders.includes(seat));
    const names = listOf(leaders.map(({ name }) => name));
    const pigs = leadersPigs(field);
    const label = t("field-badge", { ...field, names, held: leaders.length });
    return (
      <button
        key={String(field.segments[0])}
        type="button"
        class={leaders.length ? "cc-badge parchment" : "cc-badge cc-badge-free"}
        style={{ left: `${left}px`, top: `${top}px` }}
        aria-label={pigs ? `${label}. ${t("with-pig", { points: field.with_pig })}` : label}
        onClick={() => {
          highlight.value = askFor(field);
        }}
      >
        {leaders.map(({ seat, colour }) => (
          <Emblem key={seat} colour={colour} size={16} />
        ))}
        {(pigs === 0 || pigs < leaders.length) && signed(field.points)}
        {pigs > 0 && <MeepleIcon figure="pig" />}
        {pigs > 0 && signed(field.with_pig ?? 0)}
      </button>
    );
  });
}

/** Held fields choose first. A field that finds no room has no badge, but answers to a touch. */
function layOut(view: View, scale: number): Map<HeldRegion, Area> {
  const { aids, followers, tiles } = view;
  const fields = (aids?.fields ?? [])
    .filter(({ leaders, points }) => leaders.length || points)
    .sort((one, other) => other.leaders.length - one.leaders.length);
  const pieces = followers.map((each) => areaAround(pointOf(each, tiles), FOLLOWER, FOLLOWER));
  // Only their middles: a badge that fled whole squares would stray from its farmer.
  const squares = squaresOf(view.squares).map((square) => areaOf([square], -0.35));
  const badges = new Map<HeldRegion, Area>();
  for (const field of fields) {
    const pictures = field.leaders.length + (leadersPigs(field) ? 1.5 : 0);
    const size: Point = [(WIDTH + EMBLEM * pictures) / scale, HEIGHT / scale];
    const points = field.leaders.length
      ? besideFarmers(field, view, size)
      : fromMiddle(field, view);
    const free = points
      .map((point) => areaAround(point, ...size))
      .filter((place) => covered(place, [...badges.values()]) === 0);
    const place = clearest(free, [...pieces, ...squares]);
    if (place) badges.set(field, place);
  }
  return badges;
}

function besideFarmers(field: HeldRegion, { followers, tiles }: View, size: Point): Point[] {
  const farmers = followers
    .filter((follower) => holds(field, follower) && field.leaders.includes(follower.seat))
    .map((farmer) => pointOf(farmer, tiles));
  const [across, down] = [(size[0] + FOLLOWER) / 2, (size[1] + FOLLOWER) / 2];
  return BESIDE.flatMap(([east, south]) =>
    farmers.map(([x, y]): Point => [x + east * across, y + south * down]),
  );
}

/** A point on each of the field's segments, the most central first. */
function fromMiddle(field: HeldRegion, { tiles }: View): Point[] {
  const points = segmentsOf(field).map((segment) => pointOf(segment, tiles));
  const spread = ([across, down]: Point) =>
    points.reduce((sum, [x, y]) => sum + Math.hypot(x - across, y - down), 0);
  return points.toSorted((one, other) => spread(one) - spread(other));
}
