/** What is said during a reveal. */

import { EventSentence, listOf, narrow, type Player } from "../../ui";
import { Emblems } from "./Pieces";
import type { Beat } from "./staging";
import type { AztecEvent, Reveal, Table } from "./types";
import { rich, t } from "./words";

/** In words if they are few; otherwise their emblems, which always fit the bar. */
function namesOf(players: Player[], seats: (number | null)[]) {
  const named = players.filter(({ seat }) => seats.includes(seat));
  if (named.length <= (narrow.value ? 1 : 3)) {
    return listOf(named.map(({ name, you }) => (you ? t("you-in-list") : name)));
  }
  return <Emblems players={named} size={16} />;
}

interface Props {
  beat: Beat | undefined;
  reveal: Reveal;
  players: Player[];
}

export function Commentary({ beat, reveal, players }: Props) {
  if (!beat) return <>{rich("say-reveal")}</>;
  if (beat.kind === "discards") {
    return <>{rich("beat-discards", { names: namesOf(players, reveal.discarded ?? []) })}</>;
  }
  if (beat.kind === "curses") {
    const names = namesOf(
      players,
      Object.values(reveal.strikes ?? {}).map(({ victim }) => victim),
    );
    return <>{rich(names ? "beat-curses" : "beat-no-curse", { names })}</>;
  }

  const owner = players[beat.seat];
  const facts = { who: owner?.name, you: owner?.you };
  const effects = beat.kind === "effects" ? beat.effects : [];
  const others = effects.map(({ giver, receiver }) => (receiver === beat.seat ? giver : receiver));
  return (
    <>
      {rich(`beat-${reveal.seats[beat.seat]?.verdict}`, facts)}{" "}
      {effects[0] &&
        rich(`beat-${effects[0].piece}-${effects[0].reason}`, {
          ...facts,
          names: namesOf(players, others),
        })}
    </>
  );
}

/** What the round did to the viewer, in the log's own words. */
export function Summary({ table: { view, events }, round }: { table: Table; round: number }) {
  const from = events.findIndex((event) => event.type === "round" && event.round === round);
  const until = events.findIndex((event) => event.type === "round" && event.round === round + 1);
  const own = events
    .slice(from, until < 0 ? undefined : until)
    .filter((event) => event.seat === view.seat && isNews(event));
  if (view.seat === null || own.length === 0) return <>{rich("say-revealed", { round })}</>;
  return (
    <>
      {own.map((event, index) => (
        <span key={index}>
          <EventSentence event={event} />{" "}
        </span>
      ))}
    </>
  );
}

function isNews({ type }: AztecEvent): boolean {
  return type === "artefact" || type === "discarded" || /_(believed|accused)$/.test(type);
}
