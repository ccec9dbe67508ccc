"""The devices on which people are signed in, and the codes that add one."""

from collections.abc import Collection
from itertools import islice

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, update

from tablee.server.errors import Refused
from tablee.server.people.model import Device, Visitor
from tablee.server.store.rows import keep_receipt
from tablee.server.store.schema import channels, codes, devices, people, site
from tablee.server.table.model import Person

_DEVICES_EACH = 100
_CODES_EACH = 20
_DIGESTS_PER_QUERY = 500

# Built once, since every request of a page runs it.
_VISITOR = (
    select(people, devices.c.seen_at)
    .join(devices, devices.c.person_id == people.c.id)
    .where(devices.c.digest == bindparam("digest"), ~people.c.banned)
)


def visitor(connection: Connection, digest: str) -> Visitor | None:
    row = connection.execute(_VISITOR, {"digest": digest}).first()
    if row is None:
        return None
    person = Person(row.id, row.name, row.member_name is not None)
    return Visitor(person, digest, row.seen_at, row.admission)


def add_device(connection: Connection, person: str, device: Device) -> None:
    if connection.scalar(select(people.c.banned).filter_by(id=person)):
        raise Refused("banned")
    for unused, _ in devices_of(connection, person)[_DEVICES_EACH - 1 :]:
        sign_out(connection, unused.digest)
    connection.execute(insert(devices), {"person_id": person, **device._asdict()})


def devices_of(connection: Connection, person: str) -> list[tuple[Device, bool]]:
    """The latest first, each with whether it is alerted."""
    alerted = exists().where(channels.c.person_id == person, channels.c.device == devices.c.digest)
    query = select(devices.c.digest, devices.c.label, devices.c.seen_at, alerted)
    rows = connection.execute(
        query.where(devices.c.person_id == person).order_by(devices.c.seen_at.desc())
    )
    return [(Device(digest, label, seen_at), alerts) for digest, label, seen_at, alerts in rows]


def note_seen(connection: Connection, digest: str, wall: float) -> None:
    connection.execute(update(devices).filter_by(digest=digest).values(seen_at=wall))


def sign_out(connection: Connection, digest: str) -> None:
    _sign_out(connection, devices.c.digest == digest)


def sign_out_other(connection: Connection, person: str, digest: str) -> None:
    """With the codes, which that device may have made."""
    sign_out(connection, digest)
    drop_codes(connection, person)


def sign_out_all(connection: Connection, person: str, keep: str | None = None) -> None:
    _sign_out(connection, (devices.c.person_id == person) & (devices.c.digest != keep))
    drop_codes(connection, person)


def revocations(connection: Connection) -> int:
    return int(connection.execute(select(site.c.revocations)).scalar_one())


def signed_out(connection: Connection, digests: Collection[str]) -> set[str]:
    gone, waiting = set(digests), iter(digests)
    while some := list(islice(waiting, _DIGESTS_PER_QUERY)):
        gone -= set(connection.scalars(select(devices.c.digest).where(devices.c.digest.in_(some))))
    return gone


def add_code(
    connection: Connection,
    person: str,
    digest: str,
    wall: float,
    expires_at: float | None,
    receipt: tuple[str, str] | None,
) -> bool:
    """False if a request with the same receipt came first."""
    if not keep_receipt(connection, receipt, person):
        return False
    # A short code never pushes out a lasting one, which someone may have written down.
    alike = codes.c.expires_at.is_(None) if expires_at is None else codes.c.expires_at.is_not(None)
    theirs = select(codes.c.digest).where(codes.c.person_id == person, alike)
    oldest = connection.scalars(theirs.order_by(codes.c.made_at.desc())).all()[_CODES_EACH - 1 :]
    connection.execute(delete(codes).where(codes.c.digest.in_(oldest)))
    row = {"digest": digest, "person_id": person, "made_at": wall, "expires_at": expires_at}
    connection.execute(insert(codes), row)
    return True


def use_code(connection: Connection, digest: str, device: Device) -> str:
    """Signs the device in, and returns as whom."""
    spent = delete(codes).where(codes.c.digest == digest, codes.c.expires_at > device.seen_at)
    lasting = select(codes.c.person_id).filter_by(digest=digest, expires_at=None)
    person = connection.scalar(spent.returning(codes.c.person_id)) or connection.scalar(lasting)
    if person is None:
        raise Refused("bad_code")
    add_device(connection, person, device)
    return str(person)


def drop_codes(connection: Connection, person: str) -> None:
    connection.execute(delete(codes).filter_by(person_id=person))


def _sign_out(connection: Connection, which: ColumnElement[bool]) -> None:
    connection.execute(
        delete(channels).where(channels.c.device.in_(select(devices.c.digest).where(which)))
    )
    connection.execute(delete(devices).where(which))
    connection.execute(update(site).values(revocations=site.c.revocations + 1))
