"""What a move would bring, found by playing it on a copy.

Trials stop short of the next call, whose outcome depends on other seats' secrets.
"""

from typing import cast

from tablee.games.citadels.rules.characters.magician_wizard import STOLEN
from tablee.games.citadels.rules.characters.warlord_diplomat import CLAIMING, DESTROYING
from tablee.games.citadels.rules.cities import build
from tablee.games.citadels.rules.components import District
from tablee.games.citadels.rules.memory import hand_of
from tablee.games.citadels.rules.moves import END, PASS, Action
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.scoring import score
from tablee.games.citadels.rules.turn import collect_dues


def legal_actions(position: Position, step: Step) -> list[Action]:
    return cast("list[Action]", step.moves(position))


def after(position: Position, step: Step, move: Action) -> Position:
    trial = cast("Position", position.copy())
    step.play(trial, move)
    return trial


def once_paid(position: Position) -> Position:
    trial = cast("Position", position.copy())
    collect_dues(trial)
    return trial


def once_built(position: Position, district: District) -> Position:
    trial = cast("Position", position.copy())
    cards = trial.current.drawn if position.step is STOLEN else trial.player.hand
    build(trial, district, cards, hand_of(position.seat))
    return trial


def gain(position: Position, trial: Position) -> int:
    """The player's, in points."""
    return score(trial, trial.player) - score(position, position.player)


def ending_attacks(position: Position, spent: int = 0) -> list[Action]:
    """Rank 8's moves once the turn is ended, when its income may bring more within reach."""
    trial = cast("Position", position.copy())
    trial.player.gold -= spent
    trial.play(END)
    if trial.step is not DESTROYING and trial.step is not CLAIMING:
        return []
    return [move for move in legal_actions(trial, trial.step) if move is not PASS]
