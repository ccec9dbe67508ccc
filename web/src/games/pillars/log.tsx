import {
  EventSentence,
  eventFacts,
  GameIcon,
  LogCard,
  LogHeading,
  LogLine,
  type Scene,
} from "../../ui";
import { EVENT_ICONS } from "./art/icons";
import { Changes } from "./art/Pieces";
import { eventText } from "./art/texts";
import { type Event, entry, useTable, type View } from "./view";
import { rich, t } from "./words";

/** Headings and the board itself already tell these. */
const UNTOLD = ["cards_offered", "advantage_dealt", "builder_drawn", "building_done"];

export const isTold = ({ type }: Event) => !UNTOLD.includes(type);

/** An event's sentence, with the card under a placed builder, or the limit on gold. */
export function Sentence({ event }: { event: Event }) {
  const { view, players } = useTable();
  const { advantage, trade } = event.type === "builder_placed" ? event : {};
  const onACard = advantage || trade;
  if (!onACard && event.type !== "gold_capped") return <EventSentence event={event} />;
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
  if (event.type === "event_shown") {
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
