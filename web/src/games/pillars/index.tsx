import "./styles/index.css";
import { type GameModule, Sprite } from "../../ui";
import kingsbridge from "./art/kingsbridge.svg?raw";
import pieces from "./art/pieces.svg?raw";
import { logEntry } from "./log";
import { describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Rules } from "./Rules";
import { Screen } from "./Screen";
import { breakdown, endNote } from "./scoring";
import type { Event, Options, View } from "./view";
import { t } from "./words";

export default {
  Screen,
  OptionsForm,
  Rules,
  Art: () => <Sprite markup={kingsbridge + pieces} />,
  logEntry,
  breakdown,
  endNote,
  describeMove,
  inRound: (events) =>
    t("in-round", { round: events.findLast((one) => "round" in one)?.round ?? 1 }),
  marksWholeTurns: true,
  decisionKind: (view) => view.step,
  progress: ({ round, figures }) => t("progress", { round, rounds: figures.rounds }),
  hasSecrets: (view) => view.foreseer !== null,
} satisfies GameModule<View, Event, Options>;
