"""People's names and passwords."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from tablee.server.errors import Refused
from tablee.server.people.model import Device
from tablee.server.store import sign_ins, tournaments
from tablee.server.store.rows import keep_receipt
from tablee.server.store.schema import channels, devices, participants, people, receipts, seats
from tablee.server.table.model import Person
from tablee.server.table.secrets import well_formed
from tablee.server.table.text import is_name, plain_name
from tablee.server.tournaments import entries

# Few, since moves wait for the same writer.
_ERASED_AT_ONCE = 50


def add_guest(
    connection: Connection,
    guest: Person,
    device: Device,
    admission: str | None,
    receipt: tuple[str, str] | None,
) -> bool:
    """False if a request with the same receipt came first."""
    if not keep_receipt(connection, receipt, guest.id):
        return False
    row = {"id": guest.id, "name": guest.name, "admission": admission, "made_at": device.seen_at}
    connection.execute(insert(people).values(banned=False), row)
    sign_ins.add_device(connection, guest.id, device)
    return True


def person(connection: Connection, person_id: str) -> Person:
    row = _row(connection, person_id)
    return Person(row.id, row.name, row.member_name is not None)


def member_named(connection: Connection, name: str) -> tuple[str, str] | tuple[None, None]:
    """Their id, and the hash of their password."""
    if not is_name(name):  # First, since a long text takes seconds to make plain.
        return None, None
    query = select(people.c.id, people.c.password).filter_by(member_name=plain_name(name.strip()))
    row = connection.execute(query).first()
    return (None, None) if row is None else (row.id, row.password)


def password_of(connection: Connection, person_id: str) -> str | None:
    stored: str | None = _row(connection, person_id).password
    return stored


def set_password(connection: Connection, person_id: str, hashed: str, keep: str | None) -> None:
    """Makes a guest a member. A member's other devices than `keep` are signed out."""
    row = _row(connection, person_id)
    _update(connection, person_id, password=hashed, member_name=plain_name(row.name))
    sign_ins.drop_codes(connection, person_id)
    if row.password is not None:
        sign_ins.sign_out_all(connection, person_id, keep)


def rename(connection: Connection, person_id: str, name: str) -> None:
    reserved = plain_name(name) if person(connection, person_id).member else None
    _update(connection, person_id, name=name, member_name=reserved)
    renamed = partial(entries.rename, person=person_id, name=name)
    tournaments.change_all_of(connection, person_id, renamed)


def admit(connection: Connection, person_id: str, admission: str) -> None:
    _update(connection, person_id, admission=admission)


def set_banned(connection: Connection, person_id: str, banned: bool) -> None:
    _update(connection, person_id, banned=banned)
    if banned:
        sign_ins.sign_out_all(connection, person_id)
        connection.execute(delete(channels).filter_by(person_id=person_id))


def erase(connection: Connection, person_id: str) -> None:
    sign_ins.sign_out_all(connection, person_id)
    for belongings in (channels, seats):
        connection.execute(delete(belongings).filter_by(person_id=person_id))
    connection.execute(delete(receipts).filter_by(table_id=person_id))
    connection.execute(delete(people).filter_by(id=person_id))


def idle_guests(connection: Connection, since: float) -> Sequence[str]:
    """Some of those who have no table and no tournament, and have not been seen since then."""
    ties = (
        exists().where(devices.c.person_id == people.c.id, devices.c.seen_at >= since),
        exists().where(seats.c.person_id == people.c.id),
        exists().where(participants.c.person == people.c.id),
    )
    guests = select(people.c.id).where(people.c.member_name.is_(None), people.c.made_at < since)
    return connection.scalars(guests.where(~or_(*ties)).limit(_ERASED_AT_ONCE)).all()


def erase_idle_guests(connection: Connection, since: float) -> None:
    for guest in idle_guests(connection, since):
        erase(connection, guest)


def _row(connection: Connection, person_id: str) -> Row[*tuple[Any, ...]]:
    query = select(people).filter_by(id=person_id)
    if not well_formed(person_id) or (row := connection.execute(query).first()) is None:
        raise Refused("no_such_person")
    return row


def _update(connection: Connection, person_id: str, **values: object) -> None:
    try:
        connection.execute(update(people).filter_by(id=person_id).values(values))
    except IntegrityError:
        raise Refused("name_taken") from None
