import "./styles/index.css";
import { type GameModule, Sprite } from "../../ui";
import art from "./art/pieces.svg?raw";
import { logEntry } from "./log";
import { describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Rules } from "./Rules";
import { justRevealed, Screen } from "./Screen";
import { breakdown } from "./scoring";
import type { Event, Options, View } from "./view";
import { t } from "./words";

export default {
  Screen,
  OptionsForm,
  Rules,
  Art: () => <Sprite markup={art} />,
  logEntry,
  breakdown,
  describeMove,
  inRound: (events) =>
    t("in-round", { round: events.findLast((one) => one.type === "round")?.round ?? 1 }),
  endNote: ({ view }) => (view.tie_broken ? t("text-tie_broken") : null),
  decisionKind: (view) => view.step,
  publicMoment: (view) => (justRevealed(view) ? view.reveals.length : 0),
  progress: (view) => t("round-of", view),
} satisfies GameModule<View, Event, Options>;
