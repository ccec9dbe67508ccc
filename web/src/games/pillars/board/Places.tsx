/** The places of Kingsbridge: each one's name on a ribbon, and what hangs under it. */

import type { ComponentChildren } from "preact";
import { classes, Emblem, GameIcon, Icon, type Player, showTip } from "../../../ui";
import { ICONS } from "../art/icons";
import { EventPicture } from "../art/Pictures";
import { Cube, Workers } from "../art/Pieces";
import { inProse } from "../art/texts";
import type { Picker } from "../decisions/picker";
import { entry, PLACES, type Place, type Resource, type Space, useTable } from "../view";
import { t } from "../words";
import { type Page, Stock } from "./Almanac";
import { type Layout, px, ribbonOf } from "./layout";
import type { Landmark } from "./maps";
import { Stand } from "./Spaces";

const SITES = ["wood", "stone", "sand"] as const;
const SPACES_AT: Partial<Record<Landmark, Space[]>> = {
  bishop: ["bishop"],
  kingsbridge: ["adv1", "adv2"],
  priory: ["priory"],
  court: ["king", "court"],
  shiring: ["shiring1", "shiring2"],
  castle: ["castle"],
  market: ["market"],
  cathedral: ["cathedral"],
};
/** The ribbons that open a page of the almanac, instead of a tip. */
const PAGES: Partial<Record<Place, Page>> = {
  event: "events",
  shiring: "craftsmen",
  market: "market",
};

interface Props {
  layout: Layout;
  picker: Picker;
  /** The place that is acting. */
  current: Place | null;
  onRead(page: Page): void;
}

export function Places({ layout, picker, current, onRead }: Props) {
  const { view } = useTable();

  function landmark(name: Landmark) {
    const site = SITES.find((one) => one === name);
    const place = site ? "production" : (name as Place);
    const page = PAGES[place];
    const { x, y } = ribbonOf(layout, name);
    return (
      <div
        key={name}
        class={classes("pil-place", site && "pil-site", place === current && "pil-current")}
        data-place={name}
        style={{ left: px(x), top: px(y) }}
      >
        <button
          type="button"
          class="pil-sign"
          onClick={({ currentTarget }) =>
            page
              ? onRead(page)
              : showTip(currentTarget, t(`rules-places.${place}`, inProse(view.figures)))
          }
        >
          <span class="pil-ribbon pil-row">
            {" "}
            <span class="pil-order">{PLACES.indexOf(place) + 1}</span>
            {site
              ? t(`site-${site}`)
              : t(`ribbon-${name}`, { round: view.round, rounds: view.figures.rounds })}
            {name === "court" && <Die />}
          </span>
        </button>
        <div class="pil-under">
          {SPACES_AT[name]?.map((space) => (
            <Stand key={space} space={space} picker={picker} />
          ))}
          {name === "event" && <EventDeck onClick={() => onRead("events")} />}
          {name === "mill" && <Mill />}
          {site && <Crews resource={site} />}
          {name === "market" && layout.map.land === "wide" && <Stock />}
        </div>
      </div>
    );
  }

  return PLACES.flatMap((place) =>
    place === "production" ? SITES.map(landmark) : landmark(place),
  );
}

function Die() {
  const { tax } = useTable().view;
  return (
    <span class="pil-die" role="img" aria-label={t("tax-die", { tax: tax ?? 0 })}>
      {tax ?? "?"}
    </span>
  );
}

function EventDeck({ onClick }: { onClick(): void }) {
  const { event, event_shown, figures } = useTable().view;
  return (
    <button
      type="button"
      class={classes("pil-deck pil-centre", event && "parchment")}
      aria-label={event ? undefined : t("deck-face-down")}
      onClick={onClick}
    >
      {event ? (
        <>
          <EventPicture id={event} figures={figures} />
          <b>
            {!event_shown && <Icon name="eye" label={t("seen-by-ellen")} />}{" "}
            {t(`happening-${event}`)}
          </b>
        </>
      ) : (
        <GameIcon path={ICONS.seal} outline={36} />
      )}
    </button>
  );
}

interface CrewProps {
  player: Player;
  workers: number;
  /** What they bring. */
  children: ComponentChildren;
}

function Crew({ player, workers, children }: CrewProps) {
  return (
    <span class="pil-crew pil-centre parchment" data-colour={player.colour}>
      <Emblem colour={player.colour} size={16} label={player.name} />
      <Workers count={workers} />
      {children}
    </span>
  );
}

/** Workers reach the mill once their player has stopped taking cards. */
function Mill() {
  const { view, players } = useTable();
  return players.map((player) => {
    const { workers, passed } = entry(view.seats, player.seat);
    if (workers === 0 || (!passed && view.phase === 1)) return null;
    return (
      <Crew key={player.seat} player={player} workers={workers}>
        <b class="pil-pay pil-centre">{t("gold", { gold: `+${workers}` })}</b>
      </Crew>
    );
  });
}

function Crews({ resource }: { resource: Resource }) {
  const { view, players } = useTable();
  return players
    .flatMap((player) =>
      entry(view.seats, player.seat).resource_cards.map((id) => ({
        id,
        player,
        ...entry(view.figures.resource_cards, id),
      })),
    )
    .filter((crew) => crew.resource === resource)
    .map(({ id, player, workers, count }) => (
      <Crew key={id} player={player} workers={workers}>
        <b class="pil-pay pil-centre" role="img" aria-label={t(`cubes-${resource}`, { count })}>
          <Cube resource={resource} />
          {count}
        </b>
      </Crew>
    ));
}
