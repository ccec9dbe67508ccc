from tests.server.scenes import PLACE, finish_turn, first_tile, kinds, refusal
from tests.server.support import ok, until


def test_a_bot_plays_for_one_who_leaves_and_the_next_person_is_host(server):
    table = server.seed(first_tile(3), bots={1: "easy"})

    left = ok(table.post("/leave", 0))

    assert (left["you"], left["seats"][0]["left"], left["seats"][2]["host"]) == (None, True, True)
    assert refusal(table.send("GET", "", 0)) == (401, "bad_token")
    assert table.prompt(2)
    assert {"seat_left", "host_changed"} <= set(kinds(table.log()))


def test_bots_finish_a_game_that_everyone_left(server):
    table = server.start_table("aztec", people=3)

    for who in range(3):
        ok(table.post("/leave", who))

    until(lambda: table.get()["status"] == "over")
    assert table.get()["view"]["winners"]


def test_leaving_a_waiting_room_frees_the_seat_and_the_last_to_go_closes_it(server):
    table = server.open_table()
    table.join("Max")

    seats = ok(table.post("/leave", 0))["seats"]
    assert [(player["name"], player["host"]) for player in seats] == [("Max", True)]

    assert ok(table.post("/leave", 1))["closed"]
    assert refusal(table.post("/seats", invite=table.invite, name="Tom")) == (409, "already_over")
    assert refusal(table.send("GET", "/record")) == (409, "not_started")


def test_the_host_hands_an_absent_players_seat_to_a_bot_until_they_return(server):
    table = server.seed(first_tile())
    finish_turn(table, 0)

    ok(table.post("/seats/1/stand-in", 0))
    table.prompt(0)
    ok(table.post("/return", 1))
    finish_turn(table, 0)
    server.settle()

    assert table.get(1)["prompt"]
    assert [kind for kind in kinds(table.log()) if "stand_in" in kind] == [
        "stand_in_started",
        "stand_in_ended",
    ]


def test_a_move_also_takes_the_seat_back_from_a_stand_in(start_server):
    table = start_server(bot_pace=60).seed(first_tile())
    ok(table.post("/seats/0/stand-in", 0))

    assert not table.play(0, PLACE)["seats"][0]["stand_in"]


def test_after_ten_minutes_anyone_can_call_a_stand_in_even_for_the_host(start_server):
    server = start_server()
    table = server.seed(first_tile(3))

    server.wait(599)
    assert refusal(table.post("/seats/0/stand-in", 2)) == (403, "host_only")
    server.wait(1)
    assert table.get()["seats"][0]["absent_at"] == server.time
    assert refusal(table.post("/seats/1/stand-in", 2)) == (403, "host_only")
    ok(table.post("/seats/0/stand-in", 2))

    assert table.prompt(1)
    assert table.get()["seats"][1]["host"]


def test_a_closed_table_takes_no_more_moves(server):
    table = server.seed(first_tile())
    prompt = table.prompt(0)["id"]

    closed = ok(table.post("/close", 0))

    assert (closed["status"], closed["closed"], closed["prompt"]) == ("over", True, None)
    assert refusal(table.post("/moves", 0, prompt=prompt, move=PLACE)) == (409, "stale_prompt")
