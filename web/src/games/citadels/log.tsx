import type { ComponentChildren } from "preact";
import { classes, EventSentence, LogHeading, LogLine } from "../../ui";
import { DistrictCard } from "./art/Cards";
import { Medallion } from "./art/Pieces";
import { type Event, NAMINGS } from "./view";
import { has, t } from "./words";

const LOSSES = [...NAMINGS, "robbed", "destroyed", "exchanged", "swapped", "stole"];

/** The deal, and the routine steps whose card the reader may not know. */
function saysNothing(event: Event): boolean {
  if (event.type === "drew") return event.source === "deal";
  if (event.type === "kept") return event.district === null;
  return "packet" in event ? event.packet === null : event.type === "face_down";
}

function pictureOf(event: Event): ComponentChildren {
  if (event.type !== "called" && event.type !== "built" && event.type !== "destroyed") return null;
  return (
    <span class="citadels-thumbnail" aria-hidden="true">
      {event.type === "called" ? (
        <Medallion character={event.character} />
      ) : (
        <DistrictCard card={event.district} />
      )}
    </span>
  );
}

export function logEntry(event: Event): ComponentChildren {
  if (saysNothing(event)) return null;
  const silent = event.type === "silent";
  const brief = `${event.type}-brief`;
  return (
    <>
      {event.type === "round_began" && <LogHeading>{t("round", event)}</LogHeading>}
      <LogLine seat={event.seat} picture={pictureOf(event)}>
        <span class={classes(LOSSES.includes(event.type) && "loss", silent && "muted")}>
          <EventSentence event={has(`event-${brief}`) ? { ...event, type: brief } : event} />
        </span>
      </LogLine>
    </>
  );
}
