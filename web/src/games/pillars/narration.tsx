/** The game in words: the log, moves for hints and reviews, and the final score. */

import {
  EventSentence,
  eventFacts,
  GameIcon,
  LogCard,
  LogHeading,
  LogLine,
  listOf,
  type Scene,
  type ScoreLine,
} from "../../ui";
import { EVENT_ICONS } from "./art/icons";
import { spaceName } from "./board/Spaces";
import { eventText } from "./cards/texts";
import { Changes, cubesInWords } from "./pieces";
import { type Event, entry, type Space, useTable, type View } from "./view";
import { rich, t } from "./words";

/** Headings and the board itself already tell these. */
const UNTOLD = ["cards_offered", "advantage_dealt", "builder_drawn", "building_done"];

export const isTold = ({ type }: Event) => !UNTOLD.includes(type);

/** An event's sentence, with the card under a placed builder, or the limit on gold. */
export function Sentence({ event }: { event: Event }) {
  const { view, players } = useTable();
  const { type, advantage, trade } = event;
  const onACard = type === "builder_placed" && (advantage || trade);
  if (!onACard && type !== "gold_capped") return <EventSentence event={event} />;
  const facts = eventFacts(event, players, ({ name }) => (
    <b>
      <bdi>{name}</bdi>
    </b>
  ));
  if (!onACard) return <>{rich("log-gold_capped", { ...facts, most: view.figures.most_gold })}</>;
  const town = t(advantage ? "place-kingsbridge" : "place-shiring");
  const card = t(advantage ? `advantage-${advantage}` : `trade-${trade}`);
  return <>{rich("log-placed", { ...facts, town, card })}</>;
}

export function logEntry(event: Event, { view }: Scene<View>) {
  if (!isTold(event)) return null;
  if (event.type === "round_started") return <LogHeading>{t("log-round", event)}</LogHeading>;
  if (event.type === "phase_started") return <LogHeading>{t("log-phase", event)}</LogHeading>;
  if (event.type === "event_shown" && event.event) {
    return (
      <LogCard
        icon={<GameIcon path={entry(EVENT_ICONS, event.event)} size={28} />}
        title={t("event-event_shown", event)}
        detail={eventText(event.event, view.figures)}
      />
    );
  }
  const paid = event.place && event.change && <Changes change={event.change} />;
  return (
    <LogLine seat={event.seat} picture={paid}>
      <Sentence event={event} />
    </LogLine>
  );
}

export function describeMove(move: string, { view }: Scene<View>): string {
  const [verb = "", name = "", last = "1"] = move.split(" ");
  const card = view.figures.resource_cards[name];
  const craftsman = view.figures.craftsmen[name];
  const count = Number(last);
  if (card) return t("move-take", { cubes: cubesInWords({ [card.resource]: card.count }) });
  if (craftsman) return t(verb === "take" ? "move-hire" : `move-${verb}`, { ...craftsman, count });
  if (verb === "place") {
    const space = spaceName(name as Space, view);
    return t("move-place", { space, remigius: last === "remigius" });
  }
  if (verb === "play") return t("move-play", { card: name });
  return t(`move-${verb}`, { cubes: cubesInWords({ [name]: count }) });
}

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

/** Says so when gold had to separate the best scores. */
export function endNote({ view, players }: Scene<View>): string | null {
  const tied = players.filter(({ seat }) => view.scores[seat] === Math.max(...view.scores));
  if (tied.length < 2) return null;
  const purses = tied.map(({ seat, name }) =>
    t("purse-of", { name, gold: entry(view.seats, seat).gold }),
  );
  return t("tie-break", { purses: listOf(purses) });
}
