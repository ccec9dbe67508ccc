"""The parts of advice that last for many moves, so that a table builds and encodes each once."""

from collections.abc import Callable
from typing import Any, Final, final

Key = tuple[object, ...]


@final
class Parts:
    """Used as `parts.find(key) or parts.keep(key, build())`, whose result is only to be shown.

    While one game goes forward, equal keys must mean equal parts. So the key of a part that
    holds a secret names its viewer.
    """

    def __init__(self, encode: Callable[[Any], object] | None) -> None:
        self._encode: Final = encode
        self._kept: Final[dict[Key, object]] = {}

    def find(self, key: Key) -> Any:
        return self._kept.get(key)

    def keep(self, key: Key, part: object) -> Any:
        if self._encode is not None:
            part = self._kept[key] = self._encode(part)
        return part


# Keeps nothing, so that every list and dict is the caller's own.
FRESH: Final = Parts(None)
