/** The wooden followers, drawn within about 16 of the origin. */

import { classes, EMBLEM_PATHS } from "../../../ui";

const BODY =
  "M0-15.5a5.6 5.6 0 0 1 4.2 9.3C8-5.6 12-3 13.6 1.2 14.2 3.6 11.4 4.8 10 3L7.2.2 10.4 12.6" +
  "Q10.7 14.5 8.8 14.5H3.2Q2.2 14.5 1.8 13.4L0 9.6-1.8 13.4Q-2.2 14.5-3.2 14.5H-8.8" +
  "Q-10.7 14.5-10.4 12.6L-7.2.2-10 3C-11.4 4.8-14.2 3.6-13.6 1.2-12-3-8-5.6-4.2-6.2" +
  "A5.6 5.6 0 0 1 0-15.5z";
const LYING = "scale(1.02 .86) rotate(-90)";

interface Props {
  colour: number;
  /** A farmer. */
  lying?: boolean;
}

/** A shape for an SVG: a follower with its thickness, its cream outline and its seat's emblem. */
export function Meeple({ colour, lying }: Props) {
  const front = lying ? LYING : "";
  const back = lying ? `translate(0 3.5) ${LYING}` : "translate(2 -1.3)";
  const both = (
    <>
      <path d={BODY} transform={back} />
      <path d={BODY} transform={front} />
    </>
  );
  return (
    <g class="cc-meeple" data-colour={colour}>
      <ellipse cx={lying ? 1 : 4} cy={lying ? 7 : 14.5} rx={lying ? 20 : 16} ry={lying ? 10 : 5} />
      <g class="cc-meeple-rim">{both}</g>
      <g class="cc-meeple-side">{both}</g>
      <path d={BODY} transform={front} fill="var(--seat)" />
      <path
        d={EMBLEM_PATHS[colour]}
        transform={`translate(${lying ? "1.4 0" : "0 1.4"}) scale(.46)`}
        fill="var(--on-seat)"
      />
    </g>
  );
}

/** A follower on its own, outside the board. */
export function MeeplePiece(props: Props) {
  return (
    <svg class="cc-piece" viewBox="-20 -20 40 40" aria-hidden="true">
      <Meeple {...props} />
    </svg>
  );
}

/** A flat follower in the colour of the text. */
export function MeepleIcon({ lying, away }: { lying?: boolean; away?: boolean }) {
  return (
    <svg
      class={classes("cc-meeple-icon", away && "cc-away")}
      viewBox="-16 -16.5 32 32"
      aria-hidden="true"
    >
      <path d={BODY} transform={lying ? LYING : undefined} />
    </svg>
  );
}
