import { useMemo } from "preact/hooks";
import type { FrameOut } from "../../generated/wire";
import { useScene } from "../../ui/context";
import { EMBLEM_PATHS, Emblem } from "../../ui/Emblem";
import { figure, t } from "../../ui/i18n";

const BOX = { width: 280, height: 150, left: 28, right: 268, top: 10, bottom: 140 };
/** Each line carries its emblem this many times, so that colour is not all that tells them apart. */
const EMBLEMS_PER_LINE = 3;

interface Props {
  frames: FrameOut[];
  frame: number;
  onSeek(frame: number): void;
}

export function ScoreChart({ frames, frame, onSeek }: Props) {
  const { players } = useScene();
  const last = Math.max(1, frames.length - 1);
  const score = (at: number, seat: number) => frames[at]?.scores[seat] ?? 0;
  const [lowest, highest] = useMemo(() => {
    const all = new Set(frames.flatMap(({ scores }) => scores));
    return [Math.min(0, ...all), Math.max(1, ...all)];
  }, [frames]);
  const x = (at: number) => BOX.left + ((BOX.right - BOX.left) * at) / last;
  const y = (points: number) =>
    BOX.bottom - ((BOX.bottom - BOX.top) * (points - lowest)) / (highest - lowest);

  function line(seat: number): string {
    const steps = frames.map((_, at) =>
      at > 0 && score(at, seat) !== score(at - 1, seat) ? `H${x(at)}V${y(score(at, seat))}` : "",
    );
    return `M${x(0)} ${y(score(0, seat))}${steps.join("")}H${x(last)}`;
  }

  function emblemFrames(seat: number): number[] {
    const spacing = last / EMBLEMS_PER_LINE;
    const stagger = seat / players.length;
    return Array.from({ length: EMBLEMS_PER_LINE }, (_, back) =>
      Math.round(last - spacing * (back + stagger)),
    );
  }

  function seekUnder(event: PointerEvent & { currentTarget: Element }) {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const across =
      (((event.clientX - left) / width) * BOX.width - BOX.left) / (BOX.right - BOX.left);
    onSeek(Math.min(frames.length - 1, Math.round(last * Math.max(0, across))));
  }

  return (
    <section>
      <h3 class="log-heading">{t("score-chart")}</h3>
      <svg
        class="chart"
        viewBox={`0 0 ${BOX.width} ${BOX.height}`}
        role="img"
        aria-label={t("score-chart.label")}
        onPointerDown={seekUnder}
        onPointerMove={seekUnder}
      >
        {[...new Set([lowest, Math.round((lowest + highest) / 2), highest])].map((points) => (
          <g key={points}>
            <path class="chart-rule" d={`M${BOX.left} ${y(points)}H${BOX.right}`} />
            <text x={BOX.left - 4} y={y(points) + 4}>
              {figure(points)}
            </text>
          </g>
        ))}
        <path class="chart-now" d={`M${x(frame)} ${BOX.top - 6}V${BOX.bottom + 6}`} />
        {players.map(({ seat, colour }) => (
          <g key={seat} data-colour={colour}>
            <path class="chart-line" d={line(seat)} />
            {emblemFrames(seat).map((at) => (
              <path
                key={at}
                class="chart-emblem"
                d={EMBLEM_PATHS[colour]}
                transform={`translate(${x(at)} ${y(score(at, seat))}) scale(.6)`}
              />
            ))}
          </g>
        ))}
      </svg>
      <ul class="chart-legend">
        {players.map(({ seat, colour, name }) => (
          <li key={seat}>
            <Emblem colour={colour} size={14} bare />
            <span class="seat-name">{name}</span>
            <b>{figure(score(frame, seat))}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
