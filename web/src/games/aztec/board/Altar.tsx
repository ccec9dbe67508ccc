/** A seat's place in the temple: an altar on a laptop, a row on a phone. */

import type { ComponentChildren } from "preact";
import {
  classes,
  Emblem,
  narrow,
  type Player,
  Score,
  SeatMarks,
  shortName,
  useScene,
} from "../../../ui";
import { Count, Jewels } from "../art/Pieces";
import { COLOURS, type Seat } from "../view";
import { t } from "../words";

interface Props {
  player: Player;
  score: number | undefined;
  /** On a phone, what stands between the name and the score. */
  status?: ComponentChildren;
  class?: string | false;
  children: ComponentChildren;
}

export function Altar({ player, score, status, class: extra, children }: Props) {
  const { view } = useScene();
  // A row has little room: a rival's clock is shown once the viewer is waiting for it.
  const clocked = player.you || !view.to_act.includes(view.seat ?? -1);
  return (
    <li
      class={classes("aztec-altar", player.you && "aztec-own", extra)}
      data-colour={player.colour}
      data-seat={player.seat}
    >
      <div class="aztec-name">
        <Emblem colour={player.colour} />
        <b title={player.name}>{shortName(player)}</b>
        {narrow.value && (
          <>
            <SeatMarks
              player={clocked || player.bank !== null ? player : { ...player, deadline: null }}
            />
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
