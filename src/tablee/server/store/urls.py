"""Database URLs, read and named so that no part of a password ever shows."""

import re
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url

_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+\w+)?://")
# Both a password and a parameter may hold "?" and "@". Only the latter starts with such a name.
_PARAMETERS = re.compile(
    r"\?(?=[^@]*$|(?:host|hostaddr|port|dbname|user|password|passfile|service|options|ssl[a-z_]+"
    r"|application_name|channel_binding|connect_timeout|target_session_attrs)=)|$"
)


def path_of(url: URL) -> Path | None:
    """The file of a SQLite database."""
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    if path := path_of(url):
        return str(path.absolute())
    host = url.host or url.query.get("host", "this host")
    port = f", port {url.port}" if url.port else ""
    return f"PostgreSQL database {url.database} on {host}{port}"


def postgres_url(address: str) -> URL | None:
    """None for another kind of URL. Raises ValueError.

    The password ends at the last "@": ending it at the first would print its rest as the host.
    """
    scheme = _POSTGRES.match(address)
    if scheme is None:
        return None
    address = address[scheme.end() :]
    found = _PARAMETERS.search(address)
    assert found is not None
    credentials, _, place = address[: found.start()].rpartition("@")
    user, _, password = credentials.partition(":")
    parameters = address[found.start() :].replace("@", "%40")
    url = make_url(f"postgresql+psycopg://{place}{parameters}")
    return url.set(username=unquote(user) or None, password=unquote(password) or None)
