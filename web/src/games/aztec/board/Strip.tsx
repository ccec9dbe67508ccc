/** The laptop's strip of players. A phone's rows hold the same. */

import { Icon, narrow, type Player, PlayerPanel, Players, useScene } from "../../../ui";
import type { View } from "../view";
import { t } from "../words";

interface Props {
  view: View;
  scores: number[];
  /** While a reveal is acted out, nobody is shown as being to act. */
  still?: boolean;
}

export function Strip({ view, scores, still }: Props) {
  const { players } = useScene();
  if (narrow.value) return null;
  return (
    <Players>
      {players.map((player) => (
        <PlayerPanel
          key={player.seat}
          player={player}
          score={scores[player.seat] ?? 0}
          active={!still && view.to_act.includes(player.seat)}
        >
          <span class="aztec-progress">{!still && <Progress view={view} player={player} />}</span>
        </PlayerPanel>
      ))}
    </Players>
  );
}

/** Whether a seat has chosen: all that its rivals may know of its choice. */
export function Progress({ view, player: { seat, controlled } }: { view: View; player: Player }) {
  const chosen = view.chosen.includes(seat);
  if (!chosen && !view.to_act.includes(seat)) return null;
  const words = t(chosen ? "has-chosen" : "is-choosing", { step: view.step, you: controlled });
  if (!narrow.value) {
    return (
      <>
        {chosen && <Icon name="check" size={12} />} {words}
      </>
    );
  }
  if (chosen) return <Icon name="check" size={14} class="gain" label={words} />;
  return <Icon name="play" size={10} class="player-turn" label={words} />;
}
