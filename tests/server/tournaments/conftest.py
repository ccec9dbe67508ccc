import pytest

from tests.server.people import member


@pytest.fixture(scope="session")
def organiser(server):
    return member(server, "The organiser")
