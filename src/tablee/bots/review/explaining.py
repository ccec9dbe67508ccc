"""A verdict as people read it: each turn with its figures, and what sets it apart."""

from typing_extensions import TypedDict

from tablee.bots.review.judging import Line, Verdict
from tablee.bots.review.turns import Turn
from tablee.core.data import Data
from tablee.core.events import log_of
from tablee.core.rng import seeded
from tablee.core.state import State
from tablee.core.traits import Deed, Trait, traits_of

_PLAIN = 0.5


class Alternative(TypedDict):
    moves: list[str]
    chance: float
    margin: float
    played: bool
    reason: Data | None


def explained(turn: Turn, verdict: Verdict) -> list[Alternative]:
    """Best first. A turn that beats the played one is praised, and the played one blamed."""
    sample = turn.before.sample(turn.seat, seeded(0))
    lines = verdict.lines
    traits = [list(traits_of(_deed(sample, turn.seat, line))) for line in lines]
    played = lines.index(verdict.played) if verdict.played else 0
    alternatives: list[Alternative] = []
    for place, line in enumerate(lines):
        if place < played:
            reason = _difference(traits[place], traits[played], good=True)
        elif place == 0:
            reason = _difference(traits[0], traits[1] if len(lines) > 1 else [], good=True)
        else:
            reason = _difference(traits[place], traits[0], good=False)
        alternatives.append(
            {
                "moves": list(line.moves),
                "chance": round(line.chance, 4),
                "margin": round(line.margin, 1),
                "played": line is verdict.played,
                "reason": reason,
            }
        )
    return alternatives


def _deed(sample: State, seat: int, line: Line) -> Deed:
    state = sample.copy()
    events, states = state.narrate(), [sample]
    for text in line.moves:
        state.apply(seat, state.check(seat, text))
        states.append(state.copy())
    return Deed(seat, line.moves, states, log_of(events, seat))


def _difference(own: list[Trait], other: list[Trait], *, good: bool) -> Data | None:
    """The merit, or the drawback, in which a turn differs most from another."""
    sign = 1 if good else -1

    def gap(trait: Trait) -> float:
        if trait in other:
            return 0.0
        alike = [each.worth for each in other if each not in own and _is_like(each, trait)]
        return sign * trait.worth - max((sign * worth for worth in alike), default=0.0)

    main = max((trait for trait in own if sign * trait.worth > 0), key=gap, default=None)
    return main.reason if main and gap(main) >= _PLAIN else None


def _is_like(one: Trait, other: Trait) -> bool:
    return bool(one.reason["type"] == other.reason["type"])
