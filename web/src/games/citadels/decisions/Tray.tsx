/** Cards that are on the table only until they are decided on: drawn, stolen, or in ruins. */

import { DistrictCard } from "../art/Cards";
import { box, districtOf } from "../cards/figures";
import { PurpleTexts } from "../cards/texts";
import { moveFacts } from "../moves";
import type { DistrictId, View } from "../view";
import { t } from "../words";
import { useControls } from "./controls";
import { Touchable } from "./Touchable";
import { trayTarget } from "./targets";

/** Up to this many cards, the powers of all of them are spelt out below. */
const MOST_EXPLAINED = 3;

function cardsOf(view: View): DistrictId[] {
  if (view.seat === null || !view.to_act.includes(view.seat)) return [];
  switch (view.step) {
    case "keep":
    case "stolen":
      return view.drawn;
    case "steal":
      return view.shown;
    case "lighthouse":
      return [...new Set(view.shown)];
    case "graveyard":
      return view.turn?.district ? [districtOf(view.turn.district)] : [];
    case "bell_tower":
      return ["bell_tower"];
    default:
      return [];
  }
}

/** How a card compares with what the viewer has, which the tray may be hiding. */
function remarkOn(district: DistrictId, view: View): "built" | "held" | "new_colour" | null {
  const seat = view.seat ?? -1;
  if (view.step === "bell_tower") return null;
  if (view.seats[seat]?.city.some((built) => districtOf(built) === district)) return "built";
  if (view.hand.includes(district)) return "held";
  return view.standings[seat]?.colours.includes(box.districts[district].colour)
    ? null
    : "new_colour";
}

export function Tray() {
  const controls = useControls();
  const { view } = controls;
  const cards = cardsOf(view);
  if (cards.length === 0) return null;
  const few = cards.length <= MOST_EXPLAINED;
  const title = t(`tray-${view.step}`, {
    ...moveFacts("", controls),
    left: view.turn?.keeps_left,
    choices: cards.length,
    asked: controls.players.some((player) => player.controlled),
  });
  return (
    <section class="citadels-tray" aria-label={title} data-few={few}>
      <h2>{title}</h2>
      <ul class="cards">
        {cards.map((district, place) => {
          const kind = remarkOn(district, view);
          const remark = kind && t(`remark-${kind}`);
          const tone = kind === "new_colour" ? "gain" : "loss";
          return (
            <li key={place}>
              <Touchable
                {...trayTarget(controls, district)}
                card={district}
                place={place}
                remark={remark}
                explained={few}
              >
                <DistrictCard card={district} note={remark && <span class={tone}>{remark}</span>} />
              </Touchable>
            </li>
          );
        })}
      </ul>
      {few && <PurpleTexts cards={cards} cast={view.cast} />}
    </section>
  );
}
