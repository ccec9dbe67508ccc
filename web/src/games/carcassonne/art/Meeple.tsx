/** The wooden figures, drawn within about 16 of the origin. Each has a silhouette of its own. */

import { classes, EMBLEM_PATHS } from "../../../ui";
import type { Figure } from "../view";

interface Drawing {
  body: string;
  /** Where the seat's emblem goes. */
  chest: [number, number];
  /** Lines carved in the wood. */
  carving?: string;
  /** Its size on the board, beside a follower's. */
  size?: number;
}

const DRAWINGS: Record<Figure, Drawing> = {
  follower: {
    body:
      "M0-15.5a5.6 5.6 0 0 1 4.2 9.3C8-5.6 12-3 13.6 1.2 14.2 3.6 11.4 4.8 10 3L7.2.2 10.4 12.6" +
      "Q10.7 14.5 8.8 14.5H3.2Q2.2 14.5 1.8 13.4L0 9.6-1.8 13.4Q-2.2 14.5-3.2 14.5H-8.8" +
      "Q-10.7 14.5-10.4 12.6L-7.2.2-10 3C-11.4 4.8-14.2 3.6-13.6 1.2-12-3-8-5.6-4.2-6.2" +
      "A5.6 5.6 0 0 1 0-15.5z",
    chest: [0, 1.4],
  },
  big: {
    body:
      "M0-15.5a5.6 5.6 0 0 1 4.4 9H10V-12a2.9 2.9 0 0 1 5.8 0V-4Q15.8-.4 12.4.2L8.6 1 12.2 12.6" +
      "Q12.6 14.5 10.6 14.5H4Q3 14.5 2.6 13.5L0 9.6-2.6 13.5Q-3 14.5-4 14.5H-10.6" +
      "Q-12.6 14.5-12.2 12.6L-8.6 1-12.4.2Q-15.8-.4-15.8-4V-12a2.9 2.9 0 0 1 5.8 0V-6.5H-4.4" +
      "A5.6 5.6 0 0 1 0-15.5z",
    chest: [0, 1.4],
    size: 1.22,
  },
  builder: {
    body:
      "M-10-10.5a5 5 0 0 1 10 0H2V-8.5H0Q-.4-6.5-1.8-5.5L3-3H8.6V-9H4.8V-15.5H15.8V-9H12V6H8.6V2" +
      "H3L4.5 14.5H-14.5L-12.5-1Q-12-4.5-8.2-5.5Q-9.6-6.5-10-8.5H-12V-10.5z",
    chest: [-4.8, 5],
    carving: "M-9.5-9.5H-.5",
  },
  pig: {
    body:
      "M-11.5-3Q-9-8 0-8Q3.5-8 5.5-7L9-12 10.6-5Q12-3.5 12.8-1.5H15.8V4.5H12Q10.6 7 8.6 8V14H4" +
      "L3 10H-4L-5 14H-9.5V8Q-12.8 5-12.6.4Q-16.6-1-15.6-6.5Q-14-3-11.5-3z",
    chest: [-2, 1.2],
    carving: "M9-2v.6",
  },
  abbot: {
    body:
      "M0-16.5Q6.4-12 5.6-6.5H4.2Q4.2-4 2.8-2.8Q7-1.6 8 3L11.5 14.5H-11.5L-8 3Q-7-1.6-2.8-2.8" +
      "Q-4.2-4-4.2-6.5H-5.6Q-6.4-12 0-16.5z",
    chest: [0, 6.6],
    carving: "M0-13v5M-2-11h4",
    size: 1.1,
  },
};
const LYING = "scale(1.02 .86) rotate(-90)";

interface Pose {
  figure?: Figure;
  /** In a field, where a farmer lies down. A pig stays on its feet. */
  lying?: boolean;
}

const liesDown = ({ figure, lying }: Pose) => lying && figure !== "pig";

/** A shape for an SVG: a figure with its thickness, its cream outline and its seat's emblem. */
export function Meeple({ colour, ...pose }: Pose & { colour: number }) {
  const { body, chest, carving, size = 1 } = DRAWINGS[pose.figure ?? "follower"];
  const lying = liesDown(pose);
  const front = lying ? LYING : "";
  const back = lying ? `translate(0 3.5) ${LYING}` : "translate(2 -1.3)";
  const both = (
    <>
      <path d={body} transform={back} />
      <path d={body} transform={front} />
    </>
  );
  return (
    <g class="cc-meeple" data-colour={colour} transform={`scale(${size})`}>
      <ellipse cx={lying ? 1 : 4} cy={lying ? 7 : 14.5} rx={lying ? 20 : 16} ry={lying ? 10 : 5} />
      <g class="cc-meeple-rim">{both}</g>
      <g class="cc-meeple-side">{both}</g>
      <path d={body} transform={front} fill="var(--seat)" />
      {carving && <path d={carving} class="cc-carving" />}
      <path
        d={EMBLEM_PATHS[colour]}
        transform={`translate(${lying ? chest.toReversed() : chest}) scale(.46)`}
        fill="var(--on-seat)"
      />
    </g>
  );
}

/** A figure on its own, outside the board. */
export function MeeplePiece(props: Pose & { colour: number }) {
  return (
    <svg class="cc-piece" viewBox="-20 -20 40 40" aria-hidden="true">
      <Meeple {...props} />
    </svg>
  );
}

/** A flat figure in the colour of the text. */
export function MeepleIcon({ away, ...pose }: Pose & { away?: boolean }) {
  return (
    <svg
      class={classes("cc-meeple-icon", away && "cc-away")}
      viewBox="-16 -16.5 32 32"
      aria-hidden="true"
    >
      <path
        d={DRAWINGS[pose.figure ?? "follower"].body}
        transform={liesDown(pose) ? LYING : undefined}
      />
    </svg>
  );
}
