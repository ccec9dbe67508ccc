"""Who has won. Whoever gave up ranks last, however well the bot then played for them."""

from datetime import UTC, datetime

from tablee.server.table.model import Result, Sheet, Table
from tablee.server.wire.terms import Ending


def settle(sheet: Sheet, reason: Ending, by_play: list[int], wall: float) -> None:
    """`by_play` has the places that the game itself gives."""
    ranks = [
        (player.left, -player.left_at if player.left else place)
        for player, place in zip(sheet.players, by_play, strict=True)
    ]
    places = tuple(1 + sum(other < rank for other in ranks) for rank in ranks)
    sheet.result = Result(reason, places, date_of(wall))
    sheet.winners = tuple(
        seat for seat, player in enumerate(sheet.players) if places[seat] == 1 and not player.left
    )


def result_of(table: Table) -> Result | None:
    """Release 0.1.0 stored the winners alone."""
    sheet = table.sheet
    if sheet.result is not None or sheet.status != "over" or sheet.closed:
        return sheet.result
    places = () if table.state is None else tuple(table.state.places())
    return Result("played", places, date_of(sheet.changed_at))


def date_of(wall: float) -> str:
    return datetime.fromtimestamp(wall, UTC).date().isoformat()
