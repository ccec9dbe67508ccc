"""Twin games differ in one secret, so all that the other seats are sent must be the same."""

import re

import pytest

import tablee
from tablee.core.game import state_of
from tablee.server.store import queries
from tablee.server.table.model import Player, Prompt
from tablee.server.table.timing import pause_of
from tests.games.support import all_twins
from tests.server.scenes import reaching
from tests.server.support import PATIENCE, ok

SECRET = re.compile(r"\b[a-z2-7]{24}\b")


def quiet_move(twins):
    """A move open in both games after which nothing is drawn, revealed or played by the table."""
    games = [tablee.load(record, chance="manual") for record in (twins.one, twins.other)]
    seat = games[0].to_act[0]

    def is_quiet(game, move):
        if move not in map(str, game.moves(seat)):
            return False
        after = game.copy()
        after.play(seat, move)
        state = state_of(after)
        waits = all(each != tablee.CHANCE and not state.forced(each) for each in after.to_act)
        return waits and state.disclosures == state_of(game).disclosures

    texts = map(str, games[0].moves(seat))
    return seat, next((move for move in texts if all(is_quiet(g, move) for g in games)), None)


def all_that_is_sent(table, who, seat, move):
    sent = []

    def look():
        replies = [table.send("GET", path, who) for path in ("", "/log", "/log?after=3", "/record")]
        held = {"id": table.id, "token": None if who is None else table.tokens[who]}
        replies.append(table.server.http.post("api/summaries", json={"tables": [held]}))
        prompt = replies[0].json()["prompt"] or {"id": "none", "moves": ["pass"]}
        replies += [table.post("/preview", who, moves=[move]) for move in prompt["moves"][:3]]
        replies.append(table.post("/moves", who, prompt=prompt["id"], move="nonsense"))
        replies.append(table.post("/undo", who, version=0))
        sent.extend(reply.text for reply in replies)

    with table.socket(who) as socket:
        sent.append(socket.recv(PATIENCE))
        look()
        if move is not None:
            table.play(seat, move)
            sent.append(socket.recv(PATIENCE))
            look()
        ok(table.post("/close", 0))
        sent.append(socket.recv(PATIENCE))
    viewer = "spectator" if who is None else who
    replay = table.get(None, f"/replay?viewer={viewer}")
    last = table.send("GET", f"/replay/{len(replay['frames']) - 1}?viewer={viewer}")
    return [SECRET.sub("…", text) for text in (*sent, str(replay), last.text)]


@pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)
def test_twin_games_give_equal_replies_pushes_logs_and_replays(server, twins):
    seat, move = quiet_move(twins)

    for who in (*twins.unaware, None):
        one, other = (server.seed(record, move_seconds=60) for record in (twins.one, twins.other))
        assert all_that_is_sent(one, who, seat, move) == all_that_is_sent(other, who, seat, move)


def test_a_lone_move_that_depends_on_a_hand_is_left_to_its_player(server):
    game = reaching("citadels", lambda game: list(map(str, game.moves(game.to_act[0]))) == ["end"])

    assert server.seed(game.record()).get(game.to_act[0])["prompt"]["moves"] == ["end"]


def test_a_bots_pause_depends_on_its_level_and_its_turn_alone():
    def pause(level, opens_turn):
        return pause_of(Player(0, "Robot", "red", bot=level, prompt=Prompt("", 0, opens_turn)), 0.8)

    assert pause("random", True) == pause("easy", True) == pause("medium", True) == 0.8
    assert pause("medium", False) < pause("medium", True) < pause("strong", True)


def test_no_reply_holds_a_seed_or_anothers_token(server):
    table = server.start_table("citadels")

    text = "".join(table.send("GET", path, 0).text for path in ("", "/log"))

    assert "seed" not in text
    assert set(SECRET.findall(text)) == {table.id, table.prompt(0)["id"]}


def test_tokens_are_stored_hashed(server):
    table = server.start_table()

    stored = str(server.run(server.node.store.read(queries.sheets, [table.id])))

    assert table.id in stored
    assert not any(token in stored for token in table.tokens)
