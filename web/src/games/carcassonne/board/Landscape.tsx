/** Tiles and what stands on them, as shapes for an SVG in the board's own pixels. */

import { described, EMBLEM_PATHS, type Player } from "../../../ui";
import { bitmapOf } from "../art/bitmaps";
import { Meeple } from "../art/Meeple";
import { type Point, standingPoint, TILE } from "../art/shapes";
import {
  type Follower,
  holds,
  type LaidSegment,
  type LaidTile,
  type Region,
  rivalsLastTiles,
  type View,
} from "../view";
import { t } from "../words";
import { nameOf, pathOver, sameSquare } from "./squares";

export function pointOf({ x, y, feature, index }: LaidSegment, tiles: LaidTile[]): Point {
  const { tile = "", rotation = 0 } = tiles.find((laid) => sameSquare(laid, { x, y })) ?? {};
  const [across, down] = standingPoint(tile, rotation, feature, index);
  return [x * TILE + across, y * TILE + down];
}

function describeTile(laid: LaidTile): string {
  return `${t("move-place", { ...laid, square: nameOf(laid) })}. ${t(`tile-${laid.tile}`)}`;
}

export function Tiles({ tiles }: { tiles: LaidTile[] }) {
  const ground = pathOver(tiles);
  return (
    <>
      <path d={ground} class="cc-shadow" transform="translate(4 9)" />
      <path d={ground} class="cc-cardboard" transform="translate(0 4)" />
      <path d={ground} class="cc-backing" />
      {tiles.map((laid) => (
        <Tile key={nameOf(laid)} {...laid} />
      ))}
      <path d={ground} class="cc-seams" />
    </>
  );
}

function Tile(laid: LaidTile) {
  return (
    <image
      href={bitmapOf(laid.tile, laid.rotation)}
      x={laid.x * TILE}
      y={laid.y * TILE}
      width={TILE}
      height={TILE}
      data-tile={nameOf(laid)}
      {...described(describeTile(laid))}
    />
  );
}

interface FollowersProps {
  followers: Follower[];
  tiles: LaidTile[];
  /** Without players, as on the rules page, a seat has the colour of its number. */
  players?: Player[];
  /** The followers outside this region are faded. */
  lit?: Region;
}

export function Followers({ followers, tiles, players, lit }: FollowersProps) {
  return followers.map((follower) => {
    const player = players?.[follower.seat];
    const facts = { ...follower, name: player?.name, square: nameOf(follower) };
    return (
      <g
        key={nameOf(follower)}
        opacity={!lit || holds(lit, follower) ? undefined : 0.4}
        data-follower={nameOf(follower)}
        transform={`translate(${pointOf(follower, tiles)}) scale(1.15)`}
        {...described(player && t("follower-at", facts))}
      >
        <Meeple
          colour={player?.colour ?? follower.seat}
          figure={follower.figure}
          lying={follower.feature === "field"}
        />
      </g>
    );
  });
}

/** Each opponent's last tile, framed in that seat's colour and marked with its emblem. */
export function LastTiles({ view, players }: { view: View; players: Player[] }) {
  return rivalsLastTiles(view, players).map(({ x, y, player: { seat, colour } }) => (
    <g
      key={seat}
      class="cc-last"
      data-colour={colour}
      transform={`translate(${x * TILE} ${y * TILE})`}
    >
      <rect x="2" y="2" width="96" height="96" rx="3" />
      <rect x="2" y="2" width="96" height="96" rx="3" />
      <g>
        <circle cx="12" cy="12" r="10.5" />
        <path d={EMBLEM_PATHS[colour]} transform="translate(12 12) scale(.62)" />
      </g>
    </g>
  ));
}
