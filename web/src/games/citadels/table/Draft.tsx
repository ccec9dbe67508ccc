/** The middle of the table while characters are picked. */

import { listOf, narrow } from "../../../ui";
import { CharacterCard } from "../cards/Cards";
import type { CharacterId } from "../cards/figures";
import { CardBack } from "../cards/Pieces";
import { cardName, cardText } from "../cards/texts";
import { rolesOf } from "../view";
import { t } from "../words";
import { useControls } from "./controls";
import { layCharacters, useSize } from "./layout";
import { Touchable } from "./Touchable";
import { characterTarget } from "./targets";

function Candidate({ character }: { character: CharacterId }) {
  const controls = useControls();
  const gold = controls.view.incomes[character];
  const earns = gold ? t("would-earn", { gold }) : null;
  const target = characterTarget(controls, character);
  return (
    <Touchable {...target} card={character} remark={earns} explained={target.offer?.open}>
      <CharacterCard character={character} tag={earns && <span class="gain">{earns}</span>} />
    </Touchable>
  );
}

/** The chosen character's whole text; or, once the packet has moved on, what it still held. */
function useCaption(): string {
  const { view, move } = useControls();
  if (move) return cardText(move.split(" ")[1] as CharacterId);
  const last = view.picks.at(-1);
  if (view.packet.length > 0 || !last) return "";
  const passed = last.packet.filter((character) => character !== last.character);
  return t("passed-on", { names: listOf(passed.map(cardName)) });
}

export function Draft() {
  const { view, players } = useControls();
  const [box, size] = useSize<HTMLUListElement>();
  const caption = useCaption();
  const picker = players[view.to_act[0] ?? -1];
  const choosing = view.packet.length > 0;
  const shown = choosing ? view.packet : rolesOf(view, view.seat).map(({ id }) => id);
  const gap = narrow.value ? 6 : 14;
  const { width, height } = layCharacters(size, Math.max(shown.length, choosing ? 1 : 3), gap);
  return (
    <section class="citadels-draft" aria-labelledby="citadels-draft-title">
      <h2 id="citadels-draft-title">
        <span>
          {!choosing && shown.length > 0
            ? t("draft-yours", { count: shown.length })
            : t(`draft-${view.step}`, { who: picker?.name, you: picker?.you })}
        </span>
      </h2>
      <ul
        ref={box}
        style={{
          "--width": `${width}px`,
          "--height": `${height}px`,
          "--count": shown.length || 3,
          gap: `${gap}px`,
        }}
      >
        {shown.map((character, place) => (
          <li key={character} style={{ "--place": place }}>
            <Candidate character={character} />
          </li>
        ))}
        {shown.length === 0 &&
          [0, 1, 2].map((place) => (
            <li key={place} class="unknown" style={{ "--place": place }} aria-hidden="true">
              <CardBack character />
            </li>
          ))}
      </ul>
      <p class="caption" aria-live="polite">
        {caption}
      </p>
    </section>
  );
}
