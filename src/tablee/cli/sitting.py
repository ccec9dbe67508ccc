"""One person against bots, in the terminal."""

import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from tablee.bots import Bot, bot
from tablee.cli.output import fail
from tablee.cli.record_files import fresh_name, typed_path, write_record_file
from tablee.cli.screen import Screen
from tablee.core.data import Data
from tablee.core.errors import Refusal, quote
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.record_reader import find_move
from tablee.core.record_text import plain_line

_HINT_SECONDS = 1.0
_COMMANDS = {
    "hint": ("hint", "conseil"),
    "undo": ("undo", "annuler"),
    "save": ("save", "sauver", "enregistrer"),
    "help": ("help", "aide", "?"),
    "quit": ("quit", "exit", "quitter"),
}


class _Quit(BaseException):
    """Like KeyboardInterrupt, it may be raised anywhere, and passes every `except Exception`."""


@contextmanager
def _quitting_on_signals() -> Iterator[None]:
    """A closed terminal or a `kill` stops the game as `quit` does."""

    def stop(*_: object) -> NoReturn:
        raise _Quit

    numbers = [number for number in signal.Signals if number.name in ("SIGHUP", "SIGTERM")]
    former = [signal.signal(number, stop) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, former, strict=True):
            signal.signal(number, handler)


class Sitting:
    def __init__(self, game: Game, seat: int, rival: Bot, screen: Screen, flags: str) -> None:
        self._game = game
        self._seat = seat
        self._rival = rival
        self._screen = screen
        # The file that this game was last saved to, which it may replace.
        self._file: Path | None = None
        # What the command that resumes the game must repeat.
        self._flags = flags
        # The game before each of the person's decisions.
        self._past: list[Game] = []

    def run(self) -> None:
        """However the game stops, it is saved before anything is said of a failure."""
        try:
            with _quitting_on_signals():
                self._play_out()
        except (KeyboardInterrupt, EOFError, _Quit):
            self._keep()
        except Exception as error:
            self._keep()
            fail(self._screen.words.say("failed", error=f"{type(error).__name__}: {error}"))
        except SystemExit:  # The console's answer to a closed pipe.
            self._keep()
            raise
        else:
            self._keep()

    def _play_out(self) -> None:
        self._screen.say("help", "dim")
        while not self._game.over:
            self._step()
        self._screen.news(self._game)
        self._screen.table(self._game)
        self._screen.result(self._game)

    def _step(self) -> None:
        game = self._game
        if self._seat not in game.to_act:
            seat = game.to_act[0]
            self._play(seat, self._rival.choose(game, seat))
        elif forced := state_of(game).forced(self._seat):
            self._play(self._seat, forced, state_of(game).why_forced(self._seat))
        else:
            self._screen.table(game)
            self._screen.choices(game, game.moves(self._seat))
            while self._game is game:
                try:
                    self._obey(input(f"{self._screen.words.say('prompt')} ").strip())
                except Refusal as refusal:
                    self._complain(refusal)
                except UnicodeDecodeError:
                    self._screen.say("help", "dim")

    def _play(self, seat: int, move: Move | str, reason: Data | None = None) -> None:
        # On a copy, so that Ctrl-C in the middle of a move leaves a whole game to save.
        after = self._game.copy()
        after.play(seat, move)
        self._game = after
        self._screen.news(after, reason)

    def _obey(self, typed: str) -> None:
        word, _, rest = typed.partition(" ")
        command = next((name for name, words in _COMMANDS.items() if word.lower() in words), None)
        if command == "quit":
            raise _Quit
        if command == "hint":
            self._hint()
        elif command == "undo":
            self._undo()
        elif command == "save":
            self._say_saved(self._save(typed_path(rest) if rest else None))
        elif command == "help" or not typed:
            self._screen.say("help", "dim")
        else:
            move = self._read_move(typed)
            self._past.append(self._game)
            self._play(self._seat, move)

    def _read_move(self, typed: str) -> Move:
        moves = self._game.moves(self._seat)
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        if typed.isdecimal():
            if typed not in numbered:
                raise Refusal("no_such_choice", choice=quote(typed), count=len(moves))
            return numbered[typed]
        return find_move(state_of(self._game), self._seat, plain_line(typed))

    def _hint(self) -> None:
        move = bot("strong", seconds=_HINT_SECONDS).choose(self._game, self._seat)
        number = self._game.moves(self._seat).index(move) + 1
        (text,) = self._screen.describe(self._game, [move])
        self._screen.say("hint", "green", number=number, text=text, move=str(move))

    def _undo(self) -> None:
        if not self._past:
            raise Refusal("nothing_to_take_back")
        self._game = self._past.pop()
        self._screen.skip_news(self._game)
        self._screen.say("undone", "green")

    def _save(self, path: Path | None) -> Path:
        path = path or self._file or fresh_name(self._game.name)
        write_record_file(path, self._game.record(), replace=path == self._file)
        self._file = path
        return path

    def _say_saved(self, path: Path) -> None:
        if self._game.over:
            self._screen.say("saved-finished", file=str(path))
        else:
            command = f'tablee play {self._game.name} --resume "{path}" {self._flags}'
            self._screen.say("saved", file=str(path), command=command)

    def _keep(self) -> None:
        """Saves the game wherever it can, and failing that prints it.

        It says nothing until then, since the screen may be what failed.
        """
        refusals: list[Refusal] = []
        saved = None
        for path in (None, Path(tempfile.gettempdir()) / fresh_name(self._game.name)):
            try:
                saved = self._save(path)
                break
            except Refusal as refusal:
                refusals.append(refusal)
        self._screen.console.print()
        for complaint in refusals:
            self._complain(complaint)
        if saved is None:
            print(self._game.record())
        else:
            self._say_saved(saved)

    def _complain(self, refusal: Refusal) -> None:
        self._screen.console.print(refusal.message(self._screen.words.language), style="red")
