/** The viewer's own side of the table: characters, purse and hand, and how the turn stands. */

import { Icon, narrow } from "../../../ui";
import { CharacterCard } from "../art/Cards";
import { Medallion } from "../art/Pieces";
import { fateOf, rolesOf } from "../cards/roles";
import { cardText } from "../cards/texts";
import { useControls } from "../decisions/controls";
import { Powers } from "../decisions/Powers";
import { Touchable } from "../decisions/Touchable";
import { isDraft, type Turn } from "../view";
import { t } from "../words";
import { Hand } from "./Hand";

const COINS_A_PILE = 5;
const MOST_PILES = 3;
const CLOSING_STEPS = ["destroy", "claim", "offer", "graveyard"];

function Purse({ gold }: { gold: number }) {
  const { view, move } = useControls();
  const price = view.quotes[move ?? ""]?.price;
  const piles = Math.min(MOST_PILES, Math.ceil(gold / COINS_A_PILE));
  return (
    <div class="citadels-purse">
      <div class="piles" aria-hidden="true">
        {Array.from({ length: piles }, (_, pile) => (
          <span key={pile}>
            {Array.from({ length: Math.min(COINS_A_PILE, gold - pile * COINS_A_PILE) }, (_, at) => (
              <i key={at} />
            ))}
          </span>
        ))}
      </div>
      <b>{t("gold-count", { gold })}</b>
      <small class="muted">{price ? t("gold-left", { gold: gold - price }) : ""}</small>
    </div>
  );
}

/** The viewer's characters; for a spectator, and for the Witch, the one being played. */
function Characters() {
  const { view } = useControls();
  const { turn } = view;
  const playing = turn && (view.seat === null || turn.seat === view.seat) ? turn.character : null;
  const roles = view.cast.filter(
    (role) => role.id === playing || rolesOf(view, view.seat).includes(role),
  );
  const toCome = roles.find(({ status }) => status === "waiting");
  const front = playing ?? (toCome ?? roles.at(-1))?.id;
  return (
    <div class="citadels-own">
      {roles.map((role) => {
        const fate = fateOf(view, role);
        const tag = fate && t(`role-${fate}`);
        return (
          <Touchable key={role.id} card={role.id} remark={tag} class={role.id === front && "front"}>
            <CharacterCard character={role.id} tag={tag && <span class="loss">{tag}</span>} />
          </Touchable>
        );
      })}
    </div>
  );
}

function Mark({ due, done }: { due: boolean; done: boolean }) {
  if (due) return <i class="to-do" />;
  return done ? <Icon name="check" class="gain" /> : <Icon name="minus" />;
}

function Progress({ turn }: { turn: Turn }) {
  const { view, players } = useControls();
  const player = players[turn.seat];
  const title = t("turn-title", { ...turn, who: player?.name, you: player?.controlled });
  const actionOnly = turn.part !== "full" && turn.part !== "resumed";
  const inFull = player?.controlled && !narrow.value;
  const mayBuild = !actionOnly && !CLOSING_STEPS.includes(view.step);
  const taxed = mayBuild && view.taxed && turn.builds_left > 0;
  return (
    <>
      <h2 class="one-line">{title}</h2>
      <p class="part" aria-hidden="true">
        <Medallion character={turn.character} />
        <span>{inFull ? cardText(turn.character, view.cast) : t("turn-power", turn)}</span>
      </p>
      <p class="steps">
        <span>
          <Mark due={!turn.acted} done={turn.acted} />
          {t("turn-action", { acted: turn.acted, alone: actionOnly })}
        </span>
        {mayBuild && (
          <span>
            <Mark due={turn.builds_left > 0} done={turn.built > 0} />
            {t("turn-builds", { count: turn.builds_left, built: turn.built })}
          </span>
        )}
        {taxed && <span class="loss">{t("turn-taxed")}</span>}
      </p>
    </>
  );
}

export function Dock() {
  const { view } = useControls();
  const gold = view.seats[view.seat ?? -1]?.gold;
  return (
    <section class="citadels-dock" aria-label={t("dock")} data-watching={view.seat === null}>
      {!isDraft(view) && (
        <div class="citadels-turn">
          {view.turn && <Progress turn={view.turn} />}
          <Powers />
        </div>
      )}
      {!narrow.value && !isDraft(view) && <Characters />}
      {!narrow.value && gold !== undefined && <Purse gold={gold} />}
      <Hand />
    </section>
  );
}
