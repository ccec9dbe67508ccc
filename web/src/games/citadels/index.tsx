import "./styles/index.css";
import { type GameModule, Sprite } from "../../ui";
import gradients from "./art/gradients.svg?raw";
import { learn } from "./cards/figures";
import { followSeats } from "./cards/presets";
import { logEntry } from "./log";
import { decisionKind, describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Rules } from "./Rules";
import { Screen } from "./Screen";
import { breakdown, endNote } from "./scoring";
import type { Event, Options, View } from "./view";
import { t } from "./words";

export default {
  learn,
  Screen,
  OptionsForm,
  followSeats,
  Rules,
  Art: () => <Sprite markup={gradients} />,
  logEntry,
  breakdown,
  endNote,
  describeMove,
  inRound: (events) =>
    t("in-round", { round: events.findLast((one) => one.type === "round_began")?.round ?? 1 }),
  marksWholeTurns: true,
  decisionKind,
  progress: (view) =>
    t("progress", {
      round: view.round,
      built: Math.max(...view.seats.map(({ city }) => city.length)),
      size: view.city_size,
    }),
} satisfies GameModule<View, Event, Options>;
