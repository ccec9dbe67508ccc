/** A city, the cast or the deck, up close. On a phone, targets are chosen here. */

import { listOf, type Player, PlayerName, Sheet } from "../../../ui";
import { CharacterCard, DistrictCard } from "../art/Cards";
import { rolesOf, roleText, stateOf } from "../cards/roles";
import { PurpleTexts } from "../cards/texts";
import { useControls } from "../decisions/controls";
import { Touchable } from "../decisions/Touchable";
import { buildingTarget, characterTarget } from "../decisions/targets";
import { verbOf } from "../moves";
import { breakdown } from "../scoring";
import type { DistrictId } from "../view";
import { NAMING_VERBS, type Seat } from "../view";
import { rich, t } from "../words";
import { Built } from "./City";
import { Colours, useCitySummary } from "./CityHead";

function Known({ title, cards }: { title: string; cards: (DistrictId | null)[] }) {
  const known = cards.filter((card) => card !== null);
  if (known.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <div class="citadels-spread">
        {known.map((district, place) => (
          <Touchable key={place} card={district}>
            <DistrictCard card={district} />
          </Touchable>
        ))}
      </div>
    </>
  );
}

function CitySheet({ player, facts }: { player: Player; facts: Seat }) {
  const controls = useControls();
  const { view } = controls;
  const { seat } = player;
  const summary = useCitySummary(player, facts);
  const roles = rolesOf(view, seat).map(({ id }) => t(`character-${id}.the`));
  const choosing = facts.city.some((built) => buildingTarget(controls, seat, built).offer?.open);
  return (
    <Sheet
      title={
        <>
          <PlayerName player={player} /> <Colours seat={seat} />
        </>
      }
      class="citadels-sheet"
      onClose={() => controls.show(null)}
    >
      <p>
        {summary} {roles.length > 0 && t("city-roles", { names: listOf(roles) })}
      </p>
      {choosing && <p class="ask">{t("city-choose")}</p>}
      <div class="citadels-spread">
        {facts.city.map((building, place) => (
          <Built key={place} seat={seat} building={building} place={place} inSheet />
        ))}
      </div>
      <PurpleTexts cards={facts.city} cast={view.cast} />
      <dl class="citadels-tally">
        {breakdown(seat, controls).map(({ label, points }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{t("points-count", { points })}</dd>
          </div>
        ))}
      </dl>
      <Known title={t("known-in-hand")} cards={facts.seen} />
      {facts.museum > 0 && <Known title={t("known-in-museum")} cards={view.museum} />}
    </Sheet>
  );
}

function CastSheet() {
  const controls = useControls();
  const { view } = controls;
  const naming = controls.moves.map(verbOf).find((verb) => NAMING_VERBS.includes(verb));
  return (
    <Sheet
      title={naming ? t(`power-${naming}.title`) : t("cast-and-deck")}
      class="citadels-sheet"
      wide
      onClose={() => controls.show(null)}
    >
      <div class="citadels-spread of-characters">
        {view.cast.map((role) => {
          const target = characterTarget(controls, role.id);
          const state = roleText(controls, role);
          const ruledOut = naming ? !target.offer?.open : role.status === "face_up";
          return (
            <Touchable
              key={role.id}
              {...target}
              card={role.id}
              remark={state}
              explained={target.offer?.open}
              class={(ruledOut || view.unheld.includes(role.id)) && "refused"}
            >
              <CharacterCard character={role.id} tag={stateOf(view, role) !== "waiting" && state} />
            </Touchable>
          );
        })}
      </div>
      {!naming && <Deck />}
    </Sheet>
  );
}

function Deck() {
  const { view } = useControls();
  return (
    <>
      <p>{rich("deck-summary", { count: view.deck, under: view.queue.length })}</p>
      <Known title={t("known-under-deck")} cards={view.queue} />
      <Known title={t("deck-added")} cards={view.options.add_districts} />
      <Known title={t("deck-omitted")} cards={view.omitted} />
    </>
  );
}

export function Sheets() {
  const { view, players, detail, show } = useControls();
  if (detail === "cast") return <CastSheet />;
  if (detail === "deck") {
    return (
      <Sheet title={t("deck")} class="citadels-sheet" onClose={() => show(null)}>
        <Deck />
      </Sheet>
    );
  }
  const [player, facts] = [players[detail ?? -1], view.seats[detail ?? -1]];
  return player && facts ? <CitySheet player={player} facts={facts} /> : null;
}
