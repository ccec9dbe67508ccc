"""Other programs' files. A reader only translates one into turns, and our rules judge those."""

from tablee.core.errors import BadRecord
from tablee.core.ruleset import Ruleset
from tablee.core.translation import Translation
from tablee.games.carcassonne.imports import bga, jcz
from tablee.games.carcassonne.imports.judging import judge


def translate(rules: Ruleset, document: object) -> Translation:
    """Raises BadRecord."""
    if not isinstance(document, dict) or not ("replay" in document or "data" in document):
        raise BadRecord("unknown_file")
    reader = jcz if "replay" in document else bga
    try:
        game = reader.read(document)
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError) as fault:
        if isinstance(fault, BadRecord):
            raise
        raise BadRecord("damaged_file", program=reader.PROGRAM) from None
    return judge(rules, game)
