/** What is said during a reveal. */

import { narrow, type Player } from "../../../ui";
import type { Reveal, Table } from "../view";
import { rich, t } from "../words";
import { Tally } from "./Account";
import { entriesOf, type Source } from "./entries";
import { nameOf, namesOf } from "./names";
import { type Beat, beatsOf } from "./staging";

/** The letters that the bar has for a list of names. */
const ROOM = { phone: 22, laptop: 60 };

function listed(players: Player[], seats: (number | null)[]): string {
  const named = players.filter(({ seat }) => seats.includes(seat));
  return namesOf(named, narrow.value ? ROOM.phone : ROOM.laptop);
}

interface Props {
  beat: Beat | undefined;
  reveal: Reveal;
  players: Player[];
}

export function Commentary({ beat, reveal, players }: Props) {
  if (!beat) return <>{rich("say-reveal")}</>;
  if (beat.kind === "discards") {
    return <>{rich("beat-discards", { names: listed(players, reveal.discarded ?? []) })}</>;
  }
  if (beat.kind === "curses") {
    const names = listed(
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
          names: listed(players, others),
        })}
    </>
  );
}

interface SummaryProps {
  table: Table;
  round: number;
  reveal: Reveal;
}

/** What the viewer's vote, card and leads each brought. */
export function Summary({ table: { view, players }, round, reveal }: SummaryProps) {
  const result = reveal.seats[view.seat ?? -1];
  const target = players[result?.target ?? -1];
  if (view.seat === null || !result || !target) return <>{rich("say-revealed", { round })}</>;

  const entries = entriesOf(reveal, beatsOf(reveal), view.seat);
  const count = (source: Source) => entries.filter((entry) => entry.source === source).length;
  const causes: [Source, string | false][] = [
    ["vote", t(`judgement-${result.outcome}`, { you: true, whom: nameOf(target), reader: false })],
    ["card", count("card") > 0 && t(`summary-${result.verdict}`)],
    ["curse", count("curse") > 0 && t("cursed", { count: count("curse") })],
  ];
  return (
    <span class="aztec-summary">
      {causes.map(
        ([source, words]) =>
          words && (
            <span key={source}>
              <span>{words}</span> <Tally entries={entries} source={source} />
            </span>
          ),
      )}
    </span>
  );
}
