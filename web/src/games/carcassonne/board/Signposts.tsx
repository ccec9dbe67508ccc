import { Icon, type IconName } from "../../../ui";
import { centreOf, isInside, middleOf, type Square, sideOf } from "../squares";
import { t } from "../words";
import type { Camera } from "./camera";

const ARROWS: Record<string, IconName> = { N: "up", E: "next", S: "down", W: "back" };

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

  return (
    <div class="cc-signposts">
      {Object.entries(ARROWS).map(([side, arrow]) => {
        const beyond = unseen.filter((square) => sideOf(sight, square) === side);
        return (
          beyond.length > 0 && (
            <button
              key={side}
              type="button"
              data-side={side}
              aria-label={t("squares-beyond", { side, count: beyond.length })}
              onClick={() => camera.goTo(beyond)}
            >
              <span>
                <Icon name={arrow} />
                {beyond.length}
              </span>
            </button>
          )
        );
      })}
    </div>
  );
}
