import { Icon, type IconName } from "../../../ui";
import type { Point } from "../art/shapes";
import { type Area, areaOf, centreOf, isInside, middleOf, type Square, sideOf } from "../squares";
import { t } from "../words";
import type { Camera } from "./camera";
import { areaAround, clearest } from "./room";

const ARROWS: Record<string, IconName> = { N: "up", E: "next", S: "down", W: "back" };
/** The room that a signpost takes, in pixels of the screen. */
const [WIDTH, HEIGHT] = [56, 44];
/** Parts of an edge, from its middle. Its ends belong to the board's buttons. */
const SLIDES = [0, 0.05, -0.05, 0.1, -0.1, 0.15, -0.15, 0.2, -0.2];
/** Steps in from an edge that is gold all along, in signposts. */
const STEPS = [0, 0.5, 1, 1.5, 2];

/** On each edge of the frame, how many of these squares lie beyond it. A press goes to them. */
export function Signposts({ squares, camera }: { squares: Square[]; camera: Camera }) {
  const sight = camera.sight.value;
  if (!sight) return null;
  const [x, y] = middleOf(sight);
  const distance = (square: Square) => {
    const [across, down] = centreOf(square);
    return Math.hypot(across - x, down - y);
  };
  const unseen = squares
    .filter((square) => !isInside(sight, square))
    .sort((one, other) => distance(one) - distance(other));

  const scale = camera.scale.value;
  const taken = squares.map((square) => areaOf([square]));

  return (
    <div class="cc-signposts">
      {Object.entries(ARROWS).map(([side, arrow]) => {
        const beyond = unseen.filter((square) => sideOf(sight, square) === side);
        const place = beyond.length > 0 && clearest(placesAlong(side, sight, scale), taken);
        if (!place) return null;
        taken.push(place);
        const [across, down] = middleOf(place);
        return (
          <button
            key={side}
            type="button"
            data-side={side}
            style={{
              left: `${(across - sight.left) * scale}px`,
              top: `${(down - sight.top) * scale}px`,
            }}
            aria-label={t("squares-beyond", { side, count: beyond.length })}
            onClick={() => camera.goTo(beyond)}
          >
            <span>
              <Icon name={arrow} />
              {beyond.length}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Where a signpost may stand so as to cover no gold square, the best place first. */
function placesAlong(side: string, sight: Area, scale: number): Area[] {
  const [width, height] = [WIDTH / scale, HEIGHT / scale];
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
