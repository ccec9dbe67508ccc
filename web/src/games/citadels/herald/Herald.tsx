/** Calls the ranks one by one, and shows each blow. The table below is already up to date. */

import { useEffect, useState } from "preact/hooks";
import {
  classes,
  EventSentence,
  GameIcon,
  pulse,
  useAfter,
  useHold,
  useNewEvents,
} from "../../../ui";
import { CharacterCard, DistrictCard } from "../art/Cards";
import { FATE_SIGNS, Medallion, PICTURES, Picture, tint } from "../art/Pieces";
import { rolesOf } from "../cards/roles";
import { useControls } from "../decisions/controls";
import type { CharacterId } from "../view";
import { type Event, isNaming, NAMINGS } from "../view";
import { t } from "../words";
import { actOut } from "./flights";

const CALLS = ["silent", "called", "unmasked", "resumed"];
const BLOWS = [...NAMINGS, "robbed", "destroyed", "exchanged", "completed"];
const CALL_MS = 1000;
const BLOW_MS = 2000;
/** With more than this many still to show, each is given half the time. */
const MOST_AT_LEISURE = 3;

const characterOf = (event: Event) => ("character" in event ? event.character : null);

function fateIn({ type }: Event) {
  if (type === "marked" || type === "robbed") return "robbed";
  return type === "bewitched" ? type : "killed";
}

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

  const time = current && BLOWS.includes(current.type) ? BLOW_MS : CALL_MS;
  const paced = queue.length > MOST_AT_LEISURE ? time / 2 : time;
  useAfter(current ? paced : null, () => setQueue(([, ...rest]) => rest), current);

  useEffect(() => {
    if (!current) return undefined;
    if (current.type === "robbed") actOut(current);
    pulse(document.querySelector(`[data-role="${characterOf(current)}"] .portrait`));
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => setQueue([]), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [current]);

  return queue;
}

/** The characters whose call comes after the event being shown. */
export function uncalledIn(queue: Event[]): (CharacterId | null)[] {
  const calls = queue.slice(1).filter((each) => each.type === "called" || each.type === "silent");
  return calls.map(characterOf);
}

function Victim({ event }: { event: Event }) {
  if (event.type === "exchanged") return <DistrictCard card={event.taken} />;
  if (event.type === "destroyed") {
    const half = (
      <span class="half">
        <DistrictCard card={event.district} />
      </span>
    );
    return (
      <>
        {half}
        {half}
        <GameIcon path={PICTURES.flames} outline={24} class="sign" />
      </>
    );
  }
  const character = characterOf(event);
  if (!character) return <Picture of="laurels" />;
  return (
    <>
      <CharacterCard character={character} />
      <GameIcon path={FATE_SIGNS[fateIn(event)]} outline={36} class="sign" />
    </>
  );
}

/** Screen readers hear the same events from the log. */
export function Herald({ event }: { event: Event }) {
  const { view } = useControls();
  const blow = BLOWS.includes(event.type);
  const character = characterOf(event);
  const yours = isNaming(event) && rolesOf(view, view.seat).some(({ id }) => id === character);
  return (
    <div
      class={classes("citadels-herald", blow ? "blow" : "call")}
      style={tint(fateIn(event))}
      data-event={event.type}
      aria-hidden="true"
    >
      {blow ? (
        <span class="victim">
          <Victim event={event} />
        </span>
      ) : (
        character && <Medallion character={character} ranked />
      )}
      <p>
        {blow && <b class="cry">{t(`herald-${event.type}`)}</b>}
        <EventSentence event={event} /> {yours && <b class="loss">{t("herald-yours")}</b>}
      </p>
    </div>
  );
}
