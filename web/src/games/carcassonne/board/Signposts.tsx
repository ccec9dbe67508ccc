import type { ComponentChildren } from "preact";
import { Emblem, Icon, type IconName, listOf } from "../../../ui";
import type { Point } from "../art/shapes";
import type { Camera } from "../camera/camera";
import { rivalsLastTiles, SIDES, type Table } from "../view";
import { t } from "../words";
import { areaAround, clearest, covered } from "./room";
import { type Area, areaOf, centreOf, isInside, middleOf, type Square, sideOf } from "./squares";

const ARROWS: Record<string, IconName> = { N: "up", E: "next", S: "down", W: "back" };
/** The room that a signpost takes, in pixels of the screen. */
const [WIDTH, HEIGHT, EMBLEM] = [56, 44, 20];
/** Parts of an edge, from its middle. Its ends belong to the board's buttons. */
const SLIDES = [0, 0.05, -0.05, 0.1, -0.1, 0.15, -0.15, 0.2, -0.2];
/** Steps in from an edge that is gold all along, in signposts. */
const STEPS = [0, 0.5, 1, 1.5, 2];

interface Props {
  table: Table;
  /** The gold squares. */
  squares: Square[];
  camera: Camera;
}

/** On each edge of the frame, the gold squares and rivals' last tiles that lie beyond it. */
export function Signposts({ table: { view, players }, squares, camera }: Props) {
  const sight = camera.sight.value;
  if (!sight) return null;
  const [x, y] = middleOf(sight);
  const distance = (square: Square) => {
    const [across, down] = centreOf(square);
    return Math.hypot(across - x, down - y);
  };
  const beyond = <Found extends Square>(side: string, among: Found[]) =>
    among
      .filter((square) => !isInside(sight, square) && sideOf(sight, square) === side)
      .sort((one, other) => distance(one) - distance(other));
  const lastTiles = rivalsLastTiles(view, players);

  const scale = camera.scale.value;
  const taken = squares.map((square) => areaOf([square]));
  const framed = lastTiles.map((tile) => areaOf([tile]));
  const posts: Area[] = [];

  const signpost = (side: string, to: Square[], sign: Sign) => {
    const places = placesAlong(side, sight, scale, sign.width);
    const free = places.filter((place) => covered(place, posts) === 0);
    const offGold = free.filter((place) => covered(place, taken) === 0);
    const place = to.length > 0 && (clearest(offGold, framed) ?? clearest(free, taken));
    if (!place) return null;
    posts.push(place);
    const [across, down] = middleOf(place);
    return (
      <button
        key={`${sign.name} ${side}`}
        type="button"
        class={`cc-to-${sign.name}`}
        data-side={side}
        style={{
          left: `${(across - sight.left) * scale}px`,
          top: `${(down - sight.top) * scale}px`,
        }}
        aria-label={sign.label}
        onClick={() => camera.goTo(to)}
      >
        <span>
          <Icon name={ARROWS[side] ?? "up"} />
          {sign.shows}
        </span>
      </button>
    );
  };

  return (
    <div class="cc-signposts">
      {SIDES.map((side) => {
        const gold = beyond(side, squares);
        const label = t("squares-beyond", { side, count: gold.length });
        return signpost(side, gold, { name: "squares", label, shows: gold.length, width: WIDTH });
      })}
      {SIDES.map((side) => {
        const tiles = beyond(side, lastTiles);
        const names = listOf(tiles.map(({ player }) => player.name));
        return signpost(side, tiles, {
          name: "tiles",
          label: t("last-tiles-beyond", { side, names, count: tiles.length }),
          shows: tiles.map(({ player }) => (
            <Emblem key={player.seat} colour={player.colour} size={EMBLEM} />
          )),
          width: WIDTH + EMBLEM * (tiles.length - 1),
        });
      })}
    </div>
  );
}

interface Sign {
  name: string;
  label: string;
  shows: ComponentChildren;
  width: number;
}

/** Where a signpost may stand so as to cover no gold square, the best place first. */
function placesAlong(side: string, sight: Area, scale: number, pixels: number): Area[] {
  const [width, height] = [pixels / scale, HEIGHT / scale];
  const [x, y] = middleOf(sight);
  const outward = side === "E" || side === "S" ? 1 : -1;
  const pointAt = (slide: number, step: number): Point =>
    side === "N" || side === "S"
      ? [x + slide * sight.width, y + outward * (sight.height / 2 - (step + 0.5) * height)]
      : [x + outward * (sight.width / 2 - (step + 0.5) * width), y + slide * sight.height];
  return STEPS.flatMap((step) =>
    SLIDES.map((slide) => areaAround(pointAt(slide, step), width, height)),
  );
}
