/** The players' panels, and the sheet that each opens. */

import { GameIcon, Icon, PlayerPanel, Players, Sheet, shortName } from "../../../ui";
import { AdvantageCard, CraftsmanCard } from "../art/Cards";
import { ICONS } from "../art/icons";
import { TradePicture } from "../art/Pictures";
import { Bag, Builder, Coin, CubeCounts, cubesInWords, Points, Workers } from "../art/Pieces";
import { craftsmanNote } from "../art/texts";
import { entry, times, useTable } from "../view";
import { t } from "../words";

export function Seats({ onOpen }: { onOpen(seat: number): void }) {
  const { view, players } = useTable();
  return (
    <Players>
      {players.map((player) => {
        const { seat } = player;
        const { gold, cubes, workers, advantages, craftsmen, passed } = entry(view.seats, seat);
        return (
          <PlayerPanel
            key={seat}
            player={player}
            class={`pil-seat pil-seat-${seat}`}
            onClick={() => onOpen(seat)}
          >
            <Coin gold={gold} />
            {view.first === seat && (
              <span class="pil-first" role="img" aria-label={t("first-player")}>
                <Bag />
                <b>{t("first-player.short")}</b>
              </span>
            )}
            {view.third_builders.includes(seat) && (
              <span
                class="pil-third"
                role="img"
                aria-label={t("third-builder")}
                title={t("third-builder")}
              >
                <Builder seat={seat} />
              </span>
            )}
            <span class="pil-seat-row pil-row">
              <CubeCounts cubes={cubes} />
            </span>
            {passed && view.phase === 1 && (
              <span class="pil-passed pil-badge">{t("has-passed")}</span>
            )}
            <span class="pil-seat-row pil-row">
              <span class="pil-team" role="img" aria-label={t("team", { count: craftsmen.length })}>
                {craftsmen.map((id) => (
                  <TradePicture key={id} trade={entry(view.figures.craftsmen, id).trade} />
                ))}
                {times(entry(view.craftsman_limits, seat) - craftsmen.length, (index) => (
                  <span key={index} />
                ))}
              </span>
              <Workers count={workers} />
              <span
                class="pil-count"
                role="img"
                aria-label={t("advantages", { count: advantages.length })}
              >
                <GameIcon path={ICONS.advantage} />
                {advantages.length}
              </span>
            </span>
          </PlayerPanel>
        );
      })}
    </Players>
  );
}

export function SeatSheet({ seat, onClose }: { seat: number; onClose(): void }) {
  const { view, players } = useTable();
  const { figures } = view;
  const player = entry(players, seat);
  const held = entry(view.seats, seat);
  const limit = entry(view.craftsman_limits, seat);
  const team = held.craftsmen.map((id) => ({ id, ...entry(figures.craftsmen, id) }));
  const coming = held.resource_cards.map((id) => entry(figures.resource_cards, id));
  const notes = [
    view.first === seat && t("first-player"),
    coming.length > 0 &&
      t("cards-held", {
        cubes: coming.map(({ resource, count }) => cubesInWords({ [resource]: count })),
      }),
    view.third_builders.includes(seat) && `${t("third-builder")}.`,
    held.protected && t("is-protected"),
    held.walled && t("is-walled"),
    limit > figures.most_craftsmen &&
      t("notice-six_craftsmen", { limit, usual: figures.most_craftsmen }),
    ...team.map(craftsmanNote),
  ];
  return (
    <Sheet wide title={<bdi>{shortName(player)}</bdi>} onClose={onClose} class="pil-sheet">
      <p class="pil-holdings pil-row" data-colour={player.colour}>
        <Points points={held.points} />
        <Coin gold={held.gold} />
        <CubeCounts cubes={held.cubes} />
        <Workers count={held.workers} />
      </p>
      <h3>{t("team-of", { count: team.length, limit })}</h3>
      <div class="pil-gallery">
        {team.map((craftsman) => (
          <CraftsmanCard key={craftsman.id} craftsman={craftsman} />
        ))}
      </div>
      <ul class="pil-notes">
        {[...new Set(notes)].filter(Boolean).map((note) => (
          <li key={note}>
            <Icon name="info" /> {note}
          </li>
        ))}
      </ul>
      <h3>{t("advantages", { count: held.advantages.length })}</h3>
      <div class="pil-slips">
        {held.advantages.map((id) => (
          <AdvantageCard key={id} id={id} figures={figures} />
        ))}
      </div>
    </Sheet>
  );
}
