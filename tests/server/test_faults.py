import asyncio
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partialmethod

import httpx
import psutil
import pytest

import tablee
from tablee.core.game import state_of, steps_of
from tablee.games import NAMES
from tablee.server.workers import thinking
from tablee.server.workers.pool import Workers
from tests.games.support import table_near
from tests.server.phoenix import Phoenix
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    finish_turn,
    finished,
    first_tile,
    moves_in,
    record_after_closing,
    refusal,
)
from tests.server.support import ok, pushed, running_server, until

KILLS = 100


class StubbornPlayers:
    """Everyone at one table. Like a page, they send a move again until it is confirmed."""

    def __init__(self, table):
        self.table = table
        self.confirmed = []
        self._unconfirmed = None

    def play_until_cut_off(self, under_way):
        with suppress(httpx.TransportError):
            while self.step():
                under_way.set()

    def step(self):
        if self._unconfirmed is None:
            waiting = [player["seat"] for player in self.table.get()["seats"] if player["to_act"]]
            if not waiting:
                return False
            prompt = self.table.get(waiting[0])["prompt"]
            self._unconfirmed = (waiting[0], prompt["id"], random.choice(prompt["moves"]))
        seat, prompt, move = self._unconfirmed
        ok(self.table.post("/moves", seat, prompt=prompt, move=move))
        self.confirmed.append((seat, move))
        self._unconfirmed = None
        return True


def chosen_moves(record):
    """Without those that the table played because they were forced."""
    played = tablee.load(record, chance="manual")
    game = tablee.new(played.name, played.players, chance="manual")
    chosen = []
    for seat, move in steps_of(played):
        if seat != tablee.CHANCE and state_of(game).forced(seat) is None:
            chosen.append((seat, str(move)))
        game.play(seat, move)
    return chosen


def kill_during_play(server, tables, delay):
    under_way = threading.Event()
    with ThreadPoolExecutor(len(tables)) as threads:
        playing = [threads.submit(players.play_until_cut_off, under_way) for players in tables]
        until(lambda: under_way.is_set() or all(each.done() for each in playing))
        time.sleep(delay)
        server.kill()
    for each in playing:
        each.result()


def test_a_hundred_kills_lose_no_confirmed_move_and_repeat_none(tmp_path):
    server, rng = Phoenix(tmp_path), random.Random(0)
    everyone = []
    for life in range(KILLS):
        server.start()
        try:
            if life % 10 == 0:
                everyone += [
                    StubbornPlayers(server.start_table(name, people=table_near(name, 3)))
                    for name in rng.sample(NAMES, 2)
                ]
            kill_during_play(server, everyone[-2:], rng.uniform(0, 0.02))
        finally:
            server.kill()

    server.start()
    try:
        for players in everyone:
            players.step()
            players.table.post("/close", 0)
            assert chosen_moves(players.table.send("GET", "/record").text) == players.confirmed
    finally:
        server.kill()
    assert sum(len(players.confirmed) for players in everyone) >= KILLS


def test_a_full_disk_gives_503_and_changes_nothing(start_server):
    server = start_server()
    table = server.start_table("pillars")
    server.sql("PRAGMA max_page_count = 1")  # SQLite then keeps the file at its present size.

    while True:
        seat = table.get()["view"]["to_act"][0]
        before, log = table.get(seat), table.log(seat)
        move = {"prompt": before["prompt"]["id"], "move": before["prompt"]["moves"][0]}
        with table.socket(seat) as socket:
            pushed(socket)
            reply = table.post("/moves", seat, **move)
            if reply.status_code != 200:
                socket.send("{}")
                assert pushed(socket) == {"pong": before["version"]}
                break

    assert refusal(reply) == (503, "store_unavailable")
    assert (table.get(seat), table.log(seat)) == (before, log)
    server.sql("PRAGMA max_page_count = 1000000")
    assert ok(table.post("/moves", seat, **move))["version"] == before["version"] + 1


@pytest.fixture
def own_process(tmp_path):
    with running_server(tmp_path) as server:
        yield server


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    alive = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
    return [child for child in alive if "spawn_main" in " ".join(child.cmdline())]


def test_a_bot_held_in_thought_stops_no_other_and_moves_once_its_worker_is_ended(own_process):
    held, other = (own_process.seed(first_tile(), bots={1: "easy"}) for _ in range(2))
    finish_turn(held, 0)
    held.prompt(0)
    (worker,) = workers_of(own_process)

    worker.suspend()
    try:
        finish_turn(held, 0)
        finish_turn(other, 0)
        assert other.prompt(0)
    finally:
        worker.kill()

    assert held.prompt(0)


def test_a_bot_moves_after_a_kill_and_no_worker_outlives_its_server(own_process):
    table = own_process.seed(first_tile(), bots={1: "easy"})
    finish_turn(table, 0)
    table.prompt(0)
    (worker,) = workers_of(own_process)
    worker.suspend()
    try:
        finish_turn(table, 0)
        own_process.kill()
    finally:
        worker.resume()

    until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    own_process.start()

    assert table.prompt(0)


def test_a_review_takes_no_worker_from_the_bots_and_gives_way_to_them(tmp_path):
    with running_server(tmp_path, bot_workers=1) as server:
        reviewed = server.seed(finished("aztec").record())
        playing = server.seed(first_tile(), bots={1: "easy"})
        ok(reviewed.post("/review"), 202)
        until(lambda: reviewed.get(None, "/review")["progress"] > 0, "the review")
        (reviewer,) = workers_of(server)

        reviewer.suspend()
        try:
            finish_turn(playing, 0)
            playing.prompt(0)
            (bot,) = set(workers_of(server)) - {reviewer}

            assert reviewer.status() == psutil.STATUS_STOPPED
            # 19 is the lowest priority, which tests that are themselves niced may reach.
            assert reviewer.nice() > bot.nice() or bot.nice() == 19
        finally:
            reviewer.kill()


def test_bots_think_less_when_workers_are_short():
    async def shares(bots):
        workers = Workers(2, thinking.BOT_NICENESS)
        try:
            return await asyncio.gather(*(workers.think(float, seconds=600) for _ in range(bots)))
        finally:
            workers.stop()

    (alone,), (first, *_) = asyncio.run(shares(1)), asyncio.run(shares(5))

    # Five bots on two workers take three rounds.
    assert (round(alone, -2), round(first, -2)) == (600, 200)


def test_a_bot_that_raises_is_replaced_by_a_legal_move(start_server, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "choose", divmod)  # It takes other arguments.
    table = start_server().seed(first_tile(), bots={1: "easy"})
    table.play(0, PLACE)
    table.play(0, FOLLOWER)

    assert table.prompt(0)
    assert [seat for seat, _ in moves_in(record_after_closing(table))] == [0, 0, 1, 1]
    assert "TypeError" in caplog.text


def test_a_hint_whose_worker_fails_is_logged(start_server, monkeypatch, caplog):
    monkeypatch.setattr(Workers, "_call", partialmethod(fail_instead, Workers._call))
    table = start_server().seed(first_tile(), bots={1: "easy"})

    assert refusal(table.post("/hint", 0)) == (503, "bots_unavailable")
    assert "ZeroDivisionError" in caplog.text


def fail_instead(workers, call, _job, _arguments, seconds):
    return call(workers, divmod, (1, 0), seconds)
