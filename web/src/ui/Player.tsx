import { type ComponentChildren, toChildArray } from "preact";
import { Countdown, TimeLeft } from "./Countdown";
import { classes } from "./classes";
import { useScene } from "./context";
import { Emblem } from "./Emblem";
import type { Player } from "./game";
import { Icon } from "./Icon";
import { figure, t } from "./i18n";
import { narrow } from "./media";

const MOST_NAMED_IN_FULL = 4;

/** The strip of `PlayerPanel`s. A game that draws its players in its own way leaves it out. */
export function Players({ children }: { children: ComponentChildren }) {
  return (
    <ul class="players" aria-label={t("players")} data-count={toChildArray(children).length}>
      {children}
    </ul>
  );
}

interface PanelProps {
  player: Player;
  /** The view's score by default. */
  score?: number;
  /** Under the score, on a laptop only: "26 projected". */
  note?: ComponentChildren;
  /** Whether the seat is to act; by default, as the view says. */
  active?: boolean;
  /** Makes the whole panel a button, to open the seat's details. */
  onClick?(): void;
  /** Under the name: the seat's pieces, or what it is doing. */
  children?: ComponentChildren;
  class?: string;
}

export function PlayerPanel({
  player,
  score,
  note,
  active,
  onClick,
  children,
  ...rest
}: PanelProps) {
  const { view } = useScene();
  const toAct = active ?? view.to_act.includes(player.seat);
  return (
    <li
      class={classes("player", toAct && "player-active", player.you && "player-you", rest.class)}
      data-colour={player.colour}
    >
      <Emblem colour={player.colour} size={32} />
      <span class="player-name" title={player.name}>
        {shortName(player, narrow.value || view.players > MOST_NAMED_IN_FULL)}
      </span>
      <Score seat={player.seat} value={score} />
      <div class="player-detail">{children}</div>
      {note && <span class="player-note">{note}</span>}
      <span class="player-marks">
        {toAct && <Icon name="play" size={10} label={t("to-act")} class="player-turn" />}
        <SeatMarks player={player} />
      </span>
      {onClick && (
        <button
          type="button"
          class="player-open"
          aria-label={t("player-details", { name: player.name })}
          onClick={onClick}
        />
      )}
    </li>
  );
}

/** Whether to call this player "you": the viewer, unless several seats share the device. */
export function isReader(player: Player): boolean {
  return player.you && !player.sharing;
}

/** "You" for the viewer, and otherwise the name, which is a bot's colour alone in a tight place. */
export function shortName(player: Player, tight = narrow.value): string {
  if (isReader(player)) return t("you");
  return tight ? player.nickname : player.name;
}

/** An emblem and a name in bold, to stand in a sentence. */
export function PlayerName({ player }: { player: Player }) {
  return (
    <b class="player-inline">
      <Emblem colour={player.colour} size={16} /> <bdi>{player.name}</bdi>
    </b>
  );
}

/** The seat's clock, and a mark if a bot plays it. */
export function SeatMarks({ player }: { player: Player }) {
  return (
    <>
      {player.bot && <Icon name="bot" size={14} label={t("played-by-bot")} />}
      {player.deadline !== null && <Countdown deadline={player.deadline} />}
      {player.deadline === null && player.bank !== null && <TimeLeft seconds={player.bank} />}
    </>
  );
}

/** A seat's score, which is where `flyPoints` lands. */
export function Score({ seat, value }: { seat: number; value?: number | undefined }) {
  const { view } = useScene();
  const points = value ?? view.scores[seat] ?? 0;
  return (
    <span class="score" data-score-of={seat}>
      {figure(points)}
      <span class="unseen"> {t("points-unit", { count: points })}</span>
    </span>
  );
}
