/** The middle of the table while characters are picked. */

import { classes, listOf, narrow, useSize } from "../../../ui";
import { CharacterCard } from "../art/Cards";
import { Coin } from "../art/Pieces";
import { layCharacters } from "../board/layout";
import { rolesOf, stateOf } from "../cards/roles";
import { cardName, cardText } from "../cards/texts";
import type { CharacterId, View } from "../view";
import { t } from "../words";
import { useControls } from "./controls";
import { Touchable } from "./Touchable";
import { characterTarget } from "./targets";

function Candidate({ character }: { character: CharacterId }) {
  const controls = useControls();
  const gold = controls.view.incomes[character];
  const earns = gold ? t("would-earn", { gold }) : null;
  const tag = earns && (
    <span class="earns">
      <span class="gain">{t("power-income")}</span>
      <Coin>+{gold}</Coin>
    </span>
  );
  const target = characterTarget(controls, character);
  return (
    <Touchable {...target} card={character} remark={earns} explained={target.offer?.open}>
      <CharacterCard character={character} tag={tag} />
    </Touchable>
  );
}

/** The packet; once it has moved on, the viewer's picks; and until it comes, the cast. */
function spreadOf(view: View): ["packet" | "picks" | "cast", CharacterId[]] {
  if (view.packet.length > 0) return ["packet", view.packet];
  const picks = rolesOf(view, view.seat);
  if (picks.length > 0) return ["picks", picks.map(({ id }) => id)];
  return ["cast", view.cast.filter(({ status }) => status !== "face_up").map(({ id }) => id)];
}

/** Why the other characters are not on offer. */
function absentees(view: View): string {
  const sentence = (...states: string[]) => {
    const roles = view.cast.filter((role) => states.includes(stateOf(view, role)));
    const names = listOf(roles.map(({ id }) => cardName(id)));
    return roles.length > 0 ? t(`absent-${states[0]}`, { names }) : "";
  };
  const hidden = [sentence("face_down"), sentence("for_last"), sentence("unseen", "taken")];
  return `${sentence("face_up")}\n${hidden.join(" ")}`.trim();
}

/** The chosen character's whole text, what the packet lacks, or what it still held when passed. */
function captionOf(view: View, move: string | null): string {
  if (move) return cardText(move.split(" ")[1] as CharacterId, view.cast);
  if (view.packet.length > 0) return absentees(view);
  const last = view.picks.at(-1);
  if (!last) return t("in-play");
  const passed = last.packet.filter((character) => character !== last.character);
  const key = passed.every((id) => view.unheld.includes(id)) ? "absent-face_down" : "passed-on";
  return t(key, { names: listOf(passed.map(cardName)) });
}

export function Draft() {
  const { view, players, move } = useControls();
  const [box, size] = useSize<HTMLDivElement>();
  const picker = players[view.to_act[0] ?? -1];
  const [spread, shown] = spreadOf(view);
  const gap = narrow.value ? 6 : 14;
  const { columns, card } = layCharacters(size, shown.length, gap);
  return (
    <section class="citadels-draft" aria-labelledby="citadels-draft-title">
      <h2 id="citadels-draft-title">
        <span class="one-line">
          {spread === "picks"
            ? t("draft-yours", { count: shown.length })
            : t(picker ? `draft-${view.step}` : "game-is-over", {
                who: picker?.name,
                you: picker?.controlled,
              })}
        </span>
      </h2>
      <div class="spread" ref={box}>
        <ul
          class={classes("characters", spread === "cast" && "out-of-reach")}
          style={{
            "--width": `${card.width}px`,
            "--height": `${card.height}px`,
            "--count": shown.length,
            "--columns": columns,
            "--gap": `${gap}px`,
          }}
        >
          {shown.map((character, place) => (
            <li key={`${spread} ${character}`} style={{ "--place": place }}>
              <Candidate character={character} />
            </li>
          ))}
        </ul>
      </div>
      <p class="caption" aria-live="polite">
        {captionOf(view, move)}
      </p>
    </section>
  );
}
