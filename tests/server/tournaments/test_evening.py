"""Setting a tournament up, and running it with people as they are."""

import csv
import io
from zipfile import ZipFile

import pytest

import tablee
from tests.server.people import PASSWORD, guest, member
from tests.server.push_service import running_service
from tests.server.scenes import refusal
from tests.server.support import ok, pushed, until
from tests.server.tournaments.club import Club

MINUTE = 60


@pytest.fixture
def own_organiser(start_server):
    """On a server whose time the test can move."""
    return member(start_server(), "Zoé")


@pytest.mark.parametrize(
    ("wish", "error"),
    [
        ({"system": "knockout", "rounds": 3}, "swiss_only"),
        ({"system": "round_robin", "players": 3}, "round_robin_is_for_two"),
        ({"league": True}, "league_is_round_robin"),
        ({"game": "aztec", "top": 2}, "top_too_small"),
        ({"game": "pillars", "players": 5}, "bad_setup"),
        ({"options": {"dragons": True}}, "bad_setup"),
        ({"top": 3}, "bad_request"),
        ({"name": " "}, "bad_name"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_reason(organiser, wish, error):
    wish = {"name": "Club", "game": "carcassonne", "system": "swiss", **wish}

    assert refusal(organiser.send("POST", "tournaments", wish)) == (422, error)


def test_a_plan_too_large_for_its_entrants_is_refused_and_can_be_put_right(organiser):
    club = Club(organiser, 1, rounds=5, top=8)
    assert refusal(club.organise("POST", "/rounds")) == (409, "too_few_entrants")
    for name in ("Max", "Inès", "Tom", "Léa"):
        club.enter(guest(club.server, name))

    refused = club.organise("POST", "/rounds")
    assert refusal(refused) == (409, "too_many_rounds")
    assert "Choose 4 at most" in refused.json()["message"]
    ok(club.organise("PATCH", "", {"rounds": 4}))
    assert refusal(club.organise("POST", "/rounds")) == (409, "top_too_large")
    ok(club.organise("PATCH", "", {"top": 4}))

    assert len(club.next_round()) == 2


def test_a_member_organises_and_the_invite_lets_in_guests_unless_it_is_rated(server, organiser):
    visitor, club, rated = guest(server, "Max"), Club(organiser), Club(organiser, rated=True)
    wish = {"name": "Mine", "game": "aztec", "system": "swiss"}

    assert refusal(visitor.send("POST", "tournaments", wish)) == (403, "members_only")
    assert refusal(rated.enter(visitor)) == (403, "rated_tournament")
    wrong = visitor.send("POST", f"{club.path}/entrants", {"invite": rated.invite})
    assert refusal(wrong) == (403, "bad_tournament_invite")
    assert ok(visitor.send("GET", club.path))["invite"] is None

    for person in (visitor, visitor, guest(server, "max")):
        ok(club.enter(person), 201)

    assert list(club.standings("name").values()) == ["Max", "max 2"]
    assert ok(visitor.send("GET", club.path))["invite"] == club.invite
    for method, path in (("POST", "/rounds"), ("POST", "/end"), ("DELETE", "")):
        assert refusal(visitor.send(method, club.path + path)) == (403, "organiser_only")
    ok(club.organise("DELETE", ""))
    assert refusal(club.fetch()) == (404, "no_such_tournament")


@pytest.mark.parametrize("game", ["carcassonne", "aztec", "citadels", "pillars"])
def test_tables_have_no_host_and_the_organiser_sees_what_a_spectator_sees(organiser, game):
    club = Club(organiser, 7, game=game, players=4)
    games = club.next_round()
    table = club.table(games[0])
    address = f"tables/{table.id}"

    assert [len(game["people"]) for game in games] in ([4, 3], [3, 4])
    seen = ok(organiser.send("GET", address))
    assert seen == table.get()
    assert (seen["status"], seen["tournament"]) == ("playing", club.id)
    assert [(seat["person"], seat["host"]) for seat in seen["seats"]] == [
        (person, False) for person in games[0]["people"]
    ]
    assert refusal(organiser.send("POST", f"{address}/resign")) == (403, "not_seated")
    for path in ("/close", "/seats/1/stand-in", "/hint"):
        assert table.post(path, 0).status_code == 403


def test_nobody_has_a_place_until_a_game_has_a_result(organiser):
    club = Club(organiser, 5, rounds=2)
    game, _ = club.next_round()

    def places():
        return [one.get("tournaments")["tournaments"][0]["place"] for one in club.people.values()]

    assert (club.get()["ranked"], places()) == (False, [None] * 5)
    club.resign(game)
    assert club.get()["ranked"]
    until(lambda: all(places()))
    assert sorted(places()) == [1, 1, 3, 3, 3]


def test_running_scores_are_those_that_a_spectator_sees(own_organiser):
    club = Club(own_organiser, 3, game="aztec", rounds=1)
    (game,) = club.next_round()
    table = club.table(game)
    seen = set()

    while (watched := table.get())["status"] == "playing":
        club.server.time += 1.5
        assert club.games()[0]["scores"] == watched["view"]["scores"]
        seen.add(tuple(watched["view"]["scores"]))
        table.play(next(seat["seat"] for seat in watched["seats"] if seat["to_act"]))

    (game,) = club.games()
    assert len(seen) > 1
    assert game["scores"] == watched["view"]["scores"]
    assert game["winners"] == [game["people"][seat] for seat in watched["result"]["winners"]]


def test_a_no_show_loses_without_any_clock_chosen_and_is_paired_again_once_back(own_organiser):
    club = Club(own_organiser, 4, rounds=3, automatic=True)
    missed, played = club.next_round()
    absent, present = missed["people"]
    club.resign(played)

    club.server.wait(5 * MINUTE - 1)
    assert refusal(club.organise("POST", "/rounds")) == (409, "round_unfinished")
    club.server.wait(2)
    club.server.wait(1)
    assert (club.games()[0]["winners"], club.standings("out")[absent]) == ([present], "absent")
    assert 25 < club.get()["next_at"] - club.server.time <= 30

    club.server.wait(30)
    second = club.get()["rounds"][1]
    assert sorted(len(game["people"]) for game in second) == [1, 2]
    assert all(absent not in game["people"] for game in second)

    ok(club.people[absent].send("POST", f"{club.path}/entrants"), 201)
    club.resign(club.games()[0])
    assert absent in [person for game in club.next_round() for person in game["people"]]


def test_a_short_turn_still_leaves_time_to_come_and_who_walks_off_loses(own_organiser):
    club = Club(own_organiser, 2, move_seconds=30)
    (game,) = club.next_round()
    table = club.table(game)

    announced = ok(club.server.http.get("api/server"))["arrival_seconds"]
    assert table.get(0)["deadline"] - club.server.time == pytest.approx(announced)
    club.server.wait(4 * MINUTE)
    table.play(0)
    while table.get()["status"] == "playing":
        club.server.wait(31)
        while table.get(1)["prompt"]:
            table.play(1)

    assert club.get()["status"] == "over"
    assert club.games()[0]["winners"] == [game["people"][1]]
    assert set(club.standings("out").values()) == {None}


def test_people_withdraw_are_withdrawn_and_arrive_late_and_the_round_ends(server, organiser):
    club = Club(organiser, 4, rounds=3)
    first, second = club.next_round()
    leaver, excluded = club.people[first["people"][0]], club.people[second["people"][1]]
    late = guest(server, "Léa")

    assert leaver.send("DELETE", f"{club.path}/entrants/{excluded.id}").status_code == 403
    ok(leaver.send("DELETE", f"{club.path}/entrants/{leaver.id}"))
    ok(club.organise("DELETE", f"/entrants/{excluded.id}?bar=true"))
    ok(club.enter(late), 201)

    assert [game["result"]["reason"] for game in club.games()] == ["resigned", "organiser"]
    assert [club.table(game).get()["status"] for game in (first, second)] == ["over", "over"]
    assert refusal(club.enter(excluded)) == (403, "removed_from_tournament")
    (game,) = club.next_round()
    assert late.id in game["people"]
    assert {person for game in club.get()["rounds"][1] for person in game["people"]} == {
        first["people"][1],
        second["people"][0],
        late.id,
    }


def test_the_organiser_enters_and_corrects_results_and_all_see_it(organiser):
    club = Club(organiser, 4, system="knockout")
    online, board = club.next_round()
    club.resign(online, 0)

    with club.table(board).socket(0) as socket:
        pushed(socket)
        ok(club.organise("POST", f"/rounds/1/games/{board['number']}/board"))
        assert pushed(socket)["closed"]
    assert refusal(club.organise("POST", "/rounds")) == (409, "round_unfinished")
    assert refusal(club.set_result(board, places=[1, 3])) == (422, "bad_result")
    ok(club.set_result(board, scores=[71, 88]))
    ok(club.set_result(online, places=[1, 2]))

    corrected, entered = club.games()
    assert entered["result"] == {"places": [2, 1], "scores": [71, 88], "reason": "organiser"}
    assert (corrected["result"]["reason"], corrected["corrected"]["places"]) == (
        "organiser",
        [2, 1],
    )
    (final,) = club.next_round()
    assert set(final["people"]) == {online["people"][0], board["people"][1]}
    assert refusal(club.set_result(board, scores=[88, 71])) == (409, "bracket_moved_on")
    ok(club.set_result(board, scores=[71, 89]))
    assert club.standings("difference")[board["people"][0]] == -18


def test_a_rated_game_counts_and_an_organiser_cannot_stop_their_own(server):
    organiser, rival = member(server, "A playing organiser"), member(server, "Her rival")
    club = Club(organiser, rated=True)
    for person in (organiser, rival):
        club.enter(person)
    (game,) = club.next_round()

    assert not club.table(game).play(0)["can_undo"]
    assert refusal(club.set_result(game, places=[1, 1])) == (403, "own_rated_game")
    club.resign(game)

    winner, loser = club.table(game).get(path="/ratings")["ratings"]
    assert winner["after"] - winner["before"] > loser["after"] - loser["before"]


def test_a_league_has_all_its_games_at_once_and_leaves_files_and_a_profile_line(server, organiser):
    club = Club(organiser, 2, system="round_robin", league=True, name="Ligue d’hiver")
    club.next_round()
    champion = guest(server, "=Léa")
    ok(club.enter(champion), 201)
    assert len(ok(champion.send("GET", "me"))["tables"]) == 2

    for game in club.games():
        club.resign(game, int(game["people"][0] == champion.id))

    assert refusal(club.organise("POST", "/rounds")) == (409, "no_round_left")
    file = club.fetch("/standings.csv").content.decode("utf-8-sig")
    rows = [(row["name"], row["points"]) for row in csv.DictReader(io.StringIO(file))]
    assert (rows[0], [points for _, points in rows]) == (("'=Léa", "2"), ["2", "1", "0"])
    with ZipFile(io.BytesIO(club.fetch("/records.zip").content)) as archive:
        assert archive.namelist() == [f"round-01-table-0{number}.txt" for number in (1, 2, 3)]
        assert tablee.load(archive.read("round-01-table-01.txt").decode()).players == 2
    stranger = guest(server)
    profile = f"people/{champion.id}"
    (line,) = until(lambda: stranger.get(profile)["tournaments"])
    assert (line["name"], line["place"], line["entrants"]) == ("Ligue d’hiver", 1, 3)
    assert (line["id"], ok(champion.send("GET", profile))["tournaments"][0]["id"]) == (
        None,
        club.id,
    )


def test_the_organiser_can_end_between_rounds(organiser):
    club = Club(organiser, 3, rounds=2)
    (game,) = club.next_round()
    assert refusal(club.organise("POST", "/end")) == (409, "round_unfinished")
    assert refusal(club.organise("DELETE", "")) == (409, "tournament_begun")
    club.resign(game)

    assert ok(club.organise("POST", "/end"))["status"] == "over"
    assert refusal(club.enter(guest(club.server, "Léa"))) == (409, "tournament_over")


def test_with_a_password_an_entrant_sees_that_tournament_and_nothing_more(start_server):
    server = start_server(password="sesame")
    organiser = guest(server)
    ok(organiser.send("POST", "admission", **{"Tablee-Password": "sesame"}))
    ok(organiser.send("PUT", "me/password", {"password": PASSWORD}))
    club, _other = Club(organiser, 2), Club(organiser)
    (game,) = club.next_round()
    entrant, rival = (club.people[person] for person in game["people"])

    assert club.table(game).play(0)["status"] == "playing"
    listed = ok(entrant.send("GET", "tournaments"))["tournaments"]
    assert [one["id"] for one in listed] == [club.id]
    for path in ("tables", f"people/{rival.id}", "ratings/carcassonne"):
        assert refusal(entrant.send("GET", path)) == (401, "password_needed")
    wish = {"name": "Mine", "game": "aztec", "system": "swiss"}
    assert refusal(entrant.send("POST", "tournaments", wish)) == (401, "password_needed")

    rated, newcomer = Club(organiser, rated=True), guest(server, "Max")
    joining = {"password": PASSWORD, "invited_to": rated.id, "invite": club.invite}
    assert refusal(newcomer.send("PUT", "me/password", joining)) == (401, "password_needed")
    ok(newcomer.send("PUT", "me/password", {**joining, "invite": rated.invite}))
    ok(rated.enter(newcomer), 201)
    assert refusal(newcomer.send("GET", "tables")) == (401, "password_needed")


def test_each_player_is_alerted_once_when_games_are_paired(start_server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with running_service() as service:
        server = start_server(push_services=service.origin)
        organiser, player = member(server), guest(server, "Max")
        subscription = {"endpoint": f"{service.origin}/phone", "keys": service.keys}
        ok(player.send("PUT", "me/push", subscription))
        swiss, league = Club(organiser, 1), Club(organiser, 3, system="round_robin", league=True)
        for club in (swiss, league):
            club.enter(player)
            club.next_round()
            server.run(server.node.alerts.jobs.finish())

        game, games = (service.decrypt(body) for _, body in service.received)

    assert (game["table"], game["body"]) == (
        swiss.games()[0]["table"],
        "You play against Player 0.",
    )
    assert games["title"] == "Your league games have started"
