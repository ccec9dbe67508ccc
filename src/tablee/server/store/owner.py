"""What the owner does to single tables, whether or not a server is running."""

import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from sqlalchemy import Engine, select

from tablee.core.errors import quote
from tablee.server.errors import CannotRun, Refused
from tablee.server.settings import Settings
from tablee.server.store import queries, schema, site
from tablee.server.store.faults import Damage
from tablee.server.table import devices, presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import Player, Sheet, Table
from tablee.server.table.secrets import label
from tablee.server.table.text import plain_name
from tablee.server.table.timing import Moment

T = TypeVar("T")

_ROWS_AT_ONCE = 1000
_SHORTEST_PREFIX = 4


def each_table(engine: Engine, status: str | None) -> Iterator[tuple[str, Sheet | None]]:
    """Every table's id, and its sheet unless that is damaged."""
    tables = schema.tables
    query = select(tables.c.id, tables.c.sheet).order_by(tables.c.id)
    if status is not None:
        query = query.where(tables.c.status == status)
    with engine.connect() as connection:
        for row in connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)):
            yield row.id, queries.read_sheet(row.sheet)


def find_table(engine: Engine, prefix: str) -> str:
    """The log shows only how an id starts."""
    ids = schema.tables.c.id
    with engine.connect() as connection:
        starting = select(ids).where(ids.startswith(quote(prefix), autoescape=True))
        found = connection.scalars(starting.limit(2)).all()
    if not found:
        raise CannotRun(f"No table's id starts with “{quote(prefix)}”.")
    if len(found) > 1 or len(prefix) < _SHORTEST_PREFIX:
        raise CannotRun(f"“{quote(prefix)}” is too short to name one table.")
    return str(found[0])


def close_table(engine: Engine, table_id: str) -> None:
    change(engine, table_id, presence.close)


def link_seat(engine: Engine, table_id: str, seat: str) -> tuple[str, str]:
    """The player's name, and the code of a link to the seat with this number, colour or name."""

    def link(draft: Draft) -> tuple[str, str]:
        player = _player_at(draft.sheet, seat)
        return player.name, devices.make_link(draft, player)

    return change(engine, table_id, link)


def served_at(engine: Engine) -> str | None:
    with engine.connect() as connection:
        return site.address(connection)


def delete_table(engine: Engine, table_id: str) -> None:
    with engine.begin() as connection:
        queries.erase(connection, table_id)


def _player_at(sheet: Sheet, seat: str) -> Player:
    numbered = {str(number): player for number, player in enumerate(sheet.players)}
    named = [player for player in sheet.players if plain_name(player.name) == plain_name(seat)]
    # The page gives a colour, since seats are shuffled and a name may be unsafe in a shell.
    if found := (numbered | {player.colour: player for player in sheet.players}).get(seat):
        return found
    if len(named) == 1:
        return named[0]
    seats = ", ".join(f"{number} for {quote(player.name)}" for number, player in numbered.items())
    raise CannotRun(f"“{quote(seat)}” does not name one seat. Give {seats}.")


def change(engine: Engine, table_id: str, decide: Callable[[Draft], T]) -> T:
    while True:
        with engine.begin() as connection:
            try:
                stored = queries.load(connection, table_id)
                assert stored is not None
                wall = time.time()
                moment = Moment.at(wall - site.downtime(connection), wall, Settings())
                draft = Draft(Table(stored.sheet, stored.revision), moment)
                result = decide(draft)
            except Refused as refusal:
                if refusal.reason == "damaged_table":
                    raise Damage(f"table {label(table_id)} cannot be read") from None
                raise CannotRun(refusal.message()) from None
            made = draft.finish()
            if made is None or queries.save(connection, [made])[0]:
                return result
