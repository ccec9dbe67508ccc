from contextlib import ExitStack
from itertools import count

import pytest

from tablee.server.process import serving
from tests.server.local import LocalServer
from tests.server.postgres import Postgres


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave its settings, clock and database alone."""
    server = LocalServer(tmp_path_factory.mktemp("server"), review_seconds=1).start()
    yield server
    server.stop()


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own, with these settings."""
    numbers = count()
    with ExitStack() as stack:

        def start(**settings):
            server = LocalServer(tmp_path / f"server-{next(numbers)}", **settings).start()
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def leave_the_tests_logging_alone(monkeypatch):
    monkeypatch.setattr(serving, "start_logging", lambda _: None)
