import type { GameModule } from "../../ui";
import { breakdown } from "./breakdown";
import { logEntry } from "./log";
import { describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Rules } from "./rules/Rules";
import { progress, Screen } from "./Screen";
import type { Event, Options, View } from "./view";

/** A turn is one gesture, so a newcomer learns of it in two goes: the tile, then the scores. */
function decisionKind(view: View): string {
  const firstTurn = view.last_tiles[view.current] === null;
  if (view.step === "follower" || !firstTurn) return view.options.farmers ? "farmer" : "follower";
  return view.options.hand > 1 ? "hand" : "place";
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
