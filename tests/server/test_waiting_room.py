import pytest

from tablee.games import NAMES
from tests.server.scenes import at_once, finished, refusal
from tests.server.support import Seats, ok


def names(table):
    return [player["name"] for player in table.get()["seats"]]


def test_whoever_makes_a_table_sits_there_as_host_with_no_seat_or_view_yet(server):
    table = server.open_table(players=3, options={"farmers": False})

    seen = table.get(0)

    assert (seen["status"], seen["seat"], seen["view"], seen["prompt"]) == (
        "open",
        None,
        None,
        None,
    )
    assert [(player["name"], player["host"]) for player in seen["seats"]] == [("Zoé", True)]
    assert seen["options"]["farmers"] is False
    assert seen["invite"] == table.invite


def test_the_id_lets_you_watch_but_not_sit(server):
    table = server.open_table()

    assert table.invite not in table.send("GET", "").text
    for wrong in (table.id, "", "é" * 200):
        assert refusal(table.post("/seats", invite=wrong, name="Max")) == (403, "bad_invite")
    assert refusal(table.post("/seats", name="Max")) == (403, "bad_invite")


def test_opening_an_invite_takes_no_seat(server):
    table = server.open_table()
    before = table.get()

    for path in ("", "/seats", "/start"):
        table.send("GET", f"{path}?invite={table.invite}&name=Max")

    assert table.get() == before


def test_of_two_who_ask_for_the_last_seat_one_gets_it(server):
    table = server.open_table()

    replies = at_once(*[lambda: table.post("/seats", invite=table.invite, name="Max")] * 2)

    assert sorted(reply.status_code for reply in replies) == [201, 409]
    assert names(table) == ["Zoé", "Max"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/seats", {"bot": "easy"}),
        ("POST", "/start", None),
        ("PATCH", "", {"players": 4}),
        ("PATCH", "/seats/0", {"name": "Nobody"}),
        ("DELETE", "/seats/0", None),
        ("POST", "/seats/0/stand-in", None),
        ("POST", "/close", None),
    ],
)
def test_only_the_host_has_the_hosts_powers(server, method, path, body):
    table = server.open_table(players=3)
    table.join("Max")
    before = table.get()

    assert refusal(table.send(method, path, 1, body)) == (403, "host_only")
    assert refusal(table.send(method, path, None, body)) == (401, "token_needed")
    assert table.get() == before


def test_a_game_starts_once_and_only_with_every_seat_taken(server):
    table = server.open_table()
    assert refusal(table.post("/start", 0)) == (409, "seats_empty")
    table.join("Max")

    started = ok(table.post("/start", 0))

    assert (started["status"], started["seat"]) == ("playing", 0)
    assert refusal(table.post("/start", 0)) == (409, "already_started")
    assert refusal(table.send("PATCH", "", 0, {"players": 3})) == (409, "already_started")


def test_seats_are_shuffled_and_tables_do_not_all_draw_alike(server):
    tables = [server.start_table("aztec", people=6, shuffle=None) for _ in range(10)]

    assert len({tuple(names(table)) for table in tables}) > 1
    assert len({str(table.get()["view"]) for table in tables}) > 1


def test_the_host_can_fix_the_order(server):
    table = server.open_table(players=3, shuffle=True)
    table.join("Max")
    table.join("Inès")

    assert refusal(table.send("PATCH", "", 0, {"order": [2, 2, 0]})) == (422, "bad_order")
    assert ok(table.send("PATCH", "", 0, {"order": [2, 0, 1]}))["shuffle"] is False
    assert ok(table.post("/start", 0))["seat"] == 1
    assert names(table) == ["Inès", "Zoé", "Max"]


