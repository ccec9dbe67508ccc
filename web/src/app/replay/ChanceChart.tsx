/** Each seat's chance of winning through the game, and what one seat's choices and draws did. */

import type { MarkOut, Point } from "../../generated/wire";
import { useScene } from "../../ui/context";
import { EMBLEM_PATHS } from "../../ui/Emblem";
import { t } from "../../ui/i18n";
import { useSize } from "../../ui/size";

const BOX = { left: 52, margin: 8, top: 8, bottom: 128, height: 192 };
/** The lines from which the bars of the choices hang, and those of the draws rise or hang. */
const CHOICES_AT = 142;
const DRAWS_AT = 176;
const TALLEST_BAR = 15;
/** A bar is at its tallest for this change of chance, unless another is larger. */
const LARGE_SWING = 0.15;
const EMBLEMS_PER_LINE = 3;
/** A tap this near a mark, in pixels, means that mark. */
const REACH = 12;

interface Props {
  chart: Point[];
  marks: MarkOut[];
  seat: number;
  frame: number;
  last: number;
  onSeek(frame: number): void;
  onMark(mark: MarkOut): void;
}

export function ChanceChart({ chart, marks, seat, frame, last, onSeek, onMark }: Props) {
  const { players } = useScene();
  const [box, size] = useSize<HTMLDivElement>();
  const width = size.width || 300;
  const right = width - BOX.margin;
  const x = (at: number) => BOX.left + ((right - BOX.left) * at) / Math.max(1, last);
  const y = (chance = 0) => BOX.bottom - (BOX.bottom - BOX.top) * chance;
  const line = (of: number) =>
    `M${chart.map((point) => `${x(point.frame)} ${y(point.chances[of])}`).join("L")}`;
  const spot = ({ turn, seat: of }: MarkOut) => ({
    cx: x(turn),
    cy: y(chart.find((point) => point.frame === turn)?.chances[of]),
  });

  const choices = chart.map((point) => (point.seat === seat ? -point.loss : 0));
  const draws = chart.map((point) => point.luck[seat] ?? 0);
  const largest = Math.max(LARGE_SWING, ...[...choices, ...draws].map(Math.abs));
  const bars = (swings: number[], base: number, sign: number) =>
    chart
      .map(({ frame: at }, index) => {
        const height = (TALLEST_BAR * (swings[index] ?? 0)) / largest;
        return height * sign > 0 ? `M${x(at)} ${base}v${-height}` : "";
      })
      .join("");

  function emblemPoints(of: number): Point[] {
    return Array.from({ length: EMBLEMS_PER_LINE }, (_, place) => {
      const share = (place + (of + 1) / (players.length + 1)) / EMBLEMS_PER_LINE;
      return chart.find((point) => point.frame >= share * last) ?? [];
    }).flat();
  }

  function seekUnder(event: PointerEvent & { currentTarget: Element }) {
    if (event.buttons !== 1) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const [across, down] = [event.clientX - left, event.clientY - top];
    const away = (mark: MarkOut) => Math.hypot(spot(mark).cx - across, spot(mark).cy - down);
    const [mark] = marks.toSorted((one, other) => away(one) - away(other));
    if (mark && away(mark) < REACH && event.type === "pointerdown") return onMark(mark);
    const gap = (point: Point) => Math.abs(x(point.frame) - across);
    const [nearest] = chart.toSorted((one, other) => gap(one) - gap(other));
    if (nearest && (event.type === "pointerdown" || !mark || away(mark) >= REACH)) {
      onSeek(nearest.frame);
    }
  }

  const inFront = players.toSorted((one, other) => +(one.seat === seat) - +(other.seat === seat));
  return (
    <div ref={box} data-repeats>
      <svg
        class="chart chance-chart"
        viewBox={`0 0 ${width} ${BOX.height}`}
        role="img"
        aria-label={t("chance-chart.label")}
        onPointerDown={seekUnder}
        onPointerMove={seekUnder}
      >
        {[0, 50, 100].map((percent) => (
          <g key={percent}>
            <path class="chart-rule" d={`M${BOX.left} ${y(percent / 100)}H${right}`} />
            <text x={BOX.left - 4} y={y(percent / 100) + 4}>
              {t("percent", { percent })}
            </text>
          </g>
        ))}
        {inFront.map(({ seat: of, colour }) => (
          <g key={of} data-colour={colour} class={of === seat ? undefined : "chart-behind"}>
            {of === seat && (
              <path class="chart-area" d={`${line(of)}V${BOX.bottom}H${x(chart[0]?.frame ?? 0)}`} />
            )}
            <path class="chart-line" d={line(of)} />
            {emblemPoints(of).map((point, place) => (
              <path
                key={place}
                class="chart-emblem"
                d={EMBLEM_PATHS[colour]}
                transform={`translate(${x(point.frame)} ${y(point.chances[of])}) scale(.5)`}
              />
            ))}
          </g>
        ))}
        <path class="chart-now" d={`M${x(frame)} 2V${BOX.height}`} />
        {marks.map((mark) => (
          <circle key={mark.turn} class="chart-dot" data-grade={mark.grade} r="4" {...spot(mark)} />
        ))}
        <path
          class="chart-rule"
          d={`M${BOX.left} ${CHOICES_AT}H${right}M${BOX.left} ${DRAWS_AT}H${right}`}
        />
        <text x={BOX.left - 4} y={CHOICES_AT + 12}>
          {t("chance-chart.choices")}
        </text>
        <text x={BOX.left - 4} y={DRAWS_AT + 4}>
          {t("chance-chart.draws")}
        </text>
        <path
          class="chart-bars loss"
          d={bars(choices, CHOICES_AT, -1) + bars(draws, DRAWS_AT, -1)}
        />
        <path class="chart-bars gain" d={bars(draws, DRAWS_AT, 1)} />
      </svg>
    </div>
  );
}
