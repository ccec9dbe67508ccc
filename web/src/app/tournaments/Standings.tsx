import type { RankOut, TournamentOut } from "../../generated/wire";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { figure, signed } from "../../ui/i18n";
import { rich, rounded, t } from "./words";

interface Props {
  tournament: TournamentOut;
  /** Some of its rows, where not all are shown. */
  ranks?: RankOut[];
  onOpen?(person: string): void;
}

export function Standings({ tournament, ranks = tournament.standings, onOpen }: Props) {
  const { standings, top, knockout_from: from, status, ranked, you } = tournament;
  const cutToCome = ranked && top !== null && from === null && status === "playing";
  const lastIn = cutToCome ? standings.filter(({ out }) => !out)[top - 1] : undefined;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("column.place")}</span>
          </th>
          <th scope="col">{t("column.name")}</th>
          <th scope="col">{t("column.points")}</th>
          <th scope="col">{t("column.buchholz")}</th>
          <th scope="col">{t("column.difference")}</th>
        </tr>
      </thead>
      <tbody>
        {ranks.map((rank) => (
          <tr
            key={rank.person}
            class={classes(rank.person === you && "is-you", rank === lastIn && "is-last-in")}
          >
            <td>{ranked ? rank.place : "–"}</td>
            <th scope="row">
              <Entrant rank={rank} onOpen={onOpen} />
            </th>
            <td>
              <b>{figure(rounded(rank.points))}</b>
            </td>
            <td>{figure(rounded(rank.buchholz))}</td>
            <td>{signed(Math.round(rank.difference * 10) / 10)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entrant({ rank, onOpen }: { rank: RankOut; onOpen: Props["onOpen"] }) {
  const text = (
    <>
      <bdi class={classes("one-line", rank.out && "muted")}>{rank.name}</bdi>
      {rank.out && <small class="muted">{t(`out.${rank.out}`)}</small>}
    </>
  );
  if (!onOpen) return <span class="entrant">{text}</span>;
  return (
    <button type="button" class="entrant" onClick={() => onOpen(rank.person)}>
      {text}
    </button>
  );
}

export function Entrants({ tournament, ranks = tournament.standings, onOpen }: Props) {
  return (
    <ul class="entrants">
      {ranks.map((rank) => (
        <li key={rank.person} class={classes(rank.person === tournament.you && "is-you")}>
          <Entrant rank={rank} onOpen={onOpen} />
        </li>
      ))}
    </ul>
  );
}

export function TieBreaks({ tournament }: { tournament: TournamentOut }) {
  const { players, top, system, ranked, knockout_from: from } = tournament;
  return (
    <div class="tie-breaks muted">
      {ranked && top !== null && from === null && <p>{t("tie-breaks.line", { top })}</p>}
      <p>{t(from === null ? "tie-breaks" : "tie-breaks.knockout")}</p>
      {["points", "buchholz", "difference"].map((column) => (
        <p key={column}>{rich(`tie-breaks.${column}`, { players })}</p>
      ))}
      {system === "swiss" && from !== null && <p>{t("tie-breaks.frozen")}</p>}
    </div>
  );
}

export function Podium({ tournament }: { tournament: TournamentOut }) {
  const steps = [1, 2, 3]
    .map((place) => ({ place, ranks: tournament.standings.filter((one) => one.place === place) }))
    .filter(({ ranks }) => ranks.length > 0);
  return (
    <ol class="podium" aria-label={t("podium")}>
      {steps.map(({ place, ranks }) => (
        <li key={place} data-place={place}>
          {place === 1 && <Icon name="trophy" class="podium-cup" />}
          {ranks.map(({ person, name }) => (
            <bdi key={person}>{name}</bdi>
          ))}
          <span class={classes("podium-step", place === 1 && "parchment")}>{place}</span>
        </li>
      ))}
    </ol>
  );
}
