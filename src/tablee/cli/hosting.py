"""What the hosting commands share: a flag and an environment variable for each setting."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import Field, fields
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tablee.cli.output import fail
from tablee.server.errors import CannotRun
from tablee.server.settings import Settings

if TYPE_CHECKING:
    from sqlalchemy import Engine

Command = Callable[..., None]

STORAGE = ("data", "database")


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Replaces a command's first parameter, `settings`, by flags: those named, or else all."""
    chosen = [field for field in fields(Settings) if not names or field.name in names]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            settings = Settings(**{field.name: given.pop(field.name) for field in chosen})
            try:
                command(settings, **given)
            except CannotRun as cause:
                fail(str(cause))

        _, *own = signature(command).parameters.values()
        parameters = [*own, *map(_flag, chosen)]
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def stored_in(settings: Settings) -> "AbstractContextManager[Engine]":
    from tablee.server.store import upkeep
    from tablee.server.store.database import url_of

    return upkeep.opened(url_of(settings))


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