def test_the_host_changes_the_setup_and_what_is_not_named_stays(server):
    table = server.open_table(options={"farmers": False}, move_seconds=60)

    wider = ok(table.send("PATCH", "", 0, {"players": 4}))
    other = ok(table.send("PATCH", "", 0, {"options": {"hand": 2}, "move_seconds": None}))

    assert (wider["players"], wider["options"]["farmers"], wider["move_seconds"]) == (4, False, 60)
    assert (other["options"]["farmers"], other["options"]["hand"]) == (True, 2)
    assert other["move_seconds"] is None


def test_a_table_cannot_shrink_under_those_seated(server):
    table = server.open_table(players=3)
    table.join("Max")
    table.join("Inès")

    assert refusal(table.send("PATCH", "", 0, {"players": 2})) == (409, "seats_taken")


def test_a_colour_is_taken_from_a_bot_but_not_from_a_person(server):
    table = server.open_table(players=3, colour="teal")
    table.join("Max", colour="teal")
    ok(table.post("/seats", 0, bot="easy"), 201)

    assert refusal(table.send("PATCH", "/seats/1", 1, {"colour": "teal"})) == (409, "colour_taken")
    seats = ok(table.send("PATCH", "/seats/1", 1, {"colour": "blue", "name": "Maxime"}))["seats"]

    assert [player["colour"] for player in seats] == ["teal", "blue", "red"]
    assert seats[1]["name"] == "Maxime"


def test_the_host_changes_a_bots_level_but_not_a_persons_seat(server):
    table = server.open_table(players=3)
    table.join("Max")
    ok(table.post("/seats", 0, bot="easy"), 201)

    assert ok(table.send("PATCH", "/seats/2", 0, {"bot": "strong"}))["seats"][2]["bot"] == "strong"
    assert refusal(table.send("PATCH", "/seats/1", 0, {"name": "Tom"})) == (409, "not_a_bot")
    assert refusal(table.post("/seats", 0, bot="genius")) == (422, "bad_setup")


def test_removing_someone_changes_the_invite_and_they_can_learn_why(server):
    table = server.open_table()
    table.join("Max")
    held = {"tables": [{"id": table.id, "token": table.tokens[1]}]}

    invite = ok(table.send("DELETE", "/seats/1", 0))["invite"]

    assert refusal(table.post("/seats", invite=table.invite, name="Max")) == (403, "bad_invite")
    assert refusal(table.send("GET", "", 1)) == (401, "bad_token")
    (summary,) = ok(server.http.post("api/summaries", json=held))["tables"]
    assert (summary["removed"], summary["invite"]) == (True, None)
    ok(table.post("/seats", invite=invite, name="Inès"), 201)
    assert names(table) == ["Zoé", "Inès"]


def test_removing_a_bot_leaves_the_invite_alone(server):
    table = server.open_table()
    ok(table.post("/seats", 0, bot="easy"), 201)

    assert ok(table.send("DELETE", "/seats/1", 0))["invite"] == table.invite


@pytest.mark.parametrize("again", ["Bob", "BOB", " Bob ", "Ｂob", "B\u200bob"])  # noqa: RUF001
def test_two_players_never_read_alike(server, again):
    table = server.open_table(players=3, name="Bob")
    table.join(again)
    table.join("Max")

    ok(table.send("PATCH", "/seats/2", 2, {"name": "Bob"}))

    assert names(table) == ["Bob", f"{again.strip()} 2", "Bob 3"]


def test_a_rematch_seats_those_who_ask_at_one_new_table_with_the_same_bots(server):
    former = server.seed(finished("aztec").record(), bots={2: "easy"}, move_seconds=30)

    first, second = (ok(former.post("/rematch", who), 201) for who in (1, 0))
    again = ok(former.post("/rematch", 0), 201)

    table = Seats(server, first["id"], first["invite"], [first["token"], again["token"]])
    assert former.get(0)["rematch"] == first["id"] == second["id"] != former.id
    assert names(table) == ["Max", "Robot 1", "Zoé"]
    assert table.get(1)["move_seconds"] == 30
    assert ok(table.post("/start", 0))["game"] == "aztec"


