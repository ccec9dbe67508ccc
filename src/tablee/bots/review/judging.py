"""One turn against its alternatives."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from tablee.bots.analysis import Choice, choices, compared
from tablee.bots.budget import Budget
from tablee.bots.review.turns import Turn
from tablee.core.move import Move
from tablee.core.rng import Rng, keyed
from tablee.core.state import State
from tablee.games import rules_of

Grade = Literal["inaccuracy", "mistake", "blunder"]

# The least loss of each grade, in chances of winning.
INACCURACY: Final = 0.04
MISTAKE: Final = 0.08
BLUNDER: Final = 0.16
# A loss counts when it is so many times its standard error.
CLEAR: Final = 2.5
# Where the game is nearly decided, giving away so many of the evaluator's spreads still counts.
_WASTE: Final = 0.75
_LEAST_LOSS: Final = 0.001

_ALTERNATIVES: Final = 3
_BRANCHES: Final = 3
# Shares of the effort: for finding other turns, and other endings to the one played.
_FINDING: Final = 0.3
_BRANCHING: Final = 0.1
# An alternative that begins as the played turn did is preferred, if it gains this share as much.
_AS_GOOD: Final = 0.85


class Line(NamedTuple):
    """A whole turn, with the seat's chance of winning after it, and its expected lead."""

    moves: tuple[str, ...]
    chance: float
    margin: float


class Verdict(NamedTuple):
    # Best first, the played one among them.
    lines: list[Line]
    played: Line | None
    # The standard error of the loss.
    noise: float
    # The lead that the turn gave up, in the evaluator's spreads.
    waste: float

    @property
    def loss(self) -> float:
        return max(0.0, self.lines[0].chance - self.played.chance) if self.played else 0.0

    @property
    def costly(self) -> bool:
        return self.loss >= INACCURACY or (self.waste >= _WASTE and self.loss >= _LEAST_LOSS)

    @property
    def suspect(self) -> bool:
        """Whether a closer look might find it costly."""
        return self.loss + self.noise >= INACCURACY * 0.6 or self.waste >= _WASTE * 0.6

    @property
    def grade(self) -> Grade | None:
        return grade_of(self.loss) if self.costly and self.loss >= CLEAR * self.noise else None


def grade_of(loss: float) -> Grade:
    return "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy"


def judge(turn: Turn, seed: int, effort: int, known: Sequence[Sequence[str]] = ()) -> Verdict:
    """The best turns, and the played one if there is one. `known` ones are compared too.

    They are found in some worlds and compared in others, so that none is best by luck alone.
    """
    rng, seat = keyed(f"{seed} {turn.frame} {effort}"), turn.seat
    sample = turn.before.sample(seat, rng)
    found = choices(sample, seat, rng, _budget(effort * _FINDING))[:_ALTERNATIVES]
    played = tuple(move.text for move in turn.moves)
    others = [*map(tuple, known), *map(_texts, found), *_branches(sample, turn, rng, effort)]
    turns = _distinct(sample, seat, [played, *others] if played else others)
    left = effort * (1 - _FINDING - _BRANCHING) if len(turns) > 1 else effort * _BRANCHING
    ranked = compared(sample, seat, turns, rng, _budget(left))
    lines = [Line(_texts(choice), choice.chance, choice.margin) for choice in ranked]
    if not played:
        return Verdict(lines[:_ALTERNATIVES], None, 0.0, 0.0)
    # An unfinished turn was given an ending, so it is judged by the best that begins like it.
    place = next(at for at, line in enumerate(lines) if line.moves[: len(played)] == played)
    own = lines[place]
    best = _closest_good(lines[:place], own)
    shown = [line for line in lines if line is not best and line is not own][: _ALTERNATIVES - 1]
    rest = [line for line in lines if line is not best and (line is own or line in shown)]
    spread = rules_of(sample.setup.game).tactics.spread
    return Verdict([best, *rest], own, ranked[place].noise, (best.margin - own.margin) / spread)


def shared_steps(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (own, theirs) in pairs if own != theirs), min(len(one), len(other)))


def play_out(state: State, seat: int, texts: Sequence[str]) -> list[Move]:
    """Plays a seat's notations, in place."""
    moves = []
    for text in texts:
        moves.append(state.check(seat, text))
        state.apply(seat, moves[-1])
    return moves


def _closest_good(better: list[Line], played: Line) -> Line:
    """So that the step at which the two turns part is the one at fault."""
    if not better:
        return played
    best = better[0]
    chance = played.chance + _AS_GOOD * (best.chance - played.chance)
    margin = min(best.margin, played.margin + _AS_GOOD * (best.margin - played.margin))
    good = [best, *(line for line in better if line.chance >= chance and line.margin >= margin)]
    return max(good, key=lambda line: shared_steps(line.moves, played.moves))


def _branches(sample: State, turn: Turn, rng: Rng, effort: int) -> Iterator[tuple[str, ...]]:
    """The played turn, with the best ending from some of its later choices."""
    state = sample.copy()
    forks: list[tuple[int, State]] = []
    for step, move in enumerate(turn.moves):
        if step > 0 and len(state.moves(turn.seat)) > 1:
            forks.append((step, state.copy()))
        state.apply(turn.seat, move)
    forks = forks[::-1][:: 1 + len(forks) // (_BRANCHES + 1)]
    for step, fork in forks:
        best = choices(fork, turn.seat, rng, _budget(effort * _BRANCHING / len(forks)))[0]
        yield (*(move.text for move in turn.moves[:step]), *_texts(best))


def _distinct(sample: State, seat: int, turns: list[tuple[str, ...]]) -> list[list[Move]]:
    """Without those that only change the order of an earlier one's steps."""
    kept: list[list[Move]] = []
    outcomes = []
    for texts in turns:
        after = sample.copy()
        moves = play_out(after, seat, texts)
        outcome = (sorted(texts), after.facts(seat))
        if outcome not in outcomes:
            outcomes.append(outcome)
            kept.append(moves)
    return kept


def _texts(choice: Choice) -> tuple[str, ...]:
    return (choice.move.text, *choice.line)


def _budget(positions: float) -> Budget:
    return Budget(max(1, int(positions)), None)
