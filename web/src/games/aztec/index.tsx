import {
  EventSentence,
  type GameModule,
  LogCard,
  LogHeading,
  LogLine,
  type Scene,
  type ScoreLine,
  Sprite,
} from "../../ui";
import art from "./art.svg?raw";
import { OptionsForm } from "./OptionsForm";
import { Change, Jewels, Piece, SetIcon } from "./Pieces";
import { Rules } from "./Rules";
import { Screen } from "./Screen";
import { spoilers } from "./spoilers";
import { type AztecEvent, type AztecOptions, parts, type View } from "./types";
import { t } from "./words";

function logEntry(event: AztecEvent, { players }: Scene<View>) {
  if (spoilers.value.includes(event) || event.type === "dealt_face_down") return null;
  if (event.type === "round") return <LogHeading>{t("event-round", event)}</LogHeading>;
  if (event.type === "cursed" && event.colour) {
    const victim = players[event.seat ?? -1];
    return (
      <LogCard
        title={t(`curse-${event.colour}`)}
        detail={t("lead-striking", { who: victim?.name, you: victim?.you })}
        icon={<Piece name={`jewel-${event.colour}`} size={24} />}
      >
        <Change name="stone" by={event.stones ?? 0} />
      </LogCard>
    );
  }
  const face = event.card ?? event.claim ?? event.duo;
  if (!face) return undefined;
  return (
    <LogLine seat={event.seat} picture={<Jewels face={face} size={15} />}>
      <EventSentence event={event} />
    </LogLine>
  );
}

function breakdown(seat: number, { view }: Scene<View>): ScoreLine[] {
  const [sheet, held] = [view.sheets[seat], view.seats[seat]];
  if (!sheet || !held) return [];
  return [
    {
      label: t("text-column.trios"),
      detail: t("score-trios", sheet),
      icon: <SetIcon jewels="BRY" />,
      points: sheet.trio_points,
    },
    {
      label: t("text-column.duos"),
      detail: (
        <>
          {sheet.duos} × {held.duo && <Jewels face={held.duo} size={14} />}
        </>
      ),
      icon: <SetIcon jewels={held.duo ?? ""} />,
      points: sheet.duo_points,
    },
    {
      label: t("text-column.artefacts"),
      detail: held.artefact_points?.join(" + "),
      icon: <Piece name="artefact" />,
      points: sheet.artefact_points ?? 0,
    },
    {
      label: t("text-column.stones"),
      detail: t("stones", held),
      icon: <Piece name="stone" />,
      points: sheet.stone_points,
    },
  ];
}

function describeMove(move: string, { view, players }: Scene<View>): string {
  const [verb, object] = parts(move);
  if (verb !== "take") return t(`confirm-${verb}`, { who: players[Number(object)]?.name });
  return t("move-take", { face: object, lie: view.takes[object]?.lie });
}

export default {
  Screen,
  OptionsForm,
  Rules,
  Art: () => <Sprite markup={art} />,
  logEntry,
  breakdown,
  describeMove,
  endNote: ({ view }) => (view.tie_broken ? t("text-tie_broken") : null),
  decisionKind: (view) => view.step,
  progress: (view) => t("round-of", view),
} satisfies GameModule<View, AztecEvent, AztecOptions>;
