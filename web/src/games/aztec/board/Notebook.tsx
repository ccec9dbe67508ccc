/** What a player may look up: past rounds, the cards seen, and the table's options. */

import { useState } from "preact/hooks";
import { Button, Choice, classes, Emblem, listOf, Sheet, shortName, Toggle } from "../../../ui";
import { Jewels, Piece } from "../art/Pieces";
import { DISCARD } from "../decisions/discarding";
import type { Table, View } from "../view";
import { t } from "../words";

const PAGES = ["rounds", "deck", "options"] as const;

interface Props {
  table: Table;
  onWatch(round: number): void;
  onClose(): void;
}

export function Notebook({ table, onWatch, onClose }: Props) {
  const [page, setPage] = useState<(typeof PAGES)[number]>("rounds");
  return (
    <Sheet title={t("notebook")} class="aztec-notebook" onClose={onClose}>
      <Choice
        label={t("notebook-show")}
        value={page}
        choices={PAGES.map((value) => ({ value, label: t(`notebook-${value}`) }))}
        onChange={setPage}
      />
      {page === "rounds" && <Rounds table={table} onWatch={onWatch} />}
      {page === "deck" && <Deck view={table.view} />}
      {page === "options" && <Rulings table={table} />}
    </Sheet>
  );
}

function Rounds({ table: { view, players }, onWatch }: Omit<Props, "onClose">) {
  if (view.past.length === 0) return <p class="muted">{t("notebook-no-round")}</p>;
  const rounds = view.past.map(({ cards, claims }, index) => (
    <section key={index}>
      <header>
        <h3>{t("event-round", { round: index + 1 })}</h3>
        <Button look="quiet" icon="play" onClick={() => onWatch(index + 1)}>
          {t("reveal-again")}
        </Button>
      </header>
      <table>
        <thead>
          <tr>
            {["player", "card", "claim", "vote"].map((column) => (
              <th key={column} scope="col">
                {t(`text-column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.reveals[index]?.seats.map(({ verdict, accuses, target }, seat) => {
            const [player, judged] = [players[seat], players[target]];
            const verb = accuses ? "accuse" : "believe";
            return (
              player &&
              judged && (
                <tr key={seat}>
                  <th scope="row">
                    <Emblem colour={player.colour} size={16} /> <bdi>{shortName(player)}</bdi>
                    <small data-verdict={verdict}>{t(`verdict-${verdict}`)}</small>
                  </th>
                  <td>
                    <Jewels face={cards[seat] ?? ""} size={16} />
                  </td>
                  <td>
                    <Jewels face={claims[seat] ?? ""} size={16} />
                  </td>
                  <td>
                    <Piece name={verb} label={t(`token-${verb}`)} />{" "}
                    <Emblem colour={judged.colour} size={20} label={judged.name} />
                  </td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </section>
  ));
  return <>{rounds.reverse()}</>;
}

function Deck({ view }: { view: View }) {
  const faces = Object.entries(view.unseen).sort(([one], [other]) => one.length - other.length);
  return (
    <>
      <p class="muted">{t("deck-help")}</p>
      <ul class="aztec-deck">
        {faces.map(([face, unseen]) => (
          <li key={face} class={classes(unseen === 0 && "aztec-exhausted")}>
            <Jewels face={face} />
            <span>{t("deck-unseen", { unseen, copies: view.options.deck[face] })}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Rulings({ table: { view, standing, replay } }: { table: Table }) {
  const { options } = view;
  const weights = Object.entries(options.artefacts);
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  const odds = weights.map(([points, weight]) =>
    t("artefact-odds", { points: Number(points), percent: Math.round((100 * weight) / total) }),
  );
  const lines = {
    deck: t("deck-size", { cards: Object.values(options.deck).reduce((sum, n) => sum + n, 0) }),
    duos: (
      <span class="aztec-duos">
        {options.duos.map((duo, index) => (
          <Jewels key={index} face={duo} />
        ))}
      </span>
    ),
    artefacts: listOf(odds, "disjunction"),
    stone_cost: t("stone-cost", { points: options.stone_cost }),
    bluff: t(`option-bluff.${options.bluff}`),
    empty_giver: t(`option-empty_giver.${options.empty_giver}`),
    share_jewels: t(`option-share_jewels.${options.share_jewels ? "on" : "off"}`),
    tiebreak: t(`option-tiebreak.${options.tiebreak}`),
  };
  return (
    <>
      {!replay && standing.offered.includes(DISCARD) && (
        <Toggle
          label={t("standing-discard")}
          help={t("discard-help")}
          value={standing.chosen.includes(DISCARD)}
          onChange={(on) => standing.set(DISCARD, on)}
        />
      )}
      <h3>{t("our-rulings")}</h3>
      <p class="muted">{t("options-are-rulings")}</p>
      <dl>
        {Object.entries(lines).map(([option, value]) => (
          <div key={option}>
            <dt>{t(`option-${option}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
