"""Playing another program's turns by our rules, and holding our scores to theirs."""

from collections import Counter

from tablee.core.errors import BadRecord, BadSetup, IllegalMove
from tablee.core.record import write_record
from tablee.core.ruleset import Ruleset
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.core.translation import Translation
from tablee.games.carcassonne.imports.turns import ForeignGame, Turn
from tablee.games.carcassonne.rules.components import LAKE, LETTERS, TILES
from tablee.games.carcassonne.rules.turns import final_scores
from tablee.games.carcassonne.state import Carcassonne

# With so few tiles never laid, a game is taken to be over if they can all have been discarded.
_MOST_UNTOLD_DISCARDS = 3


def judge(rules: Ruleset, game: ForeignGame) -> Translation:
    try:
        setup = rules.setup(len(game.names), game.options)
    except BadSetup as cause:
        raise BadRecord("bad_setup_in_file", cause=cause) from None
    in_the_river, on_land = ([], []) if game.lists_discards else _never_laid(setup, game.turns)
    replay = _Replay(setup, game.turns, in_the_river + on_land)
    if on_land and replay.state.actor() != NOBODY:
        replay = _Replay(setup, game.turns, in_the_river)
    state = replay.state
    if game.final_scores is not None and state.actor() == NOBODY:
        _compare(game.final_scores, state.scores(), len(game.turns))
    ours = final_scores(state)
    theirs = [game.scores_if_ended.get(seat, score) for seat, score in enumerate(ours)]
    _compare(theirs, ours, len(game.turns))
    resigned = None if state.actor() == NOBODY else game.resigned
    return Translation(write_record(setup, replay.steps), game.names, resigned)


class _Replay:
    def __init__(self, setup: Setup, turns: list[Turn], untold: list[str]) -> None:
        """Each of the `untold` tiles is drawn as soon as it fits nowhere."""
        self.state = Carcassonne(setup)
        self.steps: list[tuple[int, str]] = []
        self._untold = untold.copy()
        for number, turn in enumerate(turns, 1):
            try:
                self._discard_untold()
                self._play_turn(turn, number)
            except IllegalMove as cause:
                raise BadRecord("bad_turn", turn=number, cause=cause) from None
        self._discard_untold()

    def _play_turn(self, turn: Turn, number: int) -> None:
        if turn.scores is not None:
            _compare(turn.scores, self.state.scores(), number - 1)
        seat = self.state.seat if turn.seat is None else turn.seat
        self._play(CHANCE, f"draw {turn.tile}")
        if turn.placement is None:
            if self.state.actor() not in (CHANCE, NOBODY):
                raise BadRecord("needless_discard", turn=number, tile=turn.tile)
            return
        self._play(seat, f"place {turn.placement}")
        if turn.figure is not None:
            self._play(seat, f"follower {turn.figure}")

    def _play(self, seat: int, text: str) -> None:
        move = self.state.check(seat, text)
        self.state.apply(seat, move)
        self.steps.append((seat, move.text))

    def _discard_untold(self) -> None:
        for tile in self._untold.copy():
            draws = self.state.chances() if self.state.actor() == CHANCE else []
            for draw, _ in draws:
                if draw.text == f"draw {tile}":
                    (trial := self.state.copy()).apply(CHANCE, draw)
                    if len(trial.discarded) > len(self.state.discarded):
                        self._play(CHANCE, draw.text)
                        self._untold.remove(tile)


def _never_laid(setup: Setup, turns: list[Turn]) -> tuple[list[str], list[str]]:
    """The tiles that may have been discarded: of the river once it has ended, and of the land."""
    copies = Carcassonne(setup).bag.copies
    box = Counter({LETTERS[tile]: copies[tile] for tile in range(len(copies))})
    left = list((box - Counter(turn.tile for turn in turns)).elements())
    river = [letter for letter in left if TILES[LETTERS.index(letter)].river]
    land = [letter for letter in left if letter not in river]
    ended = len(land) <= _MOST_UNTOLD_DISCARDS
    return [] if LETTERS[LAKE] in river else river, land if ended else []


def _compare(theirs: list[int], ours: list[int], turn: int) -> None:
    if theirs != ours:
        shown = ["–".join(map(str, scores)) for scores in (theirs, ours)]
        raise BadRecord("scores_differ", turn=turn, theirs=shown[0], ours=shown[1])
