"""What the hosting commands share: a flag and an environment variable for each setting."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import Field, fields, replace
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tablee.cli.output import console, fail
from tablee.server.errors import CannotRun
from tablee.server.settings import PUBLIC_LIMITS, Settings

if TYPE_CHECKING:
    from sqlalchemy import Engine

Command = Callable[..., None]

STORAGE = ("data", "database")


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Replaces a command's first parameter, `settings`, by flags: those named, or else all."""
    chosen = [field for field in fields(Settings) if not names or field.name in names]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(context: typer.Context, **given: Any) -> None:
            settings = Settings(**{field.name: given.pop(field.name) for field in chosen})
            settings = _with_public_limits(_with_one_store(settings, context), context)
            try:
                command(settings, **given)
            except CannotRun as cause:
                fail(str(cause))

        _, *own = signature(command).parameters.values()
        context = Parameter("context", Parameter.POSITIONAL_OR_KEYWORD, annotation=typer.Context)
        parameters = [context, *own, *map(_flag, chosen)]
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def stored_in(settings: Settings) -> "AbstractContextManager[Engine]":
    from tablee.server.store import upkeep
    from tablee.server.store.database import url_of

    return upkeep.opened(url_of(settings))


def _with_one_store(settings: Settings, context: typer.Context) -> Settings:
    """A flag wins over a variable, and otherwise a database over a folder."""
    if settings.data is None or settings.database is None:
        return settings
    data, database = (
        f"--{name}" if source and source.name == "COMMANDLINE" else f"TABLEE_{name.upper()}"
        for name in STORAGE
        for source in [context.get_parameter_source(name)]
    )
    if (data, database) == ("--data", "TABLEE_DATABASE"):
        console(stderr=True).out(f"Using {data}, and not {database}.")
        return replace(settings, database=None)
    if data == "--data":
        console(stderr=True).out(f"Using {database}, and not {data}.")
    return settings


def _with_public_limits(settings: Settings, context: typer.Context) -> Settings:
    unset: dict[str, Any] = {
        name: limit
        for name, limit in PUBLIC_LIMITS.items()
        if (source := context.get_parameter_source(name)) and source.name == "DEFAULT"
    }
    return replace(settings, **unset) if settings.public else settings


def _flag(setting: Field[Any]) -> Parameter:
    option = typer.Option(
        f"--{setting.name.replace('_', '-')}",
        envvar=f"TABLEE_{setting.name.upper()}",
        show_envvar=False,
        **setting.metadata,
    )
    annotation = Annotated[setting.type, option]  # type: ignore[name-defined]
    return Parameter(
        setting.name, Parameter.KEYWORD_ONLY, default=setting.default, annotation=annotation
    )
