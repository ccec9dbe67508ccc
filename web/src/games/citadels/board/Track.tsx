/** The cast in rank order, with what is known of each character, and the deck. */

import { classes, Emblem, GameIcon, narrow, useSize } from "../../../ui";
import { CardBack, FATE_SIGNS, Medallion, tint } from "../art/Pieces";
import { fateOf, roleText, stateOf } from "../cards/roles";
import { cardName } from "../cards/texts";
import { useControls } from "../decisions/controls";
import { Touchable } from "../decisions/Touchable";
import { characterTarget } from "../decisions/targets";
import { isDraft, type Role } from "../view";
import { t } from "../words";

const LEAST_NAMED_WIDTH = 84;
const OUT = ["face_up", "silent", "killed", "face_down"];
const GUESSED = ["passed", "for_last", "taken", "unseen"];

const isReached = ({ status }: Role) => status !== "waiting" && status !== "face_up";

function RoleMark({ role, named }: { role: Role; named: boolean }) {
  const controls = useControls();
  const { view, players } = controls;
  const state = stateOf(view, role);
  const fate = fateOf(view, role);
  const holder = players[role.holder ?? -1];
  const look = OUT.includes(state) ? "out" : GUESSED.includes(state) && "guessed";
  return (
    <span class={classes("citadels-role", look)} data-state={state} style={fate && tint(fate)}>
      <span class="portrait">
        <Medallion character={role.id} ranked />
        {fate && <GameIcon path={FATE_SIGNS[fate]} class="fate" />}
        {holder && <Emblem colour={holder.colour} size={22} />}
      </span>
      {named && <b class="name">{cardName(role.id)}</b>}
      <span class="state one-line">
        {named ? roleText(controls, role) : t(`role-${state}.short`, { you: holder?.you ?? false })}
      </span>
    </span>
  );
}

/** `uncalled` are the characters whose call is still to be acted out. */
export function Track({ uncalled }: { uncalled: (string | null)[] }) {
  const controls = useControls();
  const { view } = controls;
  const roles = view.cast.map((role): Role => {
    if (!uncalled.includes(role.id) || role.status === "face_up") return role;
    return { ...role, status: "waiting", holder: role.holder === view.seat ? role.holder : null };
  });
  const [list, { width }] = useSize<HTMLOListElement>();
  const named = !narrow.value || width / roles.length >= LEAST_NAMED_WIDTH;
  const targetOf = ({ id }: Role) => (isDraft(view) ? null : characterTarget(controls, id));
  const naming = roles.some((role) => targetOf(role)?.offer?.open);
  return (
    <section class="citadels-track" aria-label={t("cast")}>
      <ol class="ranks" ref={list}>
        {roles.map((role) => (
          <li key={role.id} class={classes(isReached(role) && "reached")} data-role={role.id}>
            <Touchable
              {...targetOf(role)}
              card={role.id}
              remark={roleText(controls, role)}
              covered={narrow.value}
            >
              <RoleMark role={role} named={named} />
            </Touchable>
          </li>
        ))}
      </ol>
      {narrow.value ? (
        <button
          type="button"
          class="citadels-cover"
          aria-label={t(naming ? "cast-choose" : "cast-open")}
          onClick={() => controls.show("cast")}
        />
      ) : (
        <button type="button" class="deck" data-deck onClick={() => controls.show("deck")}>
          <span class="pile">
            <CardBack />
            <CardBack />
          </span>
          {t("deck-count", { count: view.deck })}
        </button>
      )}
    </section>
  );
}
