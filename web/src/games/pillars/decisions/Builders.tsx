/** Phase II: the first player's say on a draw, and placing a builder. Both happen on the board. */

import type { ComponentChildren } from "preact";
import { ActionBar, Button, narrow, PlayerName, signed } from "../../../ui";
import { SpecialRole } from "../art/Cards";
import { Builder } from "../art/Pieces";
import { advantageText, cardAt, recipeInWords, spaceName, titled } from "../art/texts";
import { type Choice, entry, type Space, type View } from "../view";
import { rich, t } from "../words";
import { Answer, Confirm, type DecisionProps, Decline, PlanWorth } from "./parts";

export function Review(props: DecisionProps) {
  const { view, players, pending, standing } = props.table;
  const owner = entry(players, view.drawn ?? 0);
  const facts = { who: <PlayerName player={owner} />, you: owner.you, price: view.price };
  const acceptAll = standing.offered.includes("accept") && (
    <Button class="pil-accept-all" disabled={pending} onClick={() => standing.set("accept", true)}>
      {t("accept-all")}
    </Button>
  );
  return (
    <>
      {narrow.value && <div class="pil-extra">{acceptAll}</div>}
      <ActionBar
        compact
        lead={!narrow.value && <Builder seat={owner.seat} />}
        say={rich(narrow.value ? "say-review.short" : "say-review", facts)}
      >
        {!narrow.value && acceptAll}
        <Answer {...props} move="reject">
          {t("reject")}
        </Answer>
        <Answer {...props} move="accept" look="gold" main>
          {t("accept")}
        </Answer>
      </ActionBar>
    </>
  );
}

export function Placement(props: DecisionProps) {
  const { table, picker } = props;
  const { view } = table;
  const { chosen } = picker;
  const { price } = view;
  const withRemigius = `${chosen} remigius`;
  const onlyRemigius = chosen !== null && !picker.allows(chosen);
  const move = onlyRemigius ? withRemigius : chosen;
  const choice = view.choices[move ?? ""];
  const cautioned = table.prompt?.cautions[chosen ?? ""];
  const remigius = !onlyRemigius && picker.allows(withRemigius) && (
    <Answer {...props} move={withRemigius} look={cautioned ? "gold" : "plain"}>
      {t("place-by-remigius")}
    </Answer>
  );

  let say = rich(view.step === "place" ? "say-place" : "say-place-free", {
    price,
    kind: view.thirds.length > 0 ? "third" : view.drawn === null ? "parked" : "drawn",
  });
  let label = t("place-for", { price });
  let prize: ComponentChildren = null;
  if (chosen === "park" && choice) {
    say = rich("say-wait", { price });
    label = t("wait");
  } else if (chosen && choice) {
    prize = <Prize space={chosen.replace("place ", "") as Space} view={view} choice={choice} />;
    say = (
      <>
        <span class="pil-description">{prize}</span>{" "}
        {rich(narrow.value ? "say-gold-left.short" : "say-gold-left", {
          ...choice,
          event: signed(choice.event_gold),
        })}
      </>
    );
    if (onlyRemigius) label = t("place-by-remigius");
  }

  return (
    <>
      {prize && (
        <p class="pil-caption parchment" aria-hidden="true">
          <span>{prize}</span>
        </p>
      )}
      {narrow.value && <div class="pil-extra">{remigius}</div>}
      <Confirm table={table} move={move} say={say} label={label}>
        {!narrow.value && remigius}
        {picker.allows("park") && (
          <Decline {...props} move="park">
            {narrow.value ? t("wait") : t("wait-on", { price })}
          </Decline>
        )}
      </Confirm>
    </>
  );
}

/** What the space brings. */
function Prize({ space, view, choice }: { space: Space; view: View; choice: Choice }) {
  const builds = choice.plan_points !== view.outlook?.plan_points;
  const craftsman = view.figures.craftsmen[cardAt(space, view) ?? ""];
  return (
    <>
      <b>{titled(spaceName(space, view), prizeInWords(space, view, choice))}</b>{" "}
      {craftsman?.special && <SpecialRole craftsman={craftsman} />}{" "}
      {builds && !narrow.value && <PlanWorth view={view} choice={choice} />}
    </>
  );
}

function prizeInWords(space: Space, view: View, choice: Choice): string {
  const card = cardAt(space, view);
  const craftsman = view.figures.craftsmen[card ?? ""];
  if (craftsman) return recipeInWords(craftsman);
  if (card) return advantageText(card, view.figures);
  if (space !== "priory") return t(`prize-${space}`, view.figures);
  return `${t("points", { points: signed(choice.points - (view.outlook?.points ?? 0)) })}.`;
}
