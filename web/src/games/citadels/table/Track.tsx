/** The cast in rank order, with what is known of each character, and the deck. */

import { classes, Emblem, GameIcon, narrow, shortName } from "../../../ui";
import { CardBack, Medallion } from "../cards/Pieces";
import { SIGNS } from "../cards/pictures";
import { cardName } from "../cards/texts";
import { isDraft, type Role, type View } from "../view";
import { t } from "../words";
import { type Controls, useControls } from "./controls";
import { Touchable } from "./Touchable";
import { characterTarget } from "./targets";

const FATES = { killed: SIGNS.skull, robbed: SIGNS.loot, bewitched: SIGNS.spell };
type Fate = keyof typeof FATES;

export function fateOf(view: View, { id }: Role): Fate | undefined {
  return (Object.keys(FATES) as Fate[]).find((fate) => view[fate] === id);
}

/** What the viewer remembers of a character from the packets that it was handed. */
function draftMemory({ packet, picks, face_down }: View, { id }: Role): string | null {
  if (packet.includes(id)) return "in_packet";
  if (picks.some(({ verb, character }) => verb === "drop" && character === id)) return "dropped";
  const handed = [...picks.map((pick) => pick.packet), packet].filter(({ length }) => length > 0);
  const last = handed.at(-1);
  if (!last) return null;
  if (last.includes(id)) return face_down === null ? "passed" : "dropped";
  return handed.some((earlier) => earlier.includes(id)) ? "taken" : "unseen";
}

/** The one thing most worth saying of a character: a `role-<state>` message. */
export function stateOf(view: View, role: Role): string {
  if (role.status === "face_up" || role.status === "playing") return role.status;
  const fate = fateOf(view, role);
  if (fate === "killed") return fate;
  if (role.status !== "waiting") return role.status;
  if (fate) return fate;
  if (role.holder !== null) return "held";
  return draftMemory(view, role) ?? "waiting";
}

export function roleText({ view, players }: Controls, role: Role): string {
  const playing = role.status === "playing" && view.turn;
  const player = players[(playing ? playing.seat : role.holder) ?? -1];
  return t(`role-${stateOf(view, role)}`, {
    who: player ? shortName(player) : "",
    you: player?.you ?? false,
  });
}

function RoleMark({ role }: { role: Role }) {
  const controls = useControls();
  const { view, players } = controls;
  const state = stateOf(view, role);
  const fate = fateOf(view, role);
  const holder = players[role.holder ?? -1];
  return (
    <span class="citadels-role" data-state={state} data-fate={fate}>
      <span class="portrait">
        <Medallion character={role.id} ranked />
        {fate && <GameIcon path={FATES[fate]} class="fate" />}
        {holder && <Emblem colour={holder.colour} size={22} />}
      </span>
      <b class="name">{cardName(role.id)}</b>
      <span class="state">
        {narrow.value
          ? t(`role-${state}.short`, { you: holder?.you ?? false })
          : roleText(controls, role)}
      </span>
    </span>
  );
}

/** `uncalled` are the characters whose call is still to be acted out. */
export function Track({ uncalled }: { uncalled: string[] }) {
  const controls = useControls();
  const { view } = controls;
  const roles = view.cast.map((role): Role => {
    if (!uncalled.includes(role.id) || isDraft(view)) return role;
    return { ...role, status: "waiting", holder: role.holder === view.seat ? role.holder : null };
  });
  const naming =
    !isDraft(view) && roles.some(({ id }) => characterTarget(controls, id).offer?.open);
  return (
    <section class="citadels-track" aria-label={t("cast")}>
      <ol>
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
                  <RoleMark role={role} />
                </span>
              ) : (
                <Touchable
                  card={role.id}
                  offer={offer}
                  suggested={suggested}
                  remark={roleText(controls, role)}
                >
                  <RoleMark role={role} />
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
