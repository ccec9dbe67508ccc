/** The parts of a set-up that the organiser can still change afterwards. */

import type { TournamentPatch } from "../../generated/wire";
import { Choice, Toggle } from "../../ui/Fields";
import { t } from "./words";

const ROUNDS = [2, 3, 4, 5, 6];
const MOST_ROUNDS = 15;
const TOPS = [2, 4, 8] as const;

export type Top = (typeof TOPS)[number];

interface SwissProps {
  rounds: number | null;
  top: number | null;
  /** The fewest that a table of this game can seat. */
  least: number;
  played?: number;
  onChange(changes: Pick<TournamentPatch, "rounds" | "top">): unknown;
}

export function SwissFields({ rounds, top, least, played = 0, onChange }: SwissProps) {
  const counts = [...new Set([...ROUNDS, played, rounds ?? 0, rounds ? rounds + 1 : 0])]
    .filter((count) => count >= Math.max(played, 1) && count <= MOST_ROUNDS)
    .toSorted((one, other) => one - other);
  const automatic = played > 0 ? [] : [{ value: null, label: t("rounds.automatic") }];
  return (
    <>
      <Choice<number | null>
        label={t("rounds")}
        help={rounds === null && t("rounds.help")}
        value={rounds}
        choices={[...automatic, ...counts.map((count) => ({ value: count, label: count }))]}
        onChange={(count) => onChange({ rounds: count })}
      />
      <Choice<Top | null>
        label={t("top")}
        value={top as Top | null}
        choices={[null, ...TOPS.filter((count) => count >= least)].map((count) => ({
          value: count,
          label: count ? t("top.of", { count }) : t("top.none"),
        }))}
        onChange={(count) => onChange({ top: count })}
      />
    </>
  );
}

export function AutomaticField(props: { value: boolean; onChange(on: boolean): unknown }) {
  return <Toggle label={t("automatic")} help={t("automatic.help")} {...props} />;
}
