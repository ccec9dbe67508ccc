/** What a player at a real table would count or look up: events, the bag, cards to come, prices. */

import { Choice, PlayerName, Sheet, type Standing, Toggle } from "../../../ui";
import { EventCard } from "../art/Cards";
import { CraftsmenByRound } from "../art/Galleries";
import { Builder, Coin, Cube } from "../art/Pieces";
import { entry, RESOURCES, times, useTable } from "../view";
import { t } from "../words";

const PAGES = ["events", "bag", "craftsmen", "market"] as const;
export type Page = (typeof PAGES)[number];

interface Props {
  page: Page;
  standing: Standing;
  onTurn(page: Page | null): void;
}

export function Almanac({ page, standing, onTurn }: Props) {
  const { view } = useTable();
  return (
    <Sheet wide title={t("almanac")} onClose={() => onTurn(null)} class="pil-sheet pil-almanac">
      <Choice
        label={t("almanac-page")}
        value={page}
        choices={PAGES.map((value) => ({ value, label: t(`almanac-${value}`) }))}
        onChange={onTurn}
      />
      {page === "events" && <Events />}
      {page === "bag" && <BagPage standing={standing} />}
      {page === "craftsmen" && (
        <>
          <p>
            {t(view.round < view.figures.rounds ? "rules-craftsmen.text" : "no-more-craftsmen")}
          </p>
          <CraftsmenByRound figures={view.figures} after={view.round} />
        </>
      )}
      {page === "market" && (
        <>
          <Stock named />
          <p>{t("rules-market.text")}</p>
          <p>{t("rules-market.limits", view.figures)}</p>
        </>
      )}
    </Sheet>
  );
}

function Events() {
  const { event, event_shown, past_events, possible_events, figures } = useTable().view;
  const groups = {
    [event_shown ? "events-current" : "seen-by-ellen"]: event ? [event] : [],
    "events-past": past_events,
    "events-possible": possible_events,
  };
  return (
    <>
      {Object.entries(groups).map(
        ([title, ids]) =>
          ids.length > 0 && (
            <section key={title}>
              <h3>{t(title)}</h3>
              <div class="pil-slips">
                {ids.map((id) => (
                  <EventCard key={id} id={id} figures={figures} />
                ))}
              </div>
            </section>
          ),
      )}
    </>
  );
}

function BagPage({ standing }: { standing: Standing }) {
  const { view, players } = useTable();
  const first = entry(players, view.first);
  return (
    <>
      <ul class="pil-bagged">
        {players.map((player) => {
          const { bag } = entry(view.seats, player.seat);
          return (
            <li key={player.seat} class="pil-row">
              <PlayerName player={player} />
              {times(bag, (index) => (
                <Builder key={index} seat={player.seat} />
              ))}
              <span>{t("in-bag", { count: bag })}</span>
            </li>
          );
        })}
      </ul>
      {view.third_builders.length > 0 && (
        <p class="pil-row">
          {view.third_builders.map((seat) => (
            <Builder key={seat} seat={seat} />
          ))}
          <span>{t("third-builders-note")}</span>
        </p>
      )}
      <p>{t("rejection", { name: first.name, you: first.you, used: view.rejected })}</p>
      {first.you && standing.offered.includes("accept") && (
        <Toggle
          label={t("standing-accept")}
          value={standing.chosen.includes("accept")}
          onChange={(on) => standing.set("accept", on)}
        />
      )}
    </>
  );
}

export function Stock({ named }: { named?: boolean }) {
  const { stock, figures } = useTable().view;
  return (
    <ul class="pil-stock parchment" aria-label={t("stock")}>
      {RESOURCES.map((resource) => (
        <li key={resource} class="pil-row">
          <Cube resource={resource} />
          <span class={named ? "pil-stock-name" : "unseen"}>{t(`resource-${resource}`)}</span>
          <b>{stock[resource] === undefined ? "–" : `×${stock[resource]}`}</b>
          <Coin gold={figures.prices[resource]} />
        </li>
      ))}
    </ul>
  );
}
