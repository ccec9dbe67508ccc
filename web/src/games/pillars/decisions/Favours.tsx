/** The small decisions of a round: whom to dismiss, the bishop's favour, a one-use card. */

import { ActionBar, Button, classes } from "../../../ui";
import { ICONS } from "../art/icons";
import { AdvantageCard, CraftsmanCard, EventCard, Face } from "../cards/Cards";
import { Niche } from "../cards/Pictures";
import { craftsmanInWords } from "../cards/texts";
import { isNeedless } from "../picker";
import { Cube, CubeCounts, cubesInWords } from "../pieces";
import { entry, RESOURCES, type View } from "../view";
import { rich, t } from "../words";
import { Confirm, type DecisionProps, Pick, PlanWorth, Warnings, Window } from "./parts";
import { Team } from "./Team";

/** The points of the best plan after a move. */
function PlanChange({ view, move }: { view: View; move: string }) {
  const points = view.choices[move]?.plan_points ?? 0;
  return <small class="pil-plan-change">{t("plan-after", { points })}</small>;
}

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
            return (
              <Pick
                key={id}
                move={`fire ${id}`}
                picker={picker}
                label={craftsmanInWords(craftsman)}
              >
                <CraftsmanCard craftsman={craftsman} />
                {tooMany && index === craftsmen.length - 1 && (
                  <span class="pil-newcomer">{t("newcomer")}</span>
                )}
                <PlanChange view={view} move={`fire ${id}`} />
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
        <div class="pil-purse pil-tray">
          {outlook && (
            <span class="pil-harvest">
              <span class="pil-see">{t("cubes-to-build")}</span>{" "}
              <CubeCounts cubes={outlook.cubes} />
            </span>
          )}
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
  const { table, picker } = props;
  const { view, pending, play } = table;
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
          <p class="pil-levy">
            <span class="pil-die">{view.tax}</span> {t("event-tax_rolled", view)}
          </p>
        )}
        <AdvantageCard id={card} figures={view.figures} />
      </Window>
      <Warnings warnings={warnings} />
      <ActionBar compact say={rich(needless ? "say-thomas-harmless" : `say-${card}`, kept)}>
        <Button
          look={needless ? "gold" : "plain"}
          class={classes(picker.hints("keep") && "suggested")}
          disabled={pending}
          onClick={() => play(["keep"])}
        >
          {t("keep-card")}
        </Button>
        <Button
          look={needless ? "plain" : "gold"}
          class={classes(picker.hints("play") && "suggested")}
          pending={pending}
          onClick={() => play([`play ${card}`])}
        >
          {t("play-card")}
        </Button>
      </ActionBar>
    </>
  );
}
