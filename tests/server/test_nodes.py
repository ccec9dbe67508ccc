"""Several nodes on one PostgreSQL."""

from functools import partial

import pytest

import tablee
from tablee.server.store import owner, upkeep
from tablee.server.store.database import parse_url
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    at_once,
    first_tile,
    kinds,
    moves_in,
    record_after_closing,
    refusal,
    undo,
)
from tests.server.support import close_code, ok, pushed, running_server, until


@pytest.fixture
def nodes(start_server, postgres):
    database = postgres.new_database()
    return [start_server(database=database) for _ in range(2)]


def wait_on(nodes, seconds):
    for _ in range(seconds):
        for node in nodes:
            node.time += 1
        at_once(*(node.settle for node in nodes))


def test_a_player_may_change_node_at_every_request(nodes):
    here = nodes[0].seed(first_tile())
    there = here.through(nodes[1])

    with there.socket(1) as socket:
        pushed(socket)
        for step in (
            lambda: here.play(0, PLACE),
            lambda: undo(there, 0),
            lambda: there.play(0, PLACE),
            lambda: here.play(0, FOLLOWER),
        ):
            step()
            assert there.get(1) == here.get(1) == pushed(socket)
            assert there.log(0) == here.log(0)


def test_a_node_decides_on_what_is_stored_not_on_what_it_remembers(nodes):
    here = nodes[0].seed(first_tile())
    there = here.through(nodes[1])
    old = there.prompt(0)

    new = here.play(0, PLACE)["prompt"]
    assert ok(there.post("/moves", 0, prompt=new["id"], move=FOLLOWER))["view"]["scores"] == [4, 0]
    assert refusal(here.post("/moves", 0, prompt=new["id"], move="follower none"))[0] == 409
    assert refusal(there.post("/moves", 0, prompt=old["id"], move="place 0,1 90"))[0] == 409

    ok(here.post("/leave", 1))
    assert refusal(there.post("/return", 1)) == (401, "bad_token")


def test_six_seats_on_two_nodes_choose_in_the_same_instant(nodes):
    table = nodes[0].start_table("aztec", people=6)
    prompts = [table.prompt(seat)["id"] for seat in range(6)]
    posts = [
        partial(table.through(node).post, "/moves", seat, prompt=prompts[seat], move="take BB")
        for seat in range(6)
        for node in nodes
    ]

    assert [reply.status_code for reply in at_once(*posts)] == [200] * 12
    assert sorted(moves_in(record_after_closing(table))) == [(n, "take BB") for n in range(6)]


def test_a_timeout_and_the_bots_moves_are_stored_once(nodes):
    table = nodes[0].seed(first_tile(), move_seconds=5)

    wait_on(nodes, 7)

    assert kinds(table.log()).count("clock_ran_out") == 1
    assert [seat for seat, _ in moves_in(record_after_closing(table))] == [0, 0]


def test_a_change_made_while_a_node_was_not_listening_reaches_its_sockets(nodes, postgres):
    table = nodes[0].seed(first_tile())
    listeners = "FROM pg_stat_activity WHERE query = 'LISTEN tablee'"
    until(lambda: postgres.execute(f"SELECT 1 {listeners}") == 2)

    with table.through(nodes[1]).socket(1) as socket:
        pushed(socket)
        postgres.execute(f"SELECT pg_terminate_backend(pid) {listeners}")
        table.play(0, PLACE)

        assert pushed(socket) == table.get(1)


def test_play_goes_on_after_postgresql_crashes_with_every_confirmed_move(nodes, postgres):
    here = nodes[0].seed(first_tile())
    there = here.through(nodes[1])
    confirmed = here.play(0, PLACE)
    send = partial(here.post, "/moves", 0, prompt=confirmed["prompt"]["id"], move=FOLLOWER)

    with there.socket(1) as socket:
        pushed(socket)
        postgres.crash()
        try:
            assert refusal(send()) == (503, "store_unavailable")
            until(lambda: nodes[0].http.get("healthz").status_code == 503)
        finally:
            postgres.start()

        assert there.get(0)["version"] == confirmed["version"]
        until(lambda: send().status_code == 200)
        assert pushed(socket)["view"]["scores"] == [4, 0]
    assert moves_in(record_after_closing(here)) == [(0, PLACE), (0, FOLLOWER)]


def test_another_node_plays_the_bots_of_a_node_that_was_killed(start_server, postgres, tmp_path):
    database = postgres.new_database()
    with running_server(tmp_path, bot_pace=0.5, database=database) as doomed:
        table = doomed.seed(first_tile(), bots={1: "easy"})
        table.play(0, PLACE)
        table.play(0, FOLLOWER)
        doomed.kill()

    survivor = start_server(database=database)
    survivor.restart(down_for=doomed.wall() - survivor.time)
    survivor.wait(10)

    table = table.through(survivor)
    assert table.prompt(0)
    assert [seat for seat, _ in moves_in(record_after_closing(table))] == [0, 0, 1, 1]


def test_a_table_that_the_owner_closes_or_deletes_is_pushed_too(start_server, database):
    table = start_server(database=database).seed(first_tile())

    with table.socket(0) as socket, upkeep.opened(parse_url(database)) as engine:
        pushed(socket)
        owner.close_table(engine, table.id)
        assert pushed(socket)["closed"]
        assert not tablee.load(table.send("GET", "/record").text).over

        owner.delete_table(engine, table.id)
        assert close_code(socket) == 4404
    assert refusal(table.send("GET", "")) == (404, "no_such_table")
    assert ok(table.server.http.get("healthz"))
