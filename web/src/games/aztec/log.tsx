/** The log's lines, with jewels drawn where the sentence would count them. */

import { LogCard, LogHeading, LogLine, type Scene } from "../../ui";
import { Change, Jewels, Piece } from "./art/Pieces";
import { spoilers } from "./reveal/spoilers";
import type { Event, View } from "./view";
import { rich, t } from "./words";

export function logEntry(event: Event, { players }: Scene<View>) {
  if (spoilers.value.includes(event) || event.type === "dealt_face_down") return null;
  if (event.type === "round") return <LogHeading>{t("event-round", event)}</LogHeading>;

  const player = "seat" in event ? players[event.seat] : undefined;
  const facts = { who: player?.name, you: player?.you };
  if (event.type === "cursed") {
    return (
      <LogCard
        title={t(`curse-${event.colour}`)}
        detail={t("lead-striking", facts)}
        icon={<Piece name={`jewel-${event.colour}`} size={24} />}
      >
        <Change name="stone" by={event.stones} />
      </LogCard>
    );
  }

  if (!("card" in event || "claim" in event || "duo" in event)) return undefined;
  const face = "card" in event ? event.card : "claim" in event ? event.claim : event.duo;
  return (
    <LogLine seat={event.seat}>
      {rich(`log-${event.type}`, { ...facts, who: <bdi>{player?.name}</bdi> })}{" "}
      <Jewels face={face} size={16} />
      {event.type === "revealed" && (
        <small class="aztec-title" data-verdict={event.verdict}>
          {t(`verdict-${event.verdict}`)}
        </small>
      )}
    </LogLine>
  );
}
