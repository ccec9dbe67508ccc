"""People's names and passwords."""

from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from tablee.server.errors import Refused
from tablee.server.people.model import Device
from tablee.server.store import sign_ins
from tablee.server.store.rows import insert_once
from tablee.server.store.schema import channels, people, receipts, seats
from tablee.server.table.model import Person
from tablee.server.table.secrets import well_formed
from tablee.server.table.text import is_name, plain_name


def add_guest(
    connection: Connection,
    guest: Person,
    device: Device,
    admission: str | None,
    receipt: tuple[str, str] | None,
) -> bool:
    """False if a request with the same receipt came first."""
    if receipt is not None:
        kept = {"id": receipt[0], "table_id": guest.id, "reply": receipt[1]}
        if not insert_once(connection, receipts, kept):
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
    query = select(people.c.id, people.c.password).filter_by(member_name=plain_name(name))
    row = connection.execute(query).first() if is_name(name) else None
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
