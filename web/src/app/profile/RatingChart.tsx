import type { PastRatingOut } from "../../generated/wire";
import { language, t } from "../../ui/i18n";
import { useSize } from "../../ui/size";
import { ratingText } from "../table/ratings";

const BOX = { height: 190, left: 42, right: 8, top: 10, bottom: 164 };
/** More dots than this would hide the line. */
const MOST_DOTS = 40;

/** Each game is one step along, so that an evening of games is not crushed into a point. */
export function RatingChart({ history }: { history: PastRatingOut[] }) {
  const [box, { width }] = useSize<HTMLDivElement>();
  const ratings = history.map(({ rating }) => rating);
  const lowest = Math.floor(Math.min(...ratings) / 20) * 20;
  const highest = Math.max(lowest + 20, Math.ceil(Math.max(...ratings) / 20) * 20);
  const last = history.length - 1;
  const x = (game: number) => BOX.left + ((width - BOX.left - BOX.right) * game) / last;
  const y = (rating: number) =>
    BOX.bottom - ((BOX.bottom - BOX.top) * (rating - lowest)) / (highest - lowest);
  const line = ratings.map((rating, game) => `${x(game)} ${y(rating)}`).join("L");
  const dateOf = (game: number) =>
    new Date((history[game]?.at ?? 0) * 1000).toLocaleDateString(language.value, {
      dateStyle: "medium",
    });
  const ends = { from: ratingText(ratings[0] ?? 0), to: ratingText(ratings[last] ?? 0) };
  return (
    <div ref={box} class="rating-chart">
      <svg width="100%" height={BOX.height} role="img" aria-label={t("rating.chart", ends)}>
        {[lowest, (lowest + highest) / 2, highest].map((rating) => (
          <g key={rating}>
            <path class="chart-rule" d={`M${BOX.left} ${y(rating)}H${x(last)}`} />
            <text x={BOX.left - 6} y={y(rating) + 4} text-anchor="end">
              {ratingText(rating)}
            </text>
          </g>
        ))}
        <path class="rating-area" d={`M${line}V${BOX.bottom}H${BOX.left}z`} />
        <path class="chart-line" d={`M${line}`} />
        {history.length <= MOST_DOTS &&
          ratings.map((rating, game) => (
            <circle key={game} cx={x(game)} cy={y(rating)} r="3.5">
              <title>{`${dateOf(game)} · ${ratingText(rating)}`}</title>
            </circle>
          ))}
        <text x={BOX.left} y={BOX.height - 6}>
          {dateOf(0)}
        </text>
        <text x={x(last)} y={BOX.height - 6} text-anchor="end">
          {dateOf(last)}
        </text>
      </svg>
    </div>
  );
}
