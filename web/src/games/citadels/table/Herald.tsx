/** Calls the ranks one by one, and shows each blow. The table below is already up to date. */

import { useEffect, useState } from "preact/hooks";
import { classes, EventSentence, GameIcon, pulse, useHold, useNewEvents } from "../../../ui";
import { CharacterCard, DistrictCard } from "../cards/Cards";
import type { Building } from "../cards/figures";
import { Medallion, Picture } from "../cards/Pieces";
import { SIGNS } from "../cards/pictures";
import { rolesOf } from "../roles";
import { type Event, NAMINGS } from "../view";
import { t } from "../words";
import { useControls } from "./controls";
import { actOut } from "./flights";

const CALLS = ["silent", "called", "unmasked", "resumed"];
const BLOWS = [...NAMINGS, "robbed", "destroyed", "exchanged", "completed"];
const CALL_MS = 1000;
const BLOW_MS = 2000;
/** With more than this many still to show, each is given half the time. */
const MOST_AT_LEISURE = 3;

/** A new round drops the calls and namings of the last, which would be read as its own. */
function enqueue(queue: Event[], event: Event): Event[] {
  if (event.type === "round_began") {
    return queue.filter(({ type }) => !CALLS.includes(type) && !NAMINGS.includes(type));
  }
  return CALLS.includes(event.type) || BLOWS.includes(event.type) ? [...queue, event] : queue;
}

/** The events that are still to be shown, the current one first. Any touch or key skips them. */
export function useStaging(events: Event[], replay: boolean): Event[] {
  const [queue, setQueue] = useState<Event[]>([]);
  const [current] = queue;

  useNewEvents(events, (fresh) => {
    for (const event of fresh.filter(({ type }) => type !== "robbed" || replay)) actOut(event);
    if (!replay) setQueue((waiting) => fresh.reduce(enqueue, waiting));
  });
  useHold(current !== undefined);

  useEffect(() => {
    if (!current) return undefined;
    if (current.type === "robbed") actOut(current);
    pulse(document.querySelector(`[data-role="${current.character}"] .portrait`));
    const time = BLOWS.includes(current.type) ? BLOW_MS : CALL_MS;
    const hurried = queue.length > MOST_AT_LEISURE;
    const timer = setTimeout(() => setQueue(([, ...rest]) => rest), hurried ? time / 2 : time);
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => setQueue([]), { signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [current]);

  return queue;
}

/** The characters whose call comes after the event being shown. */
export function uncalledIn(queue: Event[]): string[] {
  const calls = queue.slice(1).filter(({ type }) => type === "called" || type === "silent");
  return calls.map(({ character }) => character ?? "");
}

function Victim({ event: { type, character, district, taken } }: { event: Event }) {
  if (type === "completed") return <Picture path={SIGNS.laurels} />;
  if (type === "exchanged") return <DistrictCard card={taken as Building} />;
  if (district) {
    return (
      <>
        <span class="half">
          <DistrictCard card={district} />
        </span>
        <span class="half">
          <DistrictCard card={district} />
        </span>
        <GameIcon path={SIGNS.flames} outline={24} class="sign" />
      </>
    );
  }
  const sign = { killed: SIGNS.skull, bewitched: SIGNS.spell }[type] ?? SIGNS.loot;
  return (
    <>
      {character && <CharacterCard character={character} />}
      <GameIcon path={sign} outline={36} class="sign" />
    </>
  );
}

/** Screen readers hear the same events from the log. */
export function Herald({ event }: { event: Event }) {
  const { view } = useControls();
  const blow = BLOWS.includes(event.type);
  const yours =
    NAMINGS.includes(event.type) &&
    rolesOf(view, view.seat).some(({ id }) => id === event.character);
  return (
    <div
      class={classes("citadels-herald", blow ? "blow" : "call")}
      data-event={event.type}
      aria-hidden="true"
    >
      {blow ? (
        <span class="victim">
          <Victim event={event} />
        </span>
      ) : (
        event.character && <Medallion character={event.character} ranked />
      )}
      <p>
        {blow && <b class="cry">{t(`herald-${event.type}`)}</b>}
        <EventSentence event={event} /> {yours && <b class="loss">{t("herald-yours")}</b>}
      </p>
    </div>
  );
}
