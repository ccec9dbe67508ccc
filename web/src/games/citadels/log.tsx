import type { ComponentChildren } from "preact";
import { classes, EventSentence, eventFacts, LogHeading, LogLine, type Scene } from "../../ui";
import { DistrictCard } from "./cards/Cards";
import { Medallion } from "./cards/Pieces";
import type { Event } from "./view";
import { has, rich, t } from "./words";

const LOSSES = [
  "killed",
  "marked",
  "bewitched",
  "robbed",
  "destroyed",
  "exchanged",
  "swapped",
  "paid",
  "stole",
];

/** The deal, and steps that come in every round, and whose card the reader may not know. */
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

export function logEntry(event: Event, { players }: Scene): ComponentChildren {
  if (saysNothing(event)) return null;
  const picture = pictureOf(event);
  const brief = `brief-${event.type}`;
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
          {has(brief) ? (
            rich(
              brief,
              eventFacts(event, players, ({ name }) => (
                <b>
                  <bdi>{name}</bdi>
                </b>
              )),
            )
          ) : (
            <EventSentence event={event} />
          )}
        </span>
      </LogLine>
    </>
  );
}
