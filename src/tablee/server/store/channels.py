"""People's channels for alerts."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from tablee.server.errors import Refused
from tablee.server.people.channels import Channel
from tablee.server.people.model import Visitor
from tablee.server.store.rows import put
from tablee.server.store.schema import channels
from tablee.server.wire.terms import ChannelState

_CHANNELS_EACH = 5
_COLUMNS = [channels.c[name] for name in Channel._fields]
_IS_PUSH = channels.c.service == "push"


def of_people(connection: Connection, people: Sequence[str]) -> list[Channel]:
    query = select(*_COLUMNS).where(channels.c.person_id.in_(people))
    return [
        Channel(*row) for row in connection.execute(query.order_by(channels.c.service, "label"))
    ]


def add(connection: Connection, person: str, channel: Channel, code: str | None) -> None:
    """It replaces one with the same address."""
    theirs = (channels.c.person_id == person) & ~_IS_PUSH
    connection.execute(delete(channels).where(theirs, channels.c.address == channel.address))
    if len(connection.scalars(select(channels.c.id).where(theirs)).all()) >= _CHANNELS_EACH:
        raise Refused("channels_full", most=_CHANNELS_EACH)
    connection.execute(insert(channels), {"person_id": person, "code": code, **channel._asdict()})


def remove(connection: Connection, person: str, channel_id: str) -> None:
    connection.execute(delete(channels).filter_by(person_id=person, id=channel_id))


def confirm(connection: Connection, channel_id: str, code: str) -> None:
    waiting = update(channels).filter_by(id=channel_id, code=code)
    if connection.execute(waiting.values(state="ready")).rowcount == 0:
        raise Refused("bad_confirmation")


def set_state(connection: Connection, channel_id: str, state: ChannelState) -> None:
    connection.execute(update(channels).filter_by(id=channel_id).values(state=state))


def forget(connection: Connection, channel_id: str) -> None:
    connection.execute(delete(channels).filter_by(id=channel_id))


def set_push(connection: Connection, visitor: Visitor, channel: Channel | None) -> bool:
    """A device has one subscription, and a browser alerts whoever last signed in on it.

    Returns whether the device has one that it did not have.
    """
    person, device = visitor.person.id, visitor.device
    former = delete(channels).filter_by(person_id=person, device=device)
    had = connection.scalars(former.returning(channels.c.id)).all()
    if channel is None:
        return False
    put(connection, channels, {"person_id": person, "device": device, **channel._asdict()})
    return channel.id not in had
