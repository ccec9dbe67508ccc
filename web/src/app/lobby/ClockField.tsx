import { Choice } from "../../ui/Fields";
import { t } from "../../ui/i18n";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The seconds offered for each pace. The second is the usual one. */
const PACES = {
  none: [],
  live: [30, 90, 3 * MINUTE, 10 * MINUTE],
  days: [DAY, 2 * DAY, 3 * DAY, 7 * DAY],
} satisfies Record<string, number[]>;

type Pace = keyof typeof PACES;

export function paceOf(seconds: number | null): Pace {
  if (seconds === null) return "none";
  return seconds < HOUR ? "live" : "days";
}

export function clockLabel(seconds: number | null): string {
  if (seconds === null) return t("pace-none");
  if (seconds % DAY === 0) return t("days", { count: seconds / DAY });
  if (seconds % HOUR === 0) return t("hours-short", { count: seconds / HOUR });
  if (seconds % MINUTE === 0) return t("minutes-short", { count: seconds / MINUTE });
  return t("seconds-short", { count: seconds });
}

interface Props {
  value: number | null;
  onChange(seconds: number | null): void;
}

export function ClockField({ value, onChange }: Props) {
  const pace = paceOf(value);
  const paces = Object.keys(PACES) as Pace[];
  return (
    <>
      <Choice
        label={t("clock")}
        help={t(`pace-${pace}.help`)}
        value={pace}
        choices={paces.map((name) => ({ value: name, label: t(`pace-${name}`) }))}
        onChange={(name) => onChange(PACES[name][1] ?? null)}
      />
      {value !== null && (
        <Choice
          label={t("clock.per-turn")}
          value={value}
          choices={[...new Set([...PACES[pace], value])]
            .sort((one, other) => one - other)
            .map((seconds) => ({ value: seconds, label: clockLabel(seconds) }))}
          onChange={onChange}
        />
      )}
    </>
  );
}
