import type { Scene, ScoreLine } from "../../ui";
import { Piece, SetIcon } from "./art/Pieces";
import { COLOURS, type View } from "./view";
import { t } from "./words";

export function breakdown(seat: number, { view }: Scene<View>): ScoreLine[] {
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
