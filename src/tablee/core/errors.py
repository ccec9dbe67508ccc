"""Refusals: a reason and its facts, which either language can put into words."""

from typing import Any

from tablee.core.data import Data

_LONGEST_QUOTE = 60


class Refusal(ValueError):
    """Worded by the message `refusal-<reason>`, looked up in `game`'s files and then the core's."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts: Data = facts
        self.game: str | None = None

    def message(self, language: str = "en") -> str:
        # Fluent loads only once somebody reads a refusal.
        from tablee.core.words import words_for

        facts = {
            name: fact.message(language) if isinstance(fact, Refusal) else fact
            for name, fact in self.facts.items()
        }
        return words_for(language, self.game).say(f"refusal-{self.reason}", **facts)

    def as_data(self) -> Data:
        """The form in which a view says why a choice would be refused."""
        return {"reason": self.reason, **self.facts}

    def __str__(self) -> str:
        return self.message()


class IllegalMove(Refusal):
    """A move that the rules do not allow now. The game is unchanged."""


class BadSetup(Refusal):
    """An unknown game, option or bot, or a player count or combination that is not allowed."""


class BadRecord(Refusal):
    """A record that cannot be read or replayed."""


def unknown_move(move: object) -> IllegalMove:
    """For what no rule refuses, since it is no move at all."""
    return IllegalMove("unknown_move", move=quote(move))


def quote(value: object) -> str:
    """Somebody's input, made short and harmless enough to stand in a one-line message."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # A huge integer, or endless nesting.
        text = "…"
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown


def quote_value(value: object) -> str:
    """The same, where the value's type may be what is wrong: the text "3" is not the number 3."""
    return f'"{quote(value)}"' if isinstance(value, str) else quote(value)
