/** The small decisions of a round: whom to dismiss, the bishop's favour, a one-use card. */

import { ActionBar } from "../../../ui";
import { AdvantageCard, CraftsmanCard, EventCard, Face } from "../art/Cards";
import { ICONS } from "../art/icons";
import { Niche } from "../art/Pictures";
import { Cube, cubesInWords } from "../art/Pieces";
import { craftsmanInWords } from "../art/texts";
import { isNeedless } from "../moves";
import { entry, RESOURCES } from "../view";
import { rich, t } from "../words";
import {
  Answer,
  Confirm,
  CubesToBuild,
  type DecisionProps,
  Pick,
  PlanWorth,
  Warnings,
  Window,
} from "./parts";
import { Team } from "./Team";

export function Dismissal(props: DecisionProps) {
  const { table, picker } = props;
  const { view } = table;
  const seat = view.seat ?? 0;
  const { craftsmen } = entry(view.seats, seat);
  const limit = entry(view.craftsman_limits, seat);
  const tooMany = craftsmen.length > limit;
  const chosen = view.figures.craftsmen[picker.chosen?.replace("fire ", "") ?? ""];
  const question = rich(tooMany ? "say-fire" : "say-collapse", { limit });
  return (
    <>
      <Window {...props} title={t("dismissal")}>
        <div class="pil-hand">
          {craftsmen.map((id, index) => {
            const craftsman = entry(view.figures.craftsmen, id);
            const points = view.choices[`fire ${id}`]?.plan_points ?? 0;
            return (
              <Pick
                key={id}
                move={`fire ${id}`}
                picker={picker}
                label={craftsmanInWords(craftsman)}
              >
                <CraftsmanCard craftsman={craftsman} />
                {tooMany && index === craftsmen.length - 1 && (
                  <span class="pil-newcomer pil-badge">{t("newcomer")}</span>
                )}
                <small class="pil-plan-change">{t("plan-after", { points })}</small>
              </Pick>
            );
          })}
        </div>
        <p class="muted">{t("dismissal-note")}</p>
      </Window>
      <Confirm
        table={table}
        move={picker.chosen}
        say={chosen ? rich("say-fired", chosen) : question}
        label={t("dismiss")}
      />
    </>
  );
}

export function Bishop(props: DecisionProps) {
  const { table, picker } = props;
  const { view } = table;
  const { chosen } = picker;
  const choice = view.choices[chosen ?? ""];
  const outlook = choice ?? view.outlook;
  const onOffer = RESOURCES.filter((resource) => picker.allows(`cube ${resource}`));
  const cube = onOffer.find((resource) => chosen === `cube ${resource}`);
  let say = rich(picker.allows("protect") ? "say-bishop" : "say-bishop-cube");
  const needless = isNeedless(view, "protect");
  if (cube) say = rich("say-cube", { cubes: cubesInWords({ [cube]: 1 }) });
  else if (needless) say = rich("say-bishop-harmless");
  else if (chosen) say = rich("say-protect");
  return (
    <>
      <Window {...props} class="pil-favour" title={t("place-bishop")}>
        {view.event && <EventCard id={view.event} figures={view.figures} />}
        <div class="pil-hand">
          <Pick move="protect" picker={picker} label={t("protection")}>
            <Face picture={<Niche icon={ICONS.protection} tone="plum" />} name={t("protection")}>
              {needless && <small>{t("no-effect")}</small>}
            </Face>
          </Pick>
          {onOffer.map((resource) => {
            const name = t(`resource-${resource}`);
            const picture = (
              <span class="pil-picture pil-cushion">
                <Cube resource={resource} />
              </span>
            );
            return (
              <Pick key={resource} move={`cube ${resource}`} picker={picker} label={name}>
                <Face picture={picture} name={name} />
              </Pick>
            );
          })}
        </div>
        <div class="pil-purse pil-tray pil-row">
          {outlook && <CubesToBuild outlook={outlook} />}
          <PlanWorth view={view} choice={choice} />
          <Team seat={view.seat ?? 0} />
        </div>
      </Window>
      <Confirm table={table} move={chosen} say={say} label={t("confirm")} />
    </>
  );
}

/** Archbishop Thomas or the tax exemption: the step has the card's name. */
export function OneUseCard(props: DecisionProps) {
  const { view } = props.table;
  const card = view.step;
  const kept = entry(view.choices, "keep");
  const played = entry(view.choices, `play ${card}`);
  const needless = isNeedless(view, `play ${card}`);
  // The warnings that set the two answers apart.
  const [warned, other] = needless ? [played, kept] : [kept, played];
  const warnings = warned.warnings.filter(
    ({ reason }) => !other.warnings.some((one) => one.reason === reason),
  );
  return (
    <>
      <Window {...props} class="pil-favour" title={t("one-use-card")}>
        {card === "thomas" && view.event ? (
          <EventCard id={view.event} figures={view.figures} />
        ) : (
          <p class="pil-levy pil-row">
            <span class="pil-die">{view.tax}</span> {t("event-tax_rolled", view)}
          </p>
        )}
        <AdvantageCard id={card} figures={view.figures} />
      </Window>
      <Warnings warnings={warnings} />
      <ActionBar compact say={rich(needless ? "say-thomas-harmless" : `say-${card}`, kept)}>
        <Answer {...props} move="keep" look={needless ? "gold" : "plain"}>
          {t("keep-card")}
        </Answer>
        <Answer {...props} move={`play ${card}`} look={needless ? "plain" : "gold"} main>
          {t("play-card")}
        </Answer>
      </ActionBar>
    </>
  );
}
