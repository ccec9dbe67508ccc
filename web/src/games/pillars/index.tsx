import "./style.css";
import { type GameModule, type OptionsProps, Sprite, Toggle } from "../../ui";
import kingsbridge from "./art/kingsbridge.svg?raw";
import pieces from "./art/pieces.svg?raw";
import { breakdown, describeMove, endNote, logEntry } from "./narration";
import { Rules } from "./Rules";
import { Screen } from "./Screen";
import type { Event, View } from "./view";
import { t } from "./words";

interface Options {
  dm: boolean;
}

function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  return (
    <Toggle
      label={t("option-dm")}
      help={t("option-dm.help")}
      value={options.dm}
      onChange={(dm) => onChange({ dm })}
    />
  );
}

function Art() {
  return (
    <>
      <Sprite markup={kingsbridge} />
      <Sprite markup={pieces} />
    </>
  );
}

export default {
  Screen,
  OptionsForm,
  Rules,
  Art,
  logEntry,
  breakdown,
  endNote,
  describeMove,
  decisionKind: (view) => view.step,
  progress: ({ round, figures }) => t("progress", { round, rounds: figures.rounds }),
  hasSecrets: (view) =>
    !view.event_shown && view.seats.some(({ advantages }) => advantages.includes("ellen")),
} satisfies GameModule<View, Event, Options>;
