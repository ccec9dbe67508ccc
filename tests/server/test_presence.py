import pytest

from tests.server.scenes import PLACE, finish_turn, first_tile, kinds, refusal
from tests.server.support import ok, until

MARKUP = "</script><b>Zoé"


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


def test_a_new_link_revokes_the_old_one_and_all_are_told(server):
    table = server.seed(first_tile())

    table.tokens.append(ok(table.post("/seats/1/token", 0))["token"])

    assert table.get(2)["seat"] == 1
    assert refusal(table.send("GET", "", 1)) == (401, "bad_token")
    assert table.log()[-1] == {"type": "link_replaced", "seat": 1}


def test_in_the_waiting_room_they_are_told_in_the_chat(server):
    table = server.open_table()
    table.join("Max")

    ok(table.post("/seats/1/token", 0))

    assert [(said["name"], said["phrase"]) for said in table.get()["chat"]] == [
        ("Max", "link_replaced")
    ]


def test_a_closed_table_takes_no_more_moves(server):
    table = server.seed(first_tile())
    prompt = table.prompt(0)["id"]

    closed = ok(table.post("/close", 0))

    assert (closed["status"], closed["closed"], closed["prompt"]) == ("over", True, None)
    assert refusal(table.post("/moves", 0, prompt=prompt, move=PLACE)) == (409, "stale_prompt")


def test_seats_chat_spectators_read_and_markup_stays_as_typed(server):
    table = server.open_table(name=MARKUP)

    ok(table.post("/chat", 0, text=f"{MARKUP} '; DROP TABLE tables; {{ $x }}", phrase="hello"), 201)

    (said,) = table.get()["chat"]
    assert (said["name"], said["phrase"]) == (MARKUP, "hello")
    assert said["text"] == f"{MARKUP} '; DROP TABLE tables; {{ $x }}"
    assert refusal(table.post("/chat", None, text="Hello")) == (401, "token_needed")


def test_join_and_start_work_in_the_chat(server):
    table = server.open_table()

    assert refusal(table.post("/chat", text="/join", name="Max")) == (403, "bad_invite")
    joined = ok(table.post("/chat", text="/join", invite=table.invite, name="Max"), 201)
    table.tokens.append(joined["token"])
    assert refusal(table.post("/chat", 1, text="/start")) == (403, "host_only")
    ok(table.post("/chat", 0, text=" /Start "), 201)

    assert (table.get(1)["seat"], table.get()["chat"]) == (1, [])


@pytest.mark.parametrize("text", ["", "  \n", "x" * 501, "a\x00b", "\x1b[2J"])
def test_a_blank_overlong_or_unprintable_message_is_refused(server, text):
    assert refusal(server.open_table().post("/chat", 0, text=text)) == (422, "bad_message")


def test_the_chat_keeps_its_latest_messages(start_server):
    table = start_server(chats_per_minute=100).open_table()

    for number in range(45):
        ok(table.post("/chat", 0, text=str(number)), 201)

    assert [said["text"] for said in table.get()["chat"]] == [str(n) for n in range(5, 45)]
