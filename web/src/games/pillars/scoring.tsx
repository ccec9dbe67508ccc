import { listOf, type Scene, type ScoreLine } from "../../ui";
import { type Event, entry, type View } from "./view";
import { t } from "./words";

export function breakdown(seat: number, { view }: Scene<View>, events: Event[]): ScoreLine[] {
  const byTrade = new Map<string, number>();
  for (const event of events) {
    const points = event.change?.points;
    if (event.type !== "craftsman_worked" || event.seat !== seat || !points) continue;
    const name = t(`trade-${event.trade}`);
    byTrade.set(name, (byTrade.get(name) ?? 0) + points);
  }
  const trades = [...byTrade]
    .sort(([, one], [, other]) => other - one)
    .map(([name, points]) => `${name}\u00a0${points}`);
  return Object.entries(entry(view.seats, seat).points_from)
    .filter(([origin, points]) => points !== 0 || origin === "craftsmen")
    .map(([origin, points]) => ({
      label: t(`origin-${origin}`),
      detail: origin === "craftsmen" ? trades.join(" · ") : undefined,
      points,
    }));
}

export function endNote({ view, players }: Scene<View>): string | null {
  const purses = view.tie_break.map((seat) =>
    t("purse-of", { name: entry(players, seat).name, gold: entry(view.seats, seat).gold }),
  );
  return purses.length > 0 ? t("tie-break", { purses: listOf(purses) }) : null;
}
