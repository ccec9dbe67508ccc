/** Choosing a claim: your card, a dish to fill, and what the claim would do. */

import { Button, classes, Icon, showTip } from "../../../ui";
import { Card, Change, Dish, Piece } from "../art/Pieces";
import { COLOURS, type Colour, type Face, type Take, type View } from "../view";
import { has, t } from "../words";

interface Props {
  view: View;
  card: Face;
  /** The jewels in the dish, which may not make a claim yet. */
  claim: Face;
  suggested: boolean;
  onChange(claim: Face): void;
}

/** Why the jewels in the dish are no claim. */
export function whyNoClaim(view: View, card: Face, claim: Face): string {
  const colours = (face: Face) => new Set(face).size;
  const tooVaried = Object.keys(view.options.deck).every((face) => colours(face) < colours(claim));
  if (tooVaried && colours(claim) === COLOURS.length) return t("take-no-trio");
  const leftOut = has(`face-${claim}`) && !view.options.deck[claim];
  if (leftOut) return t("refusal-not_in_deck", { face: claim });
  return t("take-impossible", { bluff: view.options.bluff, count: card.length });
}

export function Picker({ view, card, claim, suggested, onChange }: Props) {
  const take = view.takes[claim];
  const largest = Math.max(...Object.keys(view.takes).map((face) => face.length));

  function add(colour: Colour, event: MouseEvent) {
    if (claim.length >= largest) showTip(event.currentTarget, t("dish-full"));
    else onChange([...claim, colour].sort().join(""));
  }

  return (
    <section class="aztec-picker" aria-label={t("picker")}>
      <button
        type="button"
        class="aztec-picker-card"
        aria-label={t("take-as-it-is", { face: card })}
        aria-pressed={claim === card}
        onClick={() => onChange(card)}
      >
        <Card face={card} />
        <small>{t("your-card")}</small>
      </button>
      <span class={classes("aztec-sign", take?.lie === false ? "gain" : "loss")} aria-hidden="true">
        {take?.lie === false ? "=" : "≠"}
      </span>
      <div class="aztec-picker-dish">
        <Dish
          face={claim}
          {...(!take && { label: t("claim-unfinished") })}
          class={suggested && "suggested"}
        />
        <small>{t("your-claim")}</small>
      </div>
      <div class="aztec-supply">
        {COLOURS.map((colour) => (
          <div key={colour}>
            <button
              type="button"
              class={classes("aztec-add", claim.length < largest && "glow")}
              aria-label={t("add-jewel", { colour })}
              onClick={(event) => add(colour, event)}
            >
              <Piece name={`jewel-${colour}`} size={30} />
              <Icon name="plus" size={14} />
            </button>
            <Button
              icon="minus"
              class="aztec-remove"
              label={t("remove-jewel", { colour })}
              disabled={!claim.includes(colour)}
              onClick={() => onChange(claim.replace(colour, ""))}
            />
          </div>
        ))}
      </div>
      <div class={classes("aztec-forecast parchment", !take && "aztec-refused")} role="status">
        {take ? (
          <Forecast take={take} view={view} />
        ) : (
          <>
            <b class="aztec-title loss">{t("take-refused")}</b>
            <p>{whyNoClaim(view, card, claim)}</p>
          </>
        )}
      </div>
    </section>
  );
}

function Forecast({ take, view }: { take: Take; view: View }) {
  const { trio_points = 0, duo_points = 0 } = view.sheets[view.seat ?? -1] ?? {};
  const before = trio_points + duo_points;
  return (
    <>
      <b class={classes("aztec-title", take.lie ? "loss" : "gain")}>
        {t(take.lie ? "take-lie" : "take-truth")}
      </b>
      <p>
        {t("take-sets", take)}{" "}
        <b>{t("take-points", { gain: take.gain, before, after: before + take.gain })}</b>
      </p>
      <p class="aztec-forecast-curses">
        {t(take.leads.length > 0 ? "take-leads" : "take-no-lead", { count: take.leads.length })}
        {take.leads.map((colour) => (
          <span key={colour} class="aztec-count">
            <Piece name={`jewel-${colour}`} size={16} label={t(`curse-${colour}`)} />
            <Change name="stone" by={view.curses[colour]} />
          </span>
        ))}
      </p>
    </>
  );
}
