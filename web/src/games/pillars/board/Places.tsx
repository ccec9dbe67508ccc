/** The places of Kingsbridge: each one's name on a ribbon, and what hangs under it. */

import type { ComponentChildren } from "preact";
import { classes, Emblem, GameIcon, Icon, showTip } from "../../../ui";
import type { Page } from "../Almanac";
import { ICONS } from "../art/icons";
import { EventPicture } from "../cards/Pictures";
import { inProse } from "../cards/texts";
import type { Picker } from "../picker";
import { Coin, Cube, Workers } from "../pieces";
import { entry, PLACES, type Place, RESOURCES, type Resource, useTable } from "../view";
import { t } from "../words";
import { type Layout, px, ribbonOf } from "./layout";
import type { Landmark } from "./maps";
import { AdvantageStand, CraftsmanStand, Stand } from "./Spaces";

const SITES = ["wood", "stone", "sand"] as const;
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

  function landmark(name: Landmark, children: ComponentChildren) {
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
          <span class="pil-ribbon">
            {" "}
            <span class="pil-order">{PLACES.indexOf(place) + 1}</span>
            {site
              ? t(`site-${site}`)
              : t(`ribbon-${name}`, { round: view.round, rounds: view.figures.rounds })}
            {name === "court" && <Die />}
          </span>
        </button>
        <div class="pil-under">{children}</div>
      </div>
    );
  }

  return (
    <>
      {landmark("event", <EventDeck onClick={() => onRead("events")} />)}
      {landmark("bishop", <Stand space="bishop" picker={picker} />)}
      {landmark("mill", <Mill />)}
      {landmark(
        "kingsbridge",
        <>
          <AdvantageStand space="adv1" picker={picker} />
          <AdvantageStand space="adv2" picker={picker} />
        </>,
      )}
      {landmark("priory", <Stand space="priory" picker={picker} />)}
      {SITES.map((site) => landmark(site, <Crews resource={site} />))}
      {landmark(
        "court",
        <>
          <Stand space="king" picker={picker} />
          <Stand space="court" picker={picker} />
        </>,
      )}
      {landmark(
        "shiring",
        <>
          <CraftsmanStand space="shiring1" picker={picker} />
          <CraftsmanStand space="shiring2" picker={picker} />
        </>,
      )}
      {landmark("castle", <Stand space="castle" picker={picker} />)}
      {landmark(
        "market",
        <>
          <Stand space="market" picker={picker} />
          {layout.map.land === "wide" && <Stock />}
        </>,
      )}
      {landmark("cathedral", <Stand space="cathedral" picker={picker} />)}
    </>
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
      class={classes("pil-deck", event && "parchment")}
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

/** Workers reach the mill once their player has stopped taking cards. */
function Mill() {
  const { view, players } = useTable();
  const crews = players.flatMap((player) => {
    const { workers, passed } = entry(view.seats, player.seat);
    return workers > 0 && (passed || view.phase > 1) ? [{ player, workers }] : [];
  });
  return (
    <>
      {crews.map(({ player, workers }) => (
        <span key={player.seat} class="pil-crew" data-colour={player.colour}>
          <Emblem colour={player.colour} size={16} label={player.name} />
          <Workers count={workers} />
          <b class="pil-pay">{t("gold", { gold: `+${workers}` })}</b>
        </span>
      ))}
    </>
  );
}

function Crews({ resource }: { resource: Resource }) {
  const { view, players } = useTable();
  const crews = players.flatMap((player) =>
    entry(view.seats, player.seat)
      .resource_cards.map((id) => ({ id, player, ...entry(view.figures.resource_cards, id) }))
      .filter((crew) => crew.resource === resource),
  );
  return (
    <>
      {crews.map(({ id, player, workers, count }) => (
        <span key={id} class="pil-crew" data-colour={player.colour}>
          <Emblem colour={player.colour} size={16} label={player.name} />
          <Workers count={workers} />
          <b class="pil-pay" role="img" aria-label={t(`cubes-${resource}`, { count })}>
            <Cube resource={resource} />
            {count}
          </b>
        </span>
      ))}
    </>
  );
}

export function Stock() {
  const { stock, figures } = useTable().view;
  return (
    <ul class="pil-stock parchment" aria-label={t("stock")}>
      {RESOURCES.map((resource) => (
        <li key={resource}>
          <Cube resource={resource} />
          <span class="pil-stock-name">{t(`resource-${resource}`)}</span>
          <b>{stock[resource] === undefined ? "–" : `×${stock[resource]}`}</b>
          <Coin gold={figures.prices[resource]} />
        </li>
      ))}
    </ul>
  );
}
