"""Keeps analysis away from games under way, even when their moves are copied into a record."""

from collections.abc import Iterable
from contextlib import suppress

from tablee.core.seats import SPECTATOR
from tablee.core.state import State
from tablee.server.errors import Refused
from tablee.server.services.replays import Replays
from tablee.server.services.tables import Tables
from tablee.server.store import careers
from tablee.server.store.threads import Store
from tablee.server.table.model import Person, Sheet
from tablee.server.table.replay import Replay

# Until each seat has had so many turns, unrelated games may well look alike.
_OPENING = 2


class FairPlay:
    def __init__(self, store: Store, tables: Tables, replays: Replays) -> None:
        self._store = store
        self._tables = tables
        self._replays = replays

    async def replay(self, table_id: str, asker: Person | None) -> Replay:
        """Of a game that is over, unless it was brought here and a table is still playing it."""
        replay = await self._replays.get(table_id)
        sheet = (await self._tables.get(table_id)).sheet
        if asker is not None:
            # A slow game may have left the memory, which is all that is searched.
            for own in await self._store.read(careers.under_way, asker.id):
                if own.game == sheet.game and _is_contest(own):
                    with suppress(Refused):
                        await self._tables.get(own.id)
        if sheet.uploaded:
            self.check(replay.positions())
        return replay

    def check(self, positions: Iterable[State]) -> None:
        """By what spectators see, so that a refusal confirms no guess at a secret."""
        live: dict[tuple[str, int], list[State]] = {}
        for table in self._tables.in_memory():
            state = table.state
            if state and _is_contest(table.sheet) and state.turn > _OPENING * state.players:
                live.setdefault((table.sheet.game, state.turn), []).append(state)
        for position in positions if live else ():
            for state in live.get((position.setup.game, position.turn), ()):
                if state.facts(SPECTATOR) == position.facts(SPECTATOR):
                    raise Refused("still_playing")


def _is_contest(sheet: Sheet) -> bool:
    """Someone who plays bots alone may have hints anyway."""
    people = sum(player.is_person for player in sheet.players)
    return sheet.status == "playing" and (people > 1 or sheet.refereed)
