import "./styles/index.css";
import type { GameModule } from "../../ui";
import { logEntry } from "./log";
import { describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Rules } from "./Rules";
import { progress, Screen } from "./Screen";
import { breakdown } from "./scoring";
import type { Event, Options, View } from "./view";

/** A turn is one gesture, so a newcomer learns of it over several, one thing at a time. */
function decisionKind({ options, players, step, tiles }: View): string {
  const round = Math.floor((tiles.length - 1) / players);
  if (round === 0 && step === "place") return options.hand > 1 ? "hand" : "place";
  if (round === 3 && options.aids) return "projected";
  return round === 2 && options.farmers ? "farmer" : "follower";
}

export default {
  Screen,
  OptionsForm,
  Rules,
  logEntry,
  breakdown,
  describeMove,
  decisionKind,
  progress,
  hasSecrets: (view) => view.options.hand > 1,
} satisfies GameModule<View, Event, Options>;
