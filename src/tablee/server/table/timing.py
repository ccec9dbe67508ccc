"""When things fall due. Times are play time, which stands still while the server is down."""

from typing import NamedTuple

from tablee.bots import LEVELS
from tablee.server.settings import Settings
from tablee.server.table.model import Player, Sheet

_DAY = 24 * 3600
_STRONG_PACE = 1.5
_LATER_STEP_PACE = 0.6
_ABSENT_AFTER = 10 * 60


class Moment(NamedTuple):
    """The time of a change, and the server's delays and bots."""

    now: float
    wall: float
    bot_pace: float
    alert_seconds: float
    room_seconds: float
    levels: tuple[str, ...] = LEVELS

    @staticmethod
    def at(now: float, wall: float, settings: Settings) -> "Moment":
        room_seconds = settings.room_days * _DAY
        levels = LEVELS + tuple(name for name, _ in settings.own_bots) if settings.bot else LEVELS
        return Moment(now, wall, settings.bot_pace, settings.alert_seconds, room_seconds, levels)


def pause_of(player: Player, bot_pace: float) -> float:
    """How long a bot takes over its prompt. It depends on public facts alone."""
    pause = bot_pace * _STRONG_PACE if player.played_by == "strong" else bot_pace
    return pause if player.prompt and player.prompt.opens_turn else pause * _LATER_STEP_PACE


def queue_clocks(sheet: Sheet, now: float) -> None:
    """Of the seats that share a device, one at a time has its clock running."""
    if not sheet.timed:
        return
    in_use: set[int | None] = set()
    awaited = [player for player in sheet.players if player.awaited]
    for player in sorted(awaited, key=lambda player: player.paused_at is not None):
        if player.device is not None and player.device in in_use:
            player.paused_at = now if player.paused_at is None else player.paused_at
        elif player.paused_at is not None:
            player.deadline = player.deadline and player.deadline + now - player.paused_at
            player.paused_at = None
        in_use.add(player.device)


def absent_at(sheet: Sheet, player: Player) -> float | None:
    """From when any other player may call a stand-in for this one."""
    if player.prompt is None or not player.awaited or sheet.refereed:
        return None
    if not sheet.timed:
        return player.prompt.asked_at + _ABSENT_AFTER
    # A clock gives the time that all agreed on, so only a turn missed is an absence.
    return player.prompt.asked_at if player.late_turns else None


def next_due(sheet: Sheet, bot_pace: float) -> float | None:
    """When the server must next act for this table, unasked."""
    times = [sheet.expires_at]
    for player in sheet.players:
        if player.prompt is None:
            continue
        if player.played_by is None:
            times += [player.running_deadline, player.prompt.alert_at]
        else:
            times.append(player.prompt.asked_at + pause_of(player, bot_pace))
    return min((time for time in times if time is not None), default=None)
