import pytest

from tests.server.tournaments.club import Someone


@pytest.fixture(scope="session")
def organiser(server):
    return Someone(server, "Zoé", member=True)
