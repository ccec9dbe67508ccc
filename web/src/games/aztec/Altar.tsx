/** A seat's place in the temple: an altar on a laptop, a row on a phone. */

import type { ComponentChildren } from "preact";
import {
  classes,
  Emblem,
  Icon,
  narrow,
  type Player,
  PlayerPanel,
  Players,
  Score,
  SeatMarks,
  shortName,
} from "../../ui";
import { Count, Jewels } from "./Pieces";
import { COLOURS, type Seat, type View } from "./types";
import { t } from "./words";

interface Props {
  player: Player;
  score: number | undefined;
  /** On a phone, whether the seat is still choosing. */
  status?: ComponentChildren;
  class?: string | false;
  children: ComponentChildren;
}

export function Altar({ player, score, status, class: extra, children }: Props) {
  return (
    <li
      class={classes("aztec-altar", player.you && "aztec-own", extra)}
      data-colour={player.colour}
      data-seat={player.seat}
    >
      <div class="aztec-name">
        <Emblem colour={player.colour} size={narrow.value ? 18 : 24} />
        <b title={player.name}>{shortName(player)}</b>
        {narrow.value && (
          <>
            <SeatMarks player={{ ...player, bot: null }} />
            {player.bot && (
              <Icon name="bot" size={14} class="aztec-bot-mark" label={t("played-by-bot")} />
            )}
            {status}
            <Score seat={player.seat} value={score} />
          </>
        )}
      </div>
      {children}
    </li>
  );
}

export function Reserve({ seat }: { seat: Seat }) {
  const points = seat.artefact_points?.reduce((sum, each) => sum + each, 0);
  return (
    <div class="aztec-reserve">
      <div>
        {COLOURS.map((colour) => (
          <Count key={colour} name={`jewel-${colour}`} count={seat.jewels[colour]} />
        ))}
      </div>
      <div>
        <Count name="stone" count={seat.stones} />
        <span class="aztec-count">
          <Count name="artefact" count={seat.artefacts} />
          {seat.artefacts > 0 && points !== undefined && (
            <small>{t("artefact-total", { points })}</small>
          )}
        </span>
      </div>
      {seat.duo && (
        <span class="aztec-duo">
          <small>{t("duo")}</small>
          <Jewels face={seat.duo} size={16} />
        </span>
      )}
    </div>
  );
}

/** Whether a seat has chosen: all that its rivals may know of its choice. */
export function Progress({ view, seat }: { view: View; seat: number }) {
  const chosen = view.chosen.includes(seat);
  if (!chosen && !view.to_act.includes(seat)) return null;
  const words = t(chosen ? "has-chosen" : "is-choosing", {
    step: view.step,
    you: seat === view.seat,
  });
  if (narrow.value) {
    return (
      <Icon
        name={chosen ? "check" : "clock"}
        size={14}
        class={chosen ? "gain" : "muted"}
        label={words}
      />
    );
  }
  return (
    <>
      {chosen && <Icon name="check" size={12} />} {words}
    </>
  );
}

interface StripProps {
  view: View;
  players: Player[];
  scores: number[];
}

/** The laptop's strip of players. A phone's rows hold the same. */
export function Strip({ view, players, scores }: StripProps) {
  if (narrow.value) return null;
  return (
    <Players>
      {players.map((player) => (
        <PlayerPanel key={player.seat} player={player} score={scores[player.seat] ?? 0}>
          <Progress view={view} seat={player.seat} />
        </PlayerPanel>
      ))}
    </Players>
  );
}
