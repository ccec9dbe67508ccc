"""Guests and members: their tokens, cookies, devices and passwords."""

import unicodedata

import httpx
import pytest

from tablee.server.settings import DATABASE_FILE
from tests.server.commands import failure, tablee
from tests.server.people import PASSWORD, Someone, beat, game_between, guest, member, sign_in
from tests.server.scenes import at_once, refusal
from tests.server.support import Seats, close_code, ok, pushed
from tests.server.tournaments.club import Club

FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"


@pytest.fixture
def server(start_server):
    return start_server()


def by_code(server, code, **headers):
    reply = server.http.post("api/sign-in", json={"code": code}, headers=headers)
    server.http.cookies.clear()
    return reply


def test_the_cookie_is_out_of_scripts_reach_and_this_servers_own(server, start_server):
    made = [one.http.post("api/people", json={"name": "Zoé"}) for one in (server, start_server())]
    (cookie,), (other,) = (reply.cookies.jar for reply in made)

    assert cookie.name != other.name
    assert (cookie.path, cookie.secure) == ("/api", False)
    assert {"httponly", "samesite=strict"} <= set(made[0].headers["set-cookie"].lower().split("; "))
    assert ok(server.http.get("api/me"))["id"] == made[0].json()["id"]
    assert ok(server.http.get("api/server"))["me"]["name"] == "Zoé"


def test_a_program_with_a_cookie_jar_is_never_taken_for_anyone(server):
    table = server.start_table("aztec", people=3)

    assert not server.http.cookies
    assert (table.get()["you"], table.get(1)["seats"][1]["person"]) == (None, None)


def test_a_person_stands_for_their_seat_and_is_a_spectator_elsewhere(server):
    zoe, rival, stranger = guest(server), guest(server, "Max"), guest(server, "Tom")
    made = ok(zoe.post("tables", game="aztec", players=3, name="Ignored", shuffle=False), 201)
    table = Seats(server, made["id"], made["invite"], [zoe.token])
    rival.join(table)
    table.join("Inès")
    ok(table.post("/start", 0))
    table.tokens += [made["token"], stranger.token]

    assert [seat["name"] for seat in table.get()["seats"]] == ["Zoé", "Max", "Inès"]
    assert table.get(0) == table.get(3) != table.get(1)
    assert table.get(4) == table.get()
    assert refusal(table.post("/resign", 4)) == (403, "not_seated")
    with table.socket(1) as socket:
        assert pushed(socket) == table.get(1)


def test_people_share_a_device_and_only_its_owner_gets_the_result(server):
    zoe, rival = guest(server), guest(server, "Max")
    table = zoe.open_table("aztec", 3)
    path = f"tables/{table.id}"
    assert refusal(table.post("/seats", 0, invite=table.invite)) == (409, "already_seated")
    ok(table.post("/seats", 0, invite=table.invite, name="Mamie"), 201)
    rival.join(table)
    seen = ok(table.post("/start", 0))

    def as_player(number):
        return ok(zoe.send("GET", path, **{"Tablee-Player": str(number)}))

    assert seen["yours"] == [0, 1]
    assert [(seat["person"], seat["device"]) for seat in seen["seats"]] == [
        (zoe.id, 0),
        (None, 0),
        (rival.id, None),
    ]
    assert [as_player(number)["seat"] for number in range(-1, 3)] == [None, 0, 1, None]
    assert as_player(2)["view"] == table.get()["view"]


def test_a_guest_that_is_asked_for_twice_is_made_once(server):
    wish = {"json": {"name": "Zoé"}, "headers": {"Idempotency-Key": "k" * 20}}
    first, again = (server.http.post("api/people", **wish) for _ in range(2))

    assert ok(first, 201) == ok(again, 201)
    assert dict(first.cookies) == dict(again.cookies)


