import { Emblem, EventSentence, shortName } from "../../../ui";
import { EventCard } from "../art/Cards";
import { Changes } from "../art/Pieces";
import { type Layout, middleOf, type Point, px } from "../board/layout";
import { type Event, PLACES, useTable } from "../view";
import { t } from "../words";
import { type Stop, totalChange } from "./stops";

const WIDTH = 290;
const MARGIN = 8;
/** From a ribbon to the foot of its spaces, and to the top of its building. */
const CLEARANCE = 80;
/** From the middle of a place to its side. */
const REACH = 170;

/** What gains and losses do not already tell: a remark on a seat's line, or a whole sentence. */
const REMARKED = ["tax_waived", "gold_capped", "insolvent", "wall"];
const SPELT_OUT = [
  ...["protected", "advantage_taken", "craftsman_hired", "craftsman_fired"],
  ...["workers_lent", "round_ended"],
];

const subjectOf = (event: Event) => (event.type === "event_applied" && event.event) || event.type;

/** Lights one place, and says beside it what it paid to whom. */
export function Receipt({ stop, layout }: { stop: Stop; layout: Layout }) {
  const { view, players } = useTable();
  const { x, y } = middleOf(layout, stop.place);
  const rows = players
    .map((player) => ({
      player,
      change: totalChange(stop.events, player.seat),
      remarks: stop.events
        .filter((event) => event.seat === player.seat && REMARKED.includes(subjectOf(event)))
        .map((event) =>
          t(`remark-${subjectOf(event)}`, { ...event, most: view.figures.most_gold }),
        ),
    }))
    .filter(({ change, remarks }) => remarks.length > 0 || Object.values(change).some(Boolean));
  const notes = stop.events.filter(({ type }) => SPELT_OUT.includes(type));
  return (
    <>
      <div class="pil-spotlight" style={{ left: px(x), top: px(y) }} />
      <div
        class="pil-receipt-room"
        style={{ width: px(WIDTH), ...roomBeside({ x, y }, layout) }}
        key={stop.place}
      >
        <div class="pil-receipt pil-paper parchment">
          <h3 class="pil-row">
            <span class="pil-order">{PLACES.indexOf(stop.place) + 1}</span>
            {t(`place-${stop.place}`)}
          </h3>
          {stop.place === "event" && view.event && (
            <EventCard id={view.event} figures={view.figures} />
          )}
          {stop.place === "court" && view.tax && <p>{t("event-tax_rolled", view)}</p>}
          {rows.map(({ player, change, remarks }) => (
            <p key={player.seat} class="pil-receipt-row pil-row">
              <Emblem colour={player.colour} size={18} />
              <bdi>{shortName(player)}</bdi>
              <small>{remarks.join(", ")}</small>
              <Changes change={change} />
            </p>
          ))}
          {notes.map((event, index) => (
            <p key={index} class="pil-receipt-note">
              <EventSentence event={event} />
            </p>
          ))}
        </div>
      </div>
    </>
  );
}

/** Beside a place if the map is wide enough, else under or above it; never off the map. */
function roomBeside({ x, y }: Point, { width, height, map }: Layout) {
  const inset = (left: number) => px(Math.max(MARGIN, Math.min(left, width - WIDTH - MARGIN)));
  const upper = y < height / 2;
  if (map.land === "flat" || (map.land === "wide" && !upper)) {
    const left = inset(x > width * (map.low ? 0.5 : 0.6) ? x - REACH - WIDTH : x + REACH);
    return { left, "--above": px(y - 2 * CLEARANCE) };
  }
  const left = inset(x - WIDTH / 2);
  if (upper) return { left, "--above": px(y + CLEARANCE) };
  return { left, "--below": px(height - y + CLEARANCE), justifyContent: "flex-end" };
}
