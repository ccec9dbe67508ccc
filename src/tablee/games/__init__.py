"""The registry of games, and the two ways to get one under way."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Literal, SupportsIndex, cast

from tablee.core.errors import BadSetup, quote
from tablee.core.game import Game, start_game
from tablee.core.record_reader import read_record
from tablee.core.ruleset import Ruleset
from tablee.core.translation import Translation, foreign_document

# Each is a package here, whose `RULES` loads when first asked for.
NAMES = ("carcassonne", "aztec", "citadels", "pillars")


def rules_of(name: object) -> Ruleset:
    if not isinstance(name, str) or name not in NAMES:
        raise BadSetup("unknown_game", game=quote(name), allowed=NAMES)
    return cast("Ruleset", _package(name).RULES)


@cache
def _package(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def new(
    game: str,
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    seed: SupportsIndex | None = None,
    chance: Literal["auto", "manual"] = "auto",
) -> Game:
    """Starts a game, for its smallest table unless `players` is given. Raises BadSetup."""
    return start_game(rules_of(game).origin(players, options), seed, chance, [])


def load(
    text: str | bytes,
    seed: SupportsIndex | None = None,
    chance: Literal["auto", "manual"] = "auto",
) -> Game:
    """Replays a record, or a Carcassonne game from Board Game Arena or JCloisterZone.

    `seed` and `chance` rule the draws still to come. Raises BadRecord.
    """
    translation = translate(text)
    origin, steps = read_record(translation.record if translation else text, rules_of)
    return start_game(origin, seed, chance, steps)


def translate(source: object) -> Translation | None:
    """Another program's file as a record; None if it is no such file. Raises BadRecord."""
    if (document := foreign_document(source)) is None:
        return None
    from tablee.games.carcassonne import imports  # A game loads when first asked for.

    return imports.translate(rules_of("carcassonne"), document)
