"""The checks of this machine: the engines, the data folder, the database and the helpers."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablee.server.errors import CannotRun
from tablee.server.process.caddy import Caddy
from tablee.server.process.doctor.findings import Fault, Finding
from tablee.server.process.tunnel import Tunnel
from tablee.server.settings import Settings
from tablee.server.store import copies, files, owner, upkeep
from tablee.server.store.database import url_of
from tablee.server.store.urls import describe, path_of

_FEWEST_MEGABYTES = 10


def engines(compiled: bool) -> Finding:
    if compiled:
        return Finding("ok", "Engines", "compiled.")
    cure = "Install a C compiler, then Tablée again, to have them compiled."
    return Finding("note", "Engines", f"plain Python, so bots are slower and weaker. {cure}")


def storage(settings: Settings) -> Iterator[Finding]:
    url = url_of(settings)
    file = path_of(url)
    if file is not None:
        yield _folder(file.absolute().parent)
        if not file.exists():
            yield Finding("note", "Database", f"there is none at {file} yet. Is --data right?")
            return
    try:
        with upkeep.opened(url) as engine, engine.connect() as connection:
            if file is not None:
                files.check_length(connection)
                files.check_pages(connection)
    except CannotRun as cause:
        raise Fault("Database", str(cause)) from None
    yield Finding("ok", "Database", f"{describe(url)} can be read.")
    if file is not None:
        yield _snapshots(file)


def helpers(settings: Settings) -> Iterator[Finding]:
    for wanted, helper in ((settings.tunnel, Tunnel), (settings.domain, Caddy)):
        if wanted:
            try:
                yield Finding("ok", "Helper", f"{helper.find()} is installed.")
            except CannotRun as cause:
                yield Finding("FAULT", "Helper", str(cause))


def last_served(settings: Settings) -> str | None:
    with suppress(CannotRun), upkeep.opened(url_of(settings)) as engine:
        return owner.served_at(engine)
    return None


def _folder(folder: Path) -> Finding:
    try:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        tempfile.TemporaryFile(dir=nearest).close()
        free = shutil.disk_usage(nearest).free // 2**20
    except OSError as error:
        text = f"{folder} cannot be written: {error.strerror}. Choose another with --data."
        raise Fault("Data folder", text) from None
    if free < _FEWEST_MEGABYTES:
        raise Fault("Data folder", f"the disk of {folder} is full. Free some space.")
    return Finding("ok", "Data folder", f"{folder} can be written, and has {free:,} MB free.")


def _snapshots(file: Path) -> Finding:
    try:
        copies.check_room(file, file.parent)
    except CannotRun as cause:
        return Finding("FAULT", "Snapshots", f"{cause}.")
    if kept := copies.snapshots_of(file):
        return Finding("ok", "Snapshots", f"the latest is {kept[-1]}.")
    return Finding("note", "Snapshots", "none yet. The server takes one once something changes.")
