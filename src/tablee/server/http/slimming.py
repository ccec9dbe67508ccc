"""Pushes for a client that keeps the last one. Two in a row differ little."""

import zlib

_RAW_DEFLATE = -zlib.MAX_WBITS
# Less than the default, so that setting up costs less than compressing.
_MEMORY_LEVEL = 5
_LEVEL = 3


class Slimmer:
    """Holds a table's text, where a compressor that stayed open would hold twenty times that."""

    def __init__(self) -> None:
        self._last = b""

    def slim(self, text: bytes) -> bytes:
        deflater = zlib.compressobj(
            _LEVEL, zlib.DEFLATED, _RAW_DEFLATE, _MEMORY_LEVEL, 0, self._last
        )
        # A copy, since the encoder leaves room to spare after its text.
        self._last = bytes(memoryview(text))
        return deflater.compress(text) + deflater.flush()
