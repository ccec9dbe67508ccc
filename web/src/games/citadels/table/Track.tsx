/** The cast in rank order, with what is known of each character, and the deck. */

import { classes, Emblem, GameIcon, narrow, useSize } from "../../../ui";
import { CardBack, Medallion } from "../cards/Pieces";
import { SIGNS } from "../cards/pictures";
import { cardName } from "../cards/texts";
import { fateOf, roleText, stateOf } from "../roles";
import { isDraft, type Role } from "../view";
import { t } from "../words";
import { useControls } from "./controls";
import { Touchable } from "./Touchable";
import { characterTarget } from "./targets";

const LEAST_NAMED_WIDTH = 84;
const FATE_SIGNS = { killed: SIGNS.skull, robbed: SIGNS.loot, bewitched: SIGNS.spell };

function RoleMark({ role, named }: { role: Role; named: boolean }) {
  const controls = useControls();
  const { view, players } = controls;
  const state = stateOf(view, role);
  const fate = fateOf(view, role);
  const holder = players[role.holder ?? -1];
  return (
    <span class="citadels-role" data-state={state} data-fate={fate}>
      <span class="portrait">
        <Medallion character={role.id} ranked />
        {fate && <GameIcon path={FATE_SIGNS[fate]} class="fate" />}
        {holder && <Emblem colour={holder.colour} size={22} />}
      </span>
      {named && <b class="name">{cardName(role.id)}</b>}
      <span class="state">
        {named ? roleText(controls, role) : t(`role-${state}.short`, { you: holder?.you ?? false })}
      </span>
    </span>
  );
}

/** `uncalled` are the characters whose call is still to be acted out. */
export function Track({ uncalled }: { uncalled: string[] }) {
  const controls = useControls();
  const { view } = controls;
  const roles = view.cast.map((role): Role => {
    if (!uncalled.includes(role.id) || role.status === "face_up") return role;
    return { ...role, status: "waiting", holder: role.holder === view.seat ? role.holder : null };
  });
  const [list, { width }] = useSize<HTMLOListElement>();
  const named = !narrow.value || width / roles.length >= LEAST_NAMED_WIDTH;
  const naming =
    !isDraft(view) && roles.some(({ id }) => characterTarget(controls, id).offer?.open);
  return (
    <section class="citadels-track" aria-label={t("cast")}>
      <ol ref={list}>
        {roles.map((role) => {
          const target = characterTarget(controls, role.id);
          const { offer, suggested } = isDraft(view) ? { offer: null, suggested: false } : target;
          return (
            <li
              key={role.id}
              class={classes(["silent", "playing", "played"].includes(role.status) && "reached")}
              data-role={role.id}
            >
              {narrow.value ? (
                <span
                  class={classes(
                    "citadels-touchable",
                    offer?.open && "offered",
                    controls.isChosen(offer) && "chosen",
                    suggested && "suggested",
                  )}
                  aria-hidden="true"
                >
                  <RoleMark role={role} named={named} />
                </span>
              ) : (
                <Touchable
                  card={role.id}
                  offer={offer}
                  suggested={suggested}
                  remark={roleText(controls, role)}
                >
                  <RoleMark role={role} named={named} />
                </Touchable>
              )}
            </li>
          );
        })}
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
