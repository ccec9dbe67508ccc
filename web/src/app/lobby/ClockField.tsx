import type { ClockOut } from "../../generated/wire";
import { Choice } from "../../ui/Fields";
import { t } from "../../ui/i18n";
import { server } from "../server/info";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** A time for each turn, or a bank for the whole game. */
export interface Timing {
  move_seconds: number | null;
  clock: ClockOut | null;
}

export const NO_TIMING: Timing = { move_seconds: null, clock: null };

const perTurn = (...seconds: number[]) =>
  seconds.map((move_seconds) => ({ ...NO_TIMING, move_seconds }));
const bank = (minutes: number, increment: number) => ({
  ...NO_TIMING,
  clock: { seconds: minutes * MINUTE, increment },
});

/** What is offered for each pace. The second is the usual one. */
const PACES = {
  none: [],
  live: perTurn(30, 90, 3 * MINUTE, 10 * MINUTE),
  bank: [bank(5, 5), bank(10, 10), bank(15, 0), bank(30, 15)],
  days: perTurn(DAY, 2 * DAY, 3 * DAY, 7 * DAY),
} satisfies Record<string, Timing[]>;

type Pace = keyof typeof PACES;

export function paceOf({ move_seconds: seconds, clock }: Timing): Pace {
  if (clock) return "bank";
  if (seconds === null) return "none";
  return seconds < HOUR ? "live" : "days";
}

function lengthOf(seconds: number): string {
  if (seconds % DAY === 0) return t("days", { count: seconds / DAY });
  if (seconds % HOUR === 0) return t("hours-short", { count: seconds / HOUR });
  if (seconds % MINUTE === 0) return t("minutes-short", { count: seconds / MINUTE });
  return t("seconds-short", { count: seconds });
}

function labelOf({ move_seconds: seconds, clock }: Timing): string {
  if (!clock) return seconds === null ? t("pace-none") : lengthOf(seconds);
  return [clock.seconds, clock.increment].filter(Boolean).map(lengthOf).join(" + ");
}

/** Says that a tournament's first turn is longer than the others, if it is. */
function arrivalNote({ move_seconds: seconds }: Timing): string | null {
  const { arrival_seconds: first } = server();
  if (seconds === null || seconds >= first) return null;
  return t("clock.arrival", { clock: lengthOf(first) });
}

export function describeTiming(timing: Timing, inTournament: boolean): string {
  const usual = t(timing.clock ? "clock.is-bank" : "clock.is", { clock: labelOf(timing) });
  const note = inTournament && arrivalNote(timing);
  return note ? `${usual}. ${note}` : usual;
}

interface Props {
  value: Timing;
  /** A tournament must have a clock. */
  inTournament?: boolean;
  onChange(next: Timing): unknown;
}

export function ClockField({ value, inTournament, onChange }: Props) {
  const pace = paceOf(value);
  const paces = (Object.keys(PACES) as Pace[]).filter((name) => !inTournament || name !== "none");
  const offered = new Map([...PACES[pace], value].map((timing) => [labelOf(timing), timing]));
  return (
    <>
      <Choice
        label={t("clock")}
        help={t(`pace-${pace}.help`)}
        value={pace}
        choices={paces.map((name) => ({ value: name, label: t(`pace-${name}`) }))}
        onChange={(name) => onChange(PACES[name][1] ?? NO_TIMING)}
      />
      {pace !== "none" && (
        <Choice
          label={t(value.clock ? "clock.per-game" : "clock.per-turn")}
          help={inTournament && arrivalNote(value)}
          value={labelOf(value)}
          choices={[...offered.keys()].map((label) => ({ value: label, label }))}
          onChange={(label) => onChange(offered.get(label) ?? value)}
        />
      )}
    </>
  );
}
