import "./styles/index.css";
import type { GameModule } from "../../ui";
import { decisionKind } from "./lessons";
import { logEntry } from "./log";
import { describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Rules } from "./Rules";
import { progress, Screen } from "./Screen";
import { breakdown } from "./scoring";
import type { Event, Options, View } from "./view";

export default {
  Screen,
  OptionsForm,
  Rules,
  logEntry,
  breakdown,
  describeMove,
  replaysWholeTurns: true,
  decisionKind,
  progress,
  hasSecrets: (view) => view.options.hand > 1,
} satisfies GameModule<View, Event, Options>;