@pytest.mark.parametrize("name", ["ZOÉ", unicodedata.normalize("NFD", "zoé"), " Zo\u200bé "])
def test_a_members_name_is_theirs_however_it_is_written(server, name):
    zoe, twin, renamed = member(server), guest(server, name), member(server, "Max")

    assert refusal(twin.send("PUT", "me/password", {"password": PASSWORD})) == (409, "name_taken")
    assert refusal(renamed.send("PATCH", "me", {"name": name})) == (409, "name_taken")
    assert ok(sign_in(server, name))["id"] == zoe.id
    seats = game_between(twin, zoe).get()["seats"]
    assert [seat["member"] for seat in seats] == [False, True]


def test_two_guests_cannot_take_one_name_at_once(start_server, database):
    server = start_server(database=database)
    twins = [guest(server) for _ in range(2)]

    replies = at_once(
        *(lambda one=one: one.send("PUT", "me/password", {"password": PASSWORD}) for one in twins)
    )

    assert sorted(reply.status_code for reply in replies) == [200, 409]


def test_a_password_is_stored_hashed_and_typed_with_either_accent(server):
    zoe, typed = guest(server), "mot de passe hébété"
    assert refusal(zoe.send("PUT", "me/password", {"password": "short"})) == (422, "weak_password")
    ok(zoe.send("PUT", "me/password", {"password": typed}))

    token = ok(sign_in(server, password=unicodedata.normalize("NFD", typed)))["token"]

    server.restart()
    stored = (server.settings.folder / DATABASE_FILE).read_bytes()
    assert b"$argon2id$" in stored
    assert not any(secret.encode() in stored for secret in (typed, token, zoe.token))


def test_guesses_are_limited_by_name_and_by_address_and_tell_no_names(start_server):
    server = start_server(guesses_per_name=2, guesses_per_minute=5)
    member(server), member(server, "Max")

    wrong, unknown = sign_in(server, password="guess"), sign_in(server, "Nobody\0")
    assert (wrong.status_code, wrong.json()) == (401, unknown.json())
    sign_in(server, "ZOÉ", "guess")
    assert refusal(sign_in(server)) == (429, "too_many_tries")
    ok(sign_in(server, "Max"))
    sign_in(server, "Tom"), by_code(server, "AAAA-AAAA")
    assert refusal(sign_in(server, "Max")) == (429, "too_many_guesses")
    server.time += 601
    ok(sign_in(server))


def test_a_new_password_needs_the_old_and_signs_the_other_devices_out(server):
    laptop = member(server)
    phone = Someone(server, ok(sign_in(server)))
    wish = {"password": "another password"}

    assert refusal(laptop.send("PUT", "me/password", wish)) == (403, "wrong_password")
    ok(laptop.send("PUT", "me/password", {**wish, "current": PASSWORD}))

    assert refusal(phone.send("GET", "me")) == (401, "signed_out")
    assert (laptop.get("me")["member"], sign_in(server).status_code) == (True, 401)


def test_a_code_carries_the_whole_person_once_and_for_ten_minutes(start_server, database):
    server = start_server(database=database)
    zoe = guest(server)
    table = zoe.open_table()
    used, late = (ok(zoe.post("me/codes"), 201)["code"] for _ in range(2))
    lasting = ok(zoe.post("me/codes", lasting=True), 201)["code"]

    server.time += 599
    phone = Someone(server, ok(by_code(server, f" {used.lower().replace('-', ' ')}")))
    assert (phone.id, phone.tables()) == (zoe.id, [table.id])
    assert refusal(by_code(server, used)) == (401, "bad_code")
    server.time += 2
    assert refusal(by_code(server, late)) == (401, "bad_code")
    assert [ok(by_code(server, lasting))["id"] for _ in range(2)] == [zoe.id] * 2
    ok(zoe.send("PUT", "me/password", {"password": PASSWORD}))
    assert refusal(by_code(server, lasting)) == (401, "bad_code")


