import pytest

from tests.browser.support import open_seat


@pytest.fixture
def sit(server):
    """Seeds a table from a game, and opens it at a seat."""

    def sit_at(page, game, seat=0):
        table = server.seed(game.record())
        open_seat(page, table, seat)
        return table

    return sit_at
