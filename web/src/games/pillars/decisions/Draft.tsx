/** Phase I: the offer, and what a card does to the player's workers. */

import { Button, Emblem, shortName } from "../../../ui";
import { CraftsmanCard, SiteCard, SpecialRole } from "../art/Cards";
import { cubesInWords, Worker } from "../art/Pieces";
import { craftsmanInWords, resourceCardInWords } from "../art/texts";
import { type Choice, entry, type Table, times, useTable, type View } from "../view";
import { rich, t } from "../words";
import { Idle } from "./Idle";
import {
  Confirm,
  CubesToBuild,
  type DecisionProps,
  Decline,
  Pick,
  PlanWorth,
  Window,
} from "./parts";
import { Team } from "./Team";

export function Draft(props: DecisionProps & { onSeeComing(): void }) {
  const { table, picker } = props;
  const { view, prompt } = table;
  const choice = view.choices[picker.chosen ?? ""];
  const hired = view.figures.craftsmen[picker.chosen?.replace("take ", "") ?? ""];
  const tools = (
    <Button look="quiet" icon="book" label={t("coming-craftsmen")} onClick={props.onSeeComing}>
      <span class="pil-see">{t("coming-craftsmen")}</span>
    </Button>
  );
  return (
    <>
      <Window {...props} class="pil-draft" title={t("offer")} tools={tools}>
        <div class="pil-offer">
          {dealt(table).map((id) =>
            view.offer.includes(id) ? (
              <Offered key={id} id={id} picker={picker} />
            ) : (
              <Taken key={id} id={id} table={table} />
            ),
          )}
          {view.seat !== null && <Workforce seat={view.seat} choice={choice} />}
        </div>
        {view.seat !== null && <Team seat={view.seat} />}
      </Window>
      {prompt ? (
        <Confirm
          table={table}
          move={picker.chosen}
          say={sentence(view, picker.chosen, choice)}
          label={t("take")}
          note={hired?.special && <SpecialRole craftsman={hired} />}
        >
          <Decline {...props} move="pass">
            {t("pass")}
          </Decline>
        </Confirm>
      ) : (
        <Idle table={table} />
      )}
    </>
  );
}

/** The whole offer as it was dealt, so that cards keep their places when others are taken. */
function dealt({ view, events }: Table): string[] {
  return events.findLast((event) => event.type === "cards_offered")?.offer ?? view.offer;
}

function sentence({ figures }: View, move: string | null, choice: Choice | undefined) {
  if (!move || !choice) return rich("say-draft");
  const id = move.replace("take ", "");
  const craftsman = figures.craftsmen[id];
  if (craftsman) return rich("say-hire", { ...craftsman, left: choice.gold });
  const card = entry(figures.resource_cards, id);
  return rich("say-take", { ...card, cubes: cubesInWords({ [card.resource]: card.count }) });
}

function Offered({ id, picker }: { id: string; picker: DecisionProps["picker"] }) {
  const { figures } = useTable().view;
  const card = figures.resource_cards[id];
  if (card) {
    return (
      <Pick move={`take ${id}`} picker={picker} label={resourceCardInWords(card)}>
        <SiteCard card={card} />
      </Pick>
    );
  }
  const craftsman = entry(figures.craftsmen, id);
  const label = `${craftsmanInWords(craftsman)} ${t("costs", craftsman)}`;
  return (
    <Pick move={`take ${id}`} picker={picker} label={label}>
      <CraftsmanCard craftsman={craftsman} priced />
    </Pick>
  );
}

function Taken({ id, table }: { id: string; table: Table }) {
  const { figures } = table.view;
  const taking = table.events.findLast(
    (event) => ("card" in event ? event.card : "craftsman" in event && event.craftsman) === id,
  );
  const taker = table.players[taking?.seat ?? -1];
  const card = figures.resource_cards[id];
  return (
    <p class="pil-taken pil-centre">
      {taker && <Emblem colour={taker.colour} size={32} />}
      <bdi>{taker && shortName(taker)}</bdi>
      <small>
        {card
          ? cubesInWords({ [card.resource]: card.count })
          : t(`trade-${entry(figures.craftsmen, id).trade}`)}
      </small>
    </p>
  );
}

function Workforce({ seat, choice }: { seat: number; choice: Choice | undefined }) {
  const { view, players } = useTable();
  const { workforce } = entry(view.seats, seat);
  const outlook = choice ?? view.outlook;
  if (!outlook) return null;
  const busy = workforce - outlook.wool;
  return (
    <div class="pil-workforce pil-tray" data-colour={entry(players, seat).colour}>
      <h3>{t("your-workers", { count: workforce })}</h3>
      <p class="pil-crowd">
        {times(workforce, (index) => (
          <Worker key={index} faint={index < busy} />
        ))}
      </p>
      <p class="pil-wool">{rich("at-the-mill", { count: outlook.wool })}</p>
      <CubesToBuild outlook={outlook} />
      <PlanWorth view={view} choice={choice} />
    </div>
  );
}
