"""`tablee people`."""

from datetime import datetime
from typing import Annotated

import typer

from tablee.cli.hosting import STORAGE, stored_in, with_settings
from tablee.cli.output import console
from tablee.core.errors import quote
from tablee.server.settings import Settings

people = typer.Typer(
    help="List, rename or ban people; reset a password. Example: tablee people list"
)

Who = Annotated[str, typer.Argument(metavar="WHO", help="A name, or how an id starts.")]


@people.command("list")
@with_settings(*STORAGE)
def list_people(settings: Settings) -> None:
    """Print a line a person, the latest last: id, guest or member, last visit and name.

    Example: tablee people list
    """
    from tablee.server.store import owner_people

    with stored_in(settings) as engine:
        entries = owner_people.everyone(engine)
    out = console()
    for entry in entries:
        kind = "banned" if entry.banned else "member" if entry.member else "guest"
        seen = datetime.fromtimestamp(entry.seen_at).strftime("%Y-%m-%d %H:%M")
        out.out(f"{entry.id}  {kind:6}  {seen}  {quote(entry.name)}")


@people.command()
@with_settings(*STORAGE)
def reset(settings: Settings, who: Who) -> None:
    """Print a new password for someone who has lost theirs. A guest becomes a member.

    Example: tablee people reset Max
    """
    from tablee.server.store import owner_people

    with stored_in(settings) as engine:
        person = owner_people.find(engine, who)
        password = owner_people.reset_password(engine, person.id)
    typer.echo(f"For {quote(person.name)} alone, to sign in with and then change:", err=True)
    console().out(password)


@people.command()
@with_settings(*STORAGE)
def rename(
    settings: Settings, who: Who, name: Annotated[str, typer.Argument(help="The new name.")]
) -> None:
    """Rename someone. Tables keep the name under which they sat.

    Example: tablee people rename Max Maxime
    """
    from tablee.server.store import owner_people

    with stored_in(settings) as engine:
        person = owner_people.find(engine, who)
        owner_people.rename(engine, person.id, name)
    console().out(f"{quote(person.name)} is now {quote(name.strip())}.")


@people.command()
@with_settings(*STORAGE)
def ban(settings: Settings, who: Who) -> None:
    """Sign someone out everywhere, and keep them out. They resign their games under way.

    Example: tablee people ban Max
    """
    from tablee.server.store import owner_people

    with stored_in(settings) as engine:
        person = owner_people.find(engine, who)
        owner_people.ban(engine, person.id)
    console().out(f"Banned {quote(person.name)}.")


@people.command()
@with_settings(*STORAGE)
def unban(settings: Settings, who: Who) -> None:
    """Let someone sign in again.

    Example: tablee people unban Max
    """
    from tablee.server.store import owner_people

    with stored_in(settings) as engine:
        person = owner_people.find(engine, who)
        owner_people.unban(engine, person.id)
    console().out(f"{quote(person.name)} is no longer banned.")


@people.command()
@with_settings(*STORAGE)
def recompute(settings: Settings) -> None:
    """Work every rating out again from the results, as after deleting a rated table.

    Example: tablee people recompute
    """
    from tablee.server.store import owner_people

    with stored_in(settings) as engine:
        games = owner_people.recompute_ratings(engine)
    console().out(f"Games rated: {games}.")
