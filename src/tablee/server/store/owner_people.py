"""What the owner does about people, whether or not a server is running."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, Engine, func, select

from tablee.core.errors import quote
from tablee.server.errors import CannotRun, Refused
from tablee.server.people import codes, passwords
from tablee.server.store import accounts, careers, ladder, owner, tournaments
from tablee.server.store.faults import Damage
from tablee.server.store.schema import devices, people
from tablee.server.table import belonging
from tablee.server.table.text import checked_name, plain_name
from tablee.server.tournaments import entries

_SHORTEST_PREFIX = 4


class Entry(NamedTuple):
    id: str
    name: str
    member: bool
    banned: bool
    seen_at: float


def everyone(engine: Engine) -> list[Entry]:
    """Whoever came last is last."""
    latest = select(func.max(devices.c.seen_at)).where(devices.c.person_id == people.c.id)
    seen_at = func.coalesce(latest.scalar_subquery(), people.c.made_at).label("seen_at")
    member = people.c.member_name.is_not(None)
    query = select(people.c.id, people.c.name, member, people.c.banned, seen_at)
    with engine.connect() as connection:
        return [Entry(*row) for row in connection.execute(query.order_by(seen_at))]


def find(engine: Engine, who: str) -> Entry:
    """By a member's name, or else a guest's, or else how an id starts."""
    entries = everyone(engine)
    named = [entry for entry in entries if plain_name(entry.name) == plain_name(who)]
    by_id = [entry for entry in entries if entry.id.startswith(who)]
    found = [entry for entry in named if entry.member] or named
    if not found and len(who) >= _SHORTEST_PREFIX:
        found = by_id
    if not found:
        raise CannotRun(f"Nobody has the name or id “{quote(who)}”. Try “tablee people list”.")
    if len(found) > 1:
        ids = ", ".join(entry.id for entry in found[-5:])
        raise CannotRun(f"{len(found)} people answer to “{quote(who)}”. Give an id, such as {ids}.")
    return found[0]


def reset_password(engine: Engine, person: str) -> str:
    """Returns the new one. Their devices are signed out, and a guest becomes a member."""
    password = codes.new_code(lasting=True).lower()
    hashed = passwords.hashed(password)
    with _writing(engine) as connection:
        accounts.set_password(connection, person, hashed, None)
    return password


def rename(engine: Engine, person: str, name: str) -> None:
    with _writing(engine) as connection:
        accounts.rename(connection, person, checked_name(name))


def ban(engine: Engine, person: str) -> None:
    """They give up their seats, so that no table waits for them."""
    with _writing(engine) as connection:
        accounts.set_banned(connection, person, True)
        tournaments.change_all_of(connection, person, lambda one: entries.lose(one, person))
        table_ids = careers.table_ids(connection, person)
    for table_id in table_ids:
        with suppress(Damage):
            owner.change(engine, table_id, partial(belonging.shut_out, person=person))


def unban(engine: Engine, person: str) -> None:
    with _writing(engine) as connection:
        accounts.set_banned(connection, person, False)


def recompute_ratings(engine: Engine) -> int:
    with _writing(engine) as connection:
        return ladder.recompute(connection)


@contextmanager
def _writing(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except Refused as refusal:
        raise CannotRun(refusal.message()) from None
