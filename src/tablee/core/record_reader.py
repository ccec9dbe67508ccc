"""Reading a record, and checking it against the rules move by move."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tablee.core.data import Data
from tablee.core.errors import BadRecord, BadSetup, IllegalMove, quote
from tablee.core.move import Move
from tablee.core.record import CHANCE_NAME, FORMAT_NAME, FORMAT_VERSION
from tablee.core.record_text import Line, read_lines
from tablee.core.ruleset import Ruleset
from tablee.core.seats import CHANCE
from tablee.core.setup import Setup
from tablee.core.state import State

_NUMBER = re.compile("[0-9]{1,9}")
_QUOTED = re.compile('"[^"]*"')


def read_record(
    source: object, find_rules: Callable[[str], Ruleset]
) -> tuple[State, list[tuple[int, Move]]]:
    """The record's first position, and its moves."""
    reader = _Reader(read_lines(source))
    rules, setup = reader.header(find_rules)
    origin = rules.start(setup)
    return origin, reader.steps(origin.copy())


class _Reader:
    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._coming = next(lines, None)
        self._line = 1

    def header(self, find_rules: Callable[[str], Ruleset]) -> tuple[Ruleset, Setup]:
        version = self._number(FORMAT_NAME)
        if version > FORMAT_VERSION:
            raise BadRecord("newer_format", line=self._line, version=version)
        with self._blame():
            rules = find_rules(self._field("game"))
        version = self._number("rules")
        if version > rules.version:
            raise BadRecord("newer_rules", line=self._line, version=version)
        players = self._number("players")
        with self._blame():
            rules.setup(players, rules.needs.get(players))
        return rules, self._setup(rules, players, version)

    def steps(self, state: State) -> list[tuple[int, Move]]:
        steps = []
        while self._coming:
            text = self._next()
            who, _, notation = text.partition(" ")
            if not notation or not (who == CHANCE_NAME or _NUMBER.fullmatch(who)):
                raise BadRecord("not_a_move_line", line=self._line, text=quote(text))
            seat = CHANCE if who == CHANCE_NAME else int(who)
            with self._blame():
                move = find_move(state, seat, notation)
            state.apply(seat, move)
            steps.append((seat, move))
        return steps

    def _setup(self, rules: Ruleset, players: int, version: int) -> Setup:
        defaults = rules.defaults(players)
        # Lines were lower-cased, so words take back the spelling that the defaults give them.
        spellings = {w.lower(): w for w in _QUOTED.findall(json.dumps(defaults))}
        options: Data = {}
        lines: dict[str, int] = {}
        # One more than the game has is enough to be refused by name.
        while self._comes("option") and len(options) <= len(defaults):
            name, _, value = self._field("option").partition(" ")
            if name in options:
                raise BadRecord("repeated_option", line=self._line, option=quote(name))
            options[name] = self._json(_QUOTED.sub(lambda w: spellings.get(w[0], w[0]), value))
            lines[quote(name)] = self._line
        try:
            return rules.setup(players, options, version)
        except BadSetup as cause:
            line = lines.get(cause.facts.get("option", ""), self._line)
            raise BadRecord("bad_line", line=line, cause=cause) from None

    def _json(self, value: str) -> object:
        try:
            return json.loads(value)
        except (ValueError, RecursionError):
            raise BadRecord("bad_option_value", line=self._line, value=quote(value)) from None

    def _comes(self, field: str) -> bool:
        return self._coming is not None and self._coming.text.partition(" ")[0] == field

    def _next(self) -> str:
        assert self._coming is not None
        self._line, text = self._coming
        self._coming = next(self._lines, None)
        return text

    def _field(self, field: str) -> str:
        if not self._comes(field):
            line = self._coming.number if self._coming else self._line + 1
            raise BadRecord("missing_field", line=line, field=field)
        return self._next().partition(" ")[2]

    def _number(self, field: str) -> int:
        value = self._field(field)
        if not _NUMBER.fullmatch(value) or int(value) == 0:
            raise BadRecord("bad_number", line=self._line, field=field, value=quote(value))
        return int(value)

    @contextmanager
    def _blame(self) -> Iterator[None]:
        """Names the current line in what the rules refuse."""
        try:
            yield
        except (BadSetup, IllegalMove) as cause:
            raise BadRecord("bad_line", line=self._line, cause=cause) from None


def find_move(state: State, seat: int, notation: str) -> Move:
    """The legal move with this lower-case notation; else raises IllegalMove."""
    for move in state.moves_open_to(seat):
        if move.text.lower() == notation:
            return move
    return state.check(seat, state.respell(notation))