def test_signing_a_device_out_closes_its_socket_on_every_node(start_server, postgres):
    database = postgres.new_database()
    here, there = (start_server(database=database) for _ in range(2))
    laptop = guest(here)
    code = ok(laptop.post("me/codes"), 201)["code"]
    phone = Someone(there, ok(by_code(there, code, **{"User-Agent": FIREFOX})))
    table = Seats(there, laptop.open_table().id, None, [phone.token, laptop.token])
    (other,) = (one for one in laptop.get("me/devices")["devices"] if not one["current"])
    assert other["label"] == "Firefox Mobile, Android"

    with table.socket(0) as gone, table.socket(1) as kept:
        pushed(gone), pushed(kept)
        ok(laptop.send("DELETE", f"me/devices/{other['id']}"))
        assert close_code(gone) == 4401
        ok(table.post("/chat", 1, text="Still here"), 201)
        assert pushed(kept)["chat"]
    assert refusal(table.send("GET", "", 0)) == (401, "signed_out")


@pytest.mark.parametrize("bring", [True, False])
def test_signing_in_brings_a_guests_games_only_if_asked(server, bring):
    zoe, passing, rival = member(server), guest(server, "Z"), guest(server, "Max")
    finished, playing = beat(passing, rival), game_between(passing, rival)

    ok(passing.post("sign-in", name="Zoé", password=PASSWORD, bring=bring))

    assert zoe.tables() == ([playing.id, finished.id] if bring else [])
    assert [game["won"] for game in zoe.get(f"people/{zoe.id}")["games"]] == [1] * bring
    assert passing.send("GET", "me").status_code == (401 if bring else 200)


def test_an_invited_guest_sees_their_own_tables_and_no_more(start_server):
    server = start_server(password="sésame")
    given = {"Tablee-Password": "s%C3%A9same"}
    zoe, friend, stranger = guest(server), guest(server, "Max"), guest(server, "Tom")
    assert refusal(zoe.post("admission")) == (401, "password_needed")
    ok(zoe.send("POST", "admission", **given))
    table = beat(zoe, friend, listed=True)
    closed = ["tables", "ratings/aztec", f"people/{zoe.id}", f"people/{zoe.id}/tables"]

    ok(friend.send("PUT", "me/password", {"password": PASSWORD}))
    assert stranger.send("PUT", "me/password", {"password": PASSWORD}).status_code == 401
    assert (friend.tables(), friend.get(f"people/{friend.id}")["name"]) == ([table.id], "Max")
    assert {friend.send("GET", path).status_code for path in closed} == {401}
    assert {zoe.send("GET", path).status_code for path in closed} == {200}

    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        ok(browser.post("api/admission", headers=given))
        assert ok(browser.get("api/server"))["admitted"]
    changed = Someone(start_server(data=server.settings.folder, password="new"), vars(zoe))
    assert refusal(changed.send("GET", "tables")) == (401, "password_needed")


def test_the_owner_lists_renames_and_resets(server):
    zoe, _, _ = member(server), guest(server), guest(server, "Max")
    guest(server, "max")
    data = ("--data", server.settings.folder)

    assert f"{zoe.id}  member" in tablee("people", "list", *data).stdout
    assert "2 people" in failure(tablee("people", "ban", "Max", *data))
    assert "Nobody" in failure(tablee("people", "reset", "Tom", *data))
    assert tablee("people", "rename", "zoé", "Zoé B", *data).exit_code == 0
    password = tablee("people", "reset", zoe.id[:8], *data).stdout.strip()

    assert ok(sign_in(server, "Zoé B", password))["id"] == zoe.id
    assert refusal(zoe.send("GET", "me")) == (401, "signed_out")


def test_a_ban_closes_sockets_ends_games_and_can_be_lifted(server):
    zoe, rival = member(server), guest(server, "Max")
    playing = game_between(zoe, rival)
    made = ok(zoe.post("tables", game="carcassonne", players=2), 201)
    by_seat = Seats(server, made["id"], None, [made["token"]])
    watched = Seats(server, rival.open_table().id, None, [zoe.token])
    data = ("--data", server.settings.folder)

    with playing.socket(0) as one, by_seat.socket(0) as two, watched.socket(0) as three:
        for socket in (one, two, three):
            pushed(socket)
        assert tablee("people", "ban", "Zoé", *data).exit_code == 0
        assert [close_code(socket) for socket in (one, two, three)] == [4401] * 3

    assert playing.get(1)["result"]["winners"] == [1]
    assert refusal(sign_in(server)) == (403, "banned")
    assert tablee("people", "unban", "Zoé", *data).exit_code == 0
    assert ok(sign_in(server))["id"] == zoe.id


