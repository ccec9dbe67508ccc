import "./style.css";
import { type GameModule, Sprite } from "../../ui";
import gradients from "./art/gradients.svg?raw";
import { learn } from "./cards/figures";
import { logEntry } from "./log";
import { decisionKind, describeMove } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { followSeats, type Options } from "./presets";
import { Rules } from "./Rules";
import { Screen } from "./Screen";
import { endNote, scoreLines } from "./scoring";
import type { Event, View } from "./view";
import { t } from "./words";

const citadels: GameModule<View, Event, Options> = {
  learn,
  Screen,
  OptionsForm,
  followSeats,
  Rules,
  Art: () => <Sprite markup={gradients} />,
  logEntry,
  breakdown: scoreLines,
  endNote,
  describeMove,
  decisionKind,
  progress: (view) =>
    t("progress", {
      round: view.round,
      built: Math.max(...view.seats.map(({ city }) => city.length)),
      size: view.city_size,
    }),
};

export default citadels;
