"""Moves."""

from typing import Final

from mypy_extensions import mypyc_attr

_MADE: Final[dict[tuple[type, str], "Move"]] = {}


@mypyc_attr(acyclic=True)
class Move:
    """A decision or a chance outcome; `str(move)` is its notation.

    A game makes each of its moves once, from a subclass of its own that adds what the rules need
    to know. So moves compare by identity, and a copy or a pickle gives the same move again.
    """

    def __init__(self, text: str) -> None:
        self.text: Final = text
        _MADE[type(self), text] = self

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> tuple[object, ...]:
        # Unpickling the class imports its game, which makes the moves.
        return (_made, (type(self), self.text))

    def __copy__(self) -> "Move":
        return self

    def __deepcopy__(self, memo: object) -> "Move":
        return self


def _made(kind: type, text: str) -> Move:
    return _MADE[kind, text]
