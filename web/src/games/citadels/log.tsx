import type { ComponentChildren } from "preact";
import { classes, EventSentence, LogHeading, LogLine } from "../../ui";
import { DistrictCard } from "./cards/Cards";
import { Medallion } from "./cards/Pieces";
import type { Event } from "./view";
import { has, t } from "./words";

const LOSSES = [
  "killed",
  "marked",
  "bewitched",
  "robbed",
  "destroyed",
  "exchanged",
  "swapped",

  "stole",
];

/** The deal, and the routine steps whose card the reader may not know. */
function saysNothing({ type, character, district, source }: Event): boolean {
  if (source === "deal") return true;
  return ["face_down", "picked", "dropped", "kept"].includes(type) && !character && !district;
}

function pictureOf({ type, character, district }: Event): ComponentChildren {
  if (type === "called" && character) return <Medallion character={character} />;
  if ((type === "built" || type === "destroyed") && district) {
    return <DistrictCard card={district} />;
  }
  return null;
}

export function logEntry(event: Event): ComponentChildren {
  if (saysNothing(event)) return null;
  const picture = pictureOf(event);
  const brief = `${event.type}-brief`;
  return (
    <>
      {event.type === "round_began" && <LogHeading>{t("round", event)}</LogHeading>}
      <LogLine
        seat={event.seat}
        picture={
          picture && (
            <span class="citadels-thumbnail" aria-hidden="true">
              {picture}
            </span>
          )
        }
      >
        <span
          class={classes(LOSSES.includes(event.type) && "loss", event.type === "silent" && "muted")}
        >
          <EventSentence event={has(`event-${brief}`) ? { ...event, type: brief } : event} />
        </span>
      </LogLine>
    </>
  );
}
