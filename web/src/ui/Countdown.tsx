import { useEffect, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { t } from "./i18n";

const URGENT_SECONDS = 10;
const HOUR = 3600;
const DAY = 24 * HOUR;

/** The time left until `deadline`, which is on the scale of `Date.now()`. */
export function Countdown({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return <TimeLeft seconds={(deadline - Date.now()) / 1000} />;
}

export function TimeLeft(props: { seconds: number }) {
  const seconds = Math.max(0, Math.floor(props.seconds));
  return (
    <span class={classes("countdown", seconds <= URGENT_SECONDS && "loss")} role="timer">
      <Icon name="clock" label={t("time-left")} />
      {timeLeft(seconds)}
    </span>
  );
}

function timeLeft(seconds: number): string {
  if (seconds >= 2 * DAY) return t("days-short", { count: Math.round(seconds / DAY) });
  if (seconds >= HOUR) return t("hours-short", { count: Math.round(seconds / HOUR) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
