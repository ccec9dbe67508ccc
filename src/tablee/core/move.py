"""Moves."""

from typing import Final


class Move:
    """A decision or a chance outcome; `str(move)` is its notation.

    A game makes each of its moves once, so that they compare by identity. Its subclass adds what
    the rules need to know, and a `__reduce__` that finds that same move again.
    """

    def __init__(self, text: str) -> None:
        self.text: Final = text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __copy__(self) -> "Move":
        return self

    def __deepcopy__(self, memo: object) -> "Move":
        return self
