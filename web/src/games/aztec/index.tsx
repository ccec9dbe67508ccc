import { type GameModule, type Scene, type ScoreLine, Sprite } from "../../ui";
import art from "./art.svg?raw";
import { logEntry } from "./log";
import { OptionsForm } from "./OptionsForm";
import { Piece, SetIcon } from "./Pieces";
import { Rules } from "./Rules";
import { justRevealed, Screen } from "./Screen";
import { type AztecEvent, type AztecOptions, COLOURS, parts, type View } from "./types";
import { t } from "./words";

function breakdown(seat: number, { view }: Scene<View>): ScoreLine[] {
  const [sheet, held] = [view.sheets[seat], view.seats[seat]];
  if (!sheet || !held) return [];
  const worths = held.artefact_points ?? [];
  return [
    {
      label: t("text-column.trios"),
      detail: `× ${sheet.trios}`,
      icon: <SetIcon jewels={COLOURS.join("")} />,
      points: sheet.trio_points,
    },
    {
      label: t("text-column.duos"),
      detail: `× ${sheet.duos}`,
      icon: <SetIcon jewels={held.duo ?? ""} />,
      points: sheet.duo_points,
    },
    {
      label: t("text-column.artefacts"),
      detail: `× ${held.artefacts}${worths.length > 1 ? ` (${worths.join(" + ")})` : ""}`,
      icon: <Piece name="artefact" />,
      points: sheet.artefact_points ?? 0,
    },
    {
      label: t("text-column.stones"),
      detail: `× ${held.stones}`,
      icon: <Piece name="stone" />,
      points: sheet.stone_points,
    },
  ];
}

function describeMove(move: string, { view, players }: Scene<View>): string {
  const [verb, object] = parts(move);
  if (verb !== "take") return t(`confirm-${verb}`, { who: players[Number(object)]?.name });
  return t("move-take", { face: object, lie: view.takes[object]?.lie });
}

export default {
  Screen,
  OptionsForm,
  Rules,
  Art: () => <Sprite markup={art} />,
  logEntry,
  breakdown,
  describeMove,
  endNote: ({ view }) => (view.tie_broken ? t("text-tie_broken") : null),
  decisionKind: (view) => view.step,
  publicMoment: (view) => (justRevealed(view) ? view.reveals.length : 0),
  progress: (view) => t("round-of", view),
} satisfies GameModule<View, AztecEvent, AztecOptions>;
