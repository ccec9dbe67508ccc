"""A game on the terminal: its table, its news and its result, in the reader's language."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.table import Table
from rich.text import Text

from tablee.cli.output import console
from tablee.core.data import Data
from tablee.core.drawing import ranking
from tablee.core.game import Game
from tablee.core.move import Move
from tablee.core.terminal import terminal_of
from tablee.core.words import words_for


class Screen:
    def __init__(self, game: str, names: Sequence[str], viewer: int | None, language: str) -> None:
        self.console = console()
        self.words = words_for(language, "terminal")
        self._game_words = words_for(language, game)
        self._terminal = terminal_of(game)
        self._names = names
        self._viewer = viewer
        self._events_told = 0

    def say(self, key: str, style: str = "", **facts: object) -> None:
        self.console.print(self.words.say(key, **facts), style=style, soft_wrap=True)

    def news(self, game: Game, forced: Data | None = None) -> None:
        """The events since the last call. A `forced` move's reason replaces its own line."""
        log = game.log(self._viewer)
        events = log[self._events_told :]
        if forced is not None:
            words = words_for(self.words.language, game.name, f"{game.name}.page")
            self.console.print(f"· {words.event(forced, self._names, self._viewer, 'forced')}")
            if events and events[0].get("seat") == self._viewer:
                events = events[1:]
        for event in events:
            self.console.print(f"· {self._game_words.event(event, self._names, self._viewer)}")
        self._events_told = len(log)

    def skip_news(self, game: Game, but: int = 0) -> None:
        self._events_told = max(0, len(game.log(self._viewer)) - but)

    def table(self, game: Game) -> None:
        self.console.rule(style="dim")
        view = game.view(self._viewer)
        self.console.print(self._terminal.draw(view, self._names, self._game_words))

    def describe(self, game: Game, moves: Sequence[Move]) -> list[str]:
        view = game.view(self._viewer)
        words = self._game_words
        return [self._terminal.describe(view, str(move), self._names, words) for move in moves]

    def choices(self, game: Game, moves: Sequence[Move]) -> None:
        entries = [
            Text.assemble((f"{number:>2} ", "bold yellow"), text)
            for number, text in enumerate(self.describe(game, moves), 1)
        ]
        self.console.print(Columns(entries, padding=(0, 2), column_first=True, equal=True))

    def result(self, game: Game) -> None:
        table = Table(box=None, show_header=False)
        table.add_column()
        table.add_column(justify="right")
        for seat in ranking(game.view()):
            table.add_row(self._names[seat], str(game.scores[seat]))
        self.console.print(table)
        if game.over:
            winners = [self._names[seat] for seat in game.winners]
            self.say("won", "bold", winners=winners, count=len(winners))
        else:
            self.say("unfinished")
