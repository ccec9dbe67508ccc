"""Records to seed tables with, and short ways to say what a test expects."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import tablee
from tablee.core.game import steps_of
from tests.games.support import positions
from tests.server.support import PATIENCE, Seats, ok

# With tile E in hand, this closes the start tile's city, where a follower scores 4.
PLACE = "place 0,-1 180"
FOLLOWER = "follower city S"


def first_tile(players=2):
    """Carcassonne, where seat 0 has drawn tile E."""
    game = tablee.new("carcassonne", players, chance="manual")
    game.play(tablee.CHANCE, "draw E")
    return game.record()


def finished(name, players=3, seed=1):
    game = tablee.new(name, players, seed=seed)
    game.playout(seed)
    return game


def reaching(name, wanted, players=3, options=None):
    """The first position of seeded random games for which `wanted(game)` is true."""
    for seed in range(20):
        for game in positions(name, players, options, seed):
            if not game.over and wanted(game):
                return game
    raise AssertionError("no game reached that position")


def offering(move):
    return lambda game: move in map(str, game.moves(game.to_act[0]))


def moves_in(record):
    """The seats' moves, without the draws."""
    steps = steps_of(tablee.load(record, chance="manual"))
    return [(seat, str(move)) for seat, move in steps if seat != tablee.CHANCE]


def finish_turn(table, seat):
    while table.play(seat)["prompt"]:
        pass


def refusal(response):
    """The status and the code of an error, which always has words too."""
    assert response.status_code >= 400, response.text
    assert response.json()["message"]
    return response.status_code, response.json()["error"]


def kinds(events):
    return [event["type"] for event in events]


def undo(table, who):
    return table.post("/undo", who, version=table.get(who)["version"])


def record_after_closing(table):
    ok(table.post("/close", 0))
    return table.send("GET", "/record").text


def at_once(*calls):
    """Makes the calls in the same instant, and returns what each returned."""
    barrier = Barrier(len(calls), timeout=PATIENCE)

    def make(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(make, calls))


def unmarked(log):
    """A seat's log at a table, as the library gives it: the library plays no move for a seat."""
    events = (event for event in log if event["type"] != "forced_move")
    return [{name: fact for name, fact in event.items() if name != "forced"} for event in events]


def opened(server, record):
    return Seats(server, ok(server.http.post("api/records", content=record), 201)["id"], None, [])
