import { EMBLEM_PATHS, Icon, type Player, Score, SeatMarks, shortName } from "../../../ui";
import { Coin, HandSign, KindBadge, Medallion, Picture } from "../art/Pieces";
import { COLOURS } from "../cards/figures";
import { rolesOf } from "../cards/roles";
import { useControls } from "../decisions/controls";
import { isDraft, type Seat } from "../view";
import { t } from "../words";

function Banner({ colour }: { colour: number }) {
  return (
    <svg class="banner" viewBox="-17 -19 34 48" aria-hidden="true">
      <path d="M-15-18H15V27L0 19-15 27z" fill="var(--seat)" />
      <path d="M-12-18V22L0 15.5 12 22V-18" fill="none" stroke="var(--sheen)" />
      <rect x="-17" y="-19" width="34" height="3.5" rx="2" fill="var(--faint)" />
      <path d={EMBLEM_PATHS[colour]} fill="var(--on-seat)" transform="scale(.9)" />
    </svg>
  );
}

export function Colours({ seat }: { seat: number }) {
  const owned = useControls().view.standings[seat]?.colours ?? [];
  return (
    <span class="citadels-colours">
      {COLOURS.map((kind) => (
        <KindBadge key={kind} kind={kind} missing={!owned.includes(kind)} />
      ))}
    </span>
  );
}

function Shield() {
  return (
    <svg class="shield" viewBox="-10 -12 20 24" aria-hidden="true">
      <path
        d="M-8-8Q0-11 8-8V0Q8 7 0 11-8 7-8 0z"
        fill="var(--citadels-blue)"
        stroke="var(--parchment)"
      />
      <path d="m-4 0 3 3 5-7" fill="none" stroke="white" stroke-width="2.2" />
    </svg>
  );
}

/** All that a city's heading shows, in one sentence. */
export function useCitySummary({ seat }: Player, facts: Seat): string {
  const { view } = useControls();
  return t("city-summary", {
    ...facts,
    points: view.scores[seat],
    built: facts.city.length,
    size: view.city_size,
    crowned: view.crown === seat,
  });
}

export function CityHead({ player, facts }: { player: Player; facts: Seat }) {
  const { view } = useControls();
  const { seat } = player;
  const roles = rolesOf(view, seat);
  return (
    <div class="citadels-head">
      <Banner colour={player.colour} />
      <div class="who">
        <b class="name one-line">
          <bdi>{shortName(player)}</bdi>
        </b>
        <SeatMarks player={player} />
        {view.crown === seat && (
          <span class="crown" data-crown>
            <Picture of="crown" />
          </span>
        )}
        {facts.protected && <Shield />}
        {isDraft(view) && facts.characters > 0 && roles.length === 0 && (
          <span class="picked">
            {Array.from({ length: facts.characters }, (_, index) => (
              <Icon key={index} name="check" size={14} label={t("has-picked")} />
            ))}
          </span>
        )}
      </div>
      <div class="holdings" aria-hidden="true">
        <span data-gold-of={seat}>
          <Coin>{facts.gold}</Coin>
        </span>
        <span class="cards" data-hand-of={seat}>
          <HandSign />
          {facts.cards}
        </span>
        <span class="progress">
          {facts.city.length}/{view.city_size}
        </span>
        <Colours seat={seat} />
      </div>
      <div class="roles" aria-hidden="true">
        {roles.map(({ id }) => (
          <Medallion key={id} character={id} />
        ))}
      </div>
      <Score seat={seat} />
    </div>
  );
}
