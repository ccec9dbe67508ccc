import { DistrictCard } from "../art/Cards";
import { box } from "../cards/figures";
import { useControls } from "../decisions/controls";
import { Touchable } from "../decisions/Touchable";
import { handTarget } from "../decisions/targets";
import { refusalTag, verbOf } from "../moves";
import type { DistrictId } from "../view";
import { t } from "../words";

function HandCard({ district, place }: { district: DistrictId; place: number }) {
  const controls = useControls();
  const target = handTarget(controls, district);
  const { offer } = target;
  const whyNot = refusalTag(offer?.refusal);
  const leaving = offer && verbOf(offer.move) !== "build" && controls.isChosen(offer, place);
  const reduced = offer?.price !== undefined && offer.price !== box.districts[district].cost;
  // Before the action, a card that is too dear may be just within reach.
  const dimmed = whyNot !== null && controls.view.turn?.acted;
  return (
    <Touchable {...target} card={district} place={place} class={dimmed && "refused"}>
      <DistrictCard
        card={district}
        note={
          whyNot && (
            <span class="why-not">
              <span>{whyNot}</span>
              <span>{refusalTag(offer?.refusal, true)}</span>
            </span>
          )
        }
        tag={leaving ? t("leaving") : reduced && t("price", { price: offer.price, least: false })}
      />
    </Touchable>
  );
}

export function Hand() {
  const { view, players } = useControls();
  const holder = players[view.seat ?? -1];
  if (!holder) return <p class="citadels-hand muted">{t("hands-are-secret")}</p>;
  if (view.hand.length === 0) return <p class="citadels-hand muted">{t("hand-empty")}</p>;
  return (
    <ul
      class="citadels-hand"
      aria-label={t("hand-of", { who: holder.name, you: holder.you })}
      style={{ "--count": view.hand.length }}
    >
      {view.hand.map((district, place) => (
        <li key={`${district} ${place - view.hand.indexOf(district)}`} style={{ "--place": place }}>
          <HandCard district={district} place={place} />
        </li>
      ))}
    </ul>
  );
}