def test_the_invite_to_a_rated_table_lets_a_guest_become_the_member_that_it_asks_for(start_server):
    server = start_server(password="sesame")
    zoe, friend = guest(server), guest(server, "Max")
    ok(zoe.send("POST", "admission", **{"Tablee-Password": "sesame"}))
    ok(zoe.send("PUT", "me/password", {"password": PASSWORD}))
    table = zoe.open_table(rated=True)

    def become_member(place, invite):
        body = {"password": PASSWORD, "invited_to": place, "invite": invite}
        return friend.send("PUT", "me/password", body)

    for wrong in ((table.id, table.id), (table.invite, table.invite), ("\0", ""), (table.id, None)):
        assert refusal(become_member(*wrong)) == (401, "password_needed")
    ok(become_member(table.id, table.invite))
    friend.join(table)
    assert refusal(friend.send("GET", "tables")) == (401, "password_needed")


@pytest.mark.parametrize("replace", [True, False])
def test_signing_in_over_a_cookie_signs_it_out_only_if_asked(server, replace):
    member(server)
    former = ok(server.http.post("api/people", json={"name": "Max"}), 201)
    wish = {"name": "Zoé", "password": PASSWORD, "replace": replace}

    assert server.http.post("api/sign-in", json={**wish, "password": "guess"}).is_error
    assert ok(server.http.get("api/me"))["name"] == "Max"
    ok(server.http.post("api/sign-in", json=wish))

    assert ok(server.http.get("api/me"))["name"] == "Zoé"
    assert Someone(server, former).send("GET", "me").status_code == (401 if replace else 200)


def test_padding_a_name_earns_no_more_guesses(start_server):
    server = start_server(guesses_per_name=1)
    member(server)
    sign_in(server, password="guess")

    assert refusal(sign_in(server, " " * 200 + "Zoé")) == (429, "too_many_tries")


@pytest.mark.parametrize("player", ["9" * 30, "-2", "one", ""])
def test_a_player_that_is_no_id_is_refused(server, player):
    headers = {"Tablee-Player": player, "Idempotency-Key": "k" * 20}
    reply = guest(server).send("POST", "tables", {"game": "aztec", "players": 3}, **headers)

    assert refusal(reply) == (404, "no_such_player")


def test_a_code_that_is_asked_for_twice_is_made_once(server):
    zoe = guest(server)
    first, again = (zoe.send("POST", "me/codes", **{"Idempotency-Key": "k" * 20}) for _ in range(2))

    assert ok(first, 201) == ok(again, 201)


def test_a_guest_who_has_nothing_is_forgotten_after_thirty_days(start_server, database):
    server = start_server(database=database)
    idle, winner, loser, visiting, entrant = (guest(server, name) for name in "ABCDE")
    beat(winner, loser)
    ok(Club(member(server)).enter(entrant), 201)
    unseen = member(server, "Max")

    for days in (29, 2):
        server.time += days * 86_400
        visiting.get("me")
        server.settle()
        assert idle.send("GET", "me/devices").status_code == (200 if days == 29 else 401)

    assert all(one.get("me") for one in (winner, loser, visiting, entrant, unseen))


def test_a_new_name_reaches_tournaments(server):
    zoe, rude = member(server), guest(server, "Rude")
    club = Club(zoe, 1)
    ok(club.enter(rude), 201)

    assert (
        tablee("people", "rename", "Rude", "Max", "--data", server.settings.folder).exit_code == 0
    )
    ok(zoe.send("PATCH", "me", {"name": "Zoé B"}))

    assert (club.standings("name")[rude.id], club.get()["organiser"]["name"]) == ("Max", "Zoé B")
    (game,) = club.next_round()
    assert {seat["name"] for seat in club.table(game).get()["seats"]} == {"Max", "Player 0"}
