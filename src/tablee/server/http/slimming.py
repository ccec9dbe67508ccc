"""Pushes for a client that keeps the last one. Two in a row differ little."""

from tablee.server.table.showing import Pieces

try:
    from isal import isal_zlib as zlib

    _LEVEL = 0  # Its fastest: half as large again as zlib's result, in a third of the time.
except ImportError:  # It is built for the usual processors only.
    import zlib  # type: ignore[no-redef, unused-ignore]

    _LEVEL = 2

_RAW_DEFLATE = -zlib.MAX_WBITS
# Less than the default, so that setting up costs less than compressing.
_MEMORY_LEVEL = 4


def slim(table: Pieces, last: Pieces) -> bytes:
    """With a new compressor each time: one that stayed open would hold twenty times the text."""
    dictionary = b"".join(last)
    deflater = zlib.compressobj(_LEVEL, zlib.DEFLATED, _RAW_DEFLATE, _MEMORY_LEVEL, 0, dictionary)
    return b"".join((deflater.compress(b"".join(table)), deflater.flush()))