def rematch_of(former, *askers):
    made = [ok(former.post("/rematch", who), 201) for who in askers]
    return Seats(former.server, made[0]["id"], made[0]["invite"], [each["token"] for each in made])


def test_a_rematch_that_its_first_player_gave_up_gives_way_to_another(server):
    former = server.seed(finished("aztec").record())
    given_up = rematch_of(former, 0)
    ok(given_up.post("/leave", 0))

    table = rematch_of(former, 1, 0)

    assert former.get(0)["rematch"] == table.id != given_up.id
    assert names(table) == ["Max", "Zoé"]


def test_a_rematch_whose_room_expired_shows_its_new_players(start_server):
    server = start_server(room_days=1 / 86400)
    former = server.seed(finished("aztec").record())
    assert names(rematch_of(former, 0)) == ["Zoé"]
    server.wait(2)

    assert names(rematch_of(former, 1)) == ["Max"]


def test_a_second_device_joins_a_rematch_beside_the_first(server):
    former = server.seed(finished("aztec").record())
    table = rematch_of(former, 0, 1, 2)
    ok(table.send("PATCH", "", 0, {"shuffle": False}))
    ok(table.post("/start", 0))
    ok(table.post("/leave", 2))
    log = table.log()

    second = rematch_of(former, 1)

    assert table.get(1)["seat"] == second.get(0)["seat"] == 1
    assert table.log() == log
    assert refusal(former.post("/rematch", 2)) == (409, "already_started")


def test_a_rematch_is_closed_to_spectators_and_to_whoever_was_removed_from_it(server):
    former = server.seed(finished("aztec").record())
    table = rematch_of(former, 0, 1)

    ok(table.send("DELETE", "/seats/1", 0))

    assert table.id not in former.send("GET", "").text
    assert refusal(former.post("/rematch", 1)) == (403, "removed")
    invite = table.get(0)["invite"]
    player = ok(table.post("/seats", invite=invite, name="Inès"), 201)["player"]
    ok(table.send("DELETE", f"/seats/{player}", 0))
    assert refusal(former.post("/rematch", 2)) == (403, "removed")


def test_there_is_no_rematch_before_the_end(server):
    assert refusal(server.start_table().post("/rematch", 0)) == (403, "not_over")


def test_the_catalogue_gives_defaults_that_each_game_accepts(server):
    games = ok(server.http.get("api/games"))["games"]

    assert [game["name"] for game in games] == list(NAMES)
    assert (games[0]["least"], games[0]["most"]) == (2, 6)
    for game in games:
        for players, options in game["defaults"].items():
            setup = {"game": game["name"], "players": int(players), "options": options}
            assert ok(server.http.post("api/setups/check", json=setup))["options"] == options
        example = ok(server.http.get(f"api/games/{game['name']}/example"))["view"]
        assert (example["players"], example["seat"]) == (game["most"], None)


def test_only_listed_tables_are_listed_and_only_with_a_free_seat_can_they_be_joined(server):
    unlisted, room = server.open_table(), server.open_table(listed=True)
    playing, closed = server.start_table(listed=True), server.open_table(listed=True)
    ok(closed.post("/close", 0))

    invites = {t["id"]: t["invite"] for t in ok(server.http.get("api/tables"))["tables"]}

    assert (invites[room.id], invites[playing.id]) == (room.invite, None)
    assert not {unlisted.id, closed.id} & set(invites)


def test_summaries_say_whose_turn_it_is_and_leave_out_tables_that_are_gone(server):
    table = server.start_table()
    held = [{"id": table.id, "token": token} for token in (*table.tokens, "revoked")]

    reply = server.http.post("api/summaries", json={"tables": [{"id": "gone"}, *held]})

    turns = [(summary["you"], summary["your_turn"]) for summary in ok(reply)["tables"]]
    assert turns == [(0, True), (1, False), (None, False)]
