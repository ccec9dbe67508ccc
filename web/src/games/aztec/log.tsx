/** The log's lines, with jewels drawn where the sentence would count them. */

import { LogCard, LogHeading, LogLine, type Scene } from "../../ui";
import { Change, Jewels, Piece } from "./Pieces";
import { spoilers } from "./spoilers";
import type { AztecEvent, View } from "./types";
import { rich, t } from "./words";

export function logEntry(event: AztecEvent, { players }: Scene<View>) {
  if (spoilers.value.includes(event) || event.type === "dealt_face_down") return null;
  if (event.type === "round") return <LogHeading>{t("event-round", event)}</LogHeading>;

  const player = players[event.seat ?? -1];
  const facts = { who: player?.name, you: player?.you };
  if (event.type === "cursed" && event.colour) {
    return (
      <LogCard
        title={t(`curse-${event.colour}`)}
        detail={t("lead-striking", facts)}
        icon={<Piece name={`jewel-${event.colour}`} size={24} />}
      >
        <Change name="stone" by={event.stones ?? 0} />
      </LogCard>
    );
  }

  const face = event.card ?? event.claim ?? event.duo;
  if (!face) return undefined;
  return (
    <LogLine seat={event.seat}>
      {rich(`log-${event.type}`, { ...facts, who: <bdi>{player?.name}</bdi> })}{" "}
      <Jewels face={face} size={16} />
      {event.verdict && (
        <small class="aztec-title" data-verdict={event.verdict}>
          {t(`verdict-${event.verdict}`)}
        </small>
      )}
    </LogLine>
  );
}
