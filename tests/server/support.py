"""A real server for tests, and tables to play at.

with running_server(tmp_path) as server:
    table = server.seed(game.record(), bots={2: "easy"})
    page.goto(server.url)  # table.id, table.tokens[0]
    table.play(1, "place 0,-1 180")
"""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.core.record_reader import read_record
from tablee.games import rules_of
from tablee.server.settings import Settings
from tablee.server.store import queries, site
from tablee.server.store.database import url_of
from tablee.server.store.upkeep import opened
from tablee.server.table import devices, flow, lobby
from tablee.server.table.draft import Draft
from tablee.server.table.timing import Moment

PATIENCE = 120
NAMES = ("Zoé", "Max", "Inès", "Tom", "Léa", "Hugo", "Maya", "Noé")


def until(condition, what="a condition"):
    """Waits for `condition()` to be true, and returns its value."""
    give_up_at = time.monotonic() + PATIENCE
    pause = 0.005
    while not (value := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return value


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


class Seats:
    """A table, through the HTTP API. `who` is an index in `tokens`, or None for a spectator.

    At a seeded table, and at one that is not shuffled, that index is the seat.
    """

    def __init__(self, server, table_id, invite, tokens):
        self.server = server
        self.id = table_id
        self.invite = invite
        self.tokens = tokens

    def through(self, server):
        return Seats(server, self.id, self.invite, self.tokens)

    def send(self, method, path, who=None, body=None):
        headers = {} if who is None else {"Authorization": f"Bearer {self.tokens[who]}"}
        address = f"api/tables/{self.id}{path}"
        return self.server.http.request(method, address, json=body, headers=headers)

    def post(self, path, who=None, **body):
        return self.send("POST", path, who, body or None)

    def get(self, who=None, path=""):
        return ok(self.send("GET", path, who))

    def log(self, who=None, after=0):
        return self.get(who, f"/log?after={after}")["events"]

    def join(self, name, **more):
        self.tokens.append(
            ok(self.post("/seats", invite=self.invite, name=name, **more), 201)["token"]
        )

    def prompt(self, who):
        """Waits until this seat is asked."""
        return until(lambda: self.get(who)["prompt"], "a prompt")

    def play(self, who, move=None):
        """Plays `move`, or else the first one offered, and returns the table."""
        prompt = self.prompt(who)
        return ok(self.post("/moves", who, prompt=prompt["id"], move=move or prompt["moves"][0]))

    @contextmanager
    def socket(self, who=None, greeting=None, **options):
        address = f"ws{self.server.url.removeprefix('http')}api/tables/{self.id}/live"
        with connect(address, proxy=None, open_timeout=PATIENCE, **options) as socket:
            with suppress(ConnectionClosed):  # The test will read why.
                token = None if who is None else self.tokens[who]
                socket.send(json.dumps({"token": token, **(greeting or {})}))
            yield socket


def close_code(socket):
    """Reads on until the server closes the socket."""
    try:
        while True:
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


def pushed(socket):
    return json.loads(socket.recv(PATIENCE))


def seeded_change(record, moment, bots=None, names=NAMES, move_seconds=None):
    """A new table at the record's last position, ready to be stored, and its tokens by seat."""
    origin, steps = read_record(record, rules_of)
    draft = Draft(lobby.empty_table(origin.setup), moment)
    draft.sheet.move_seconds = move_seconds
    tokens = []
    for seat in range(origin.players):
        if seat in (bots or {}):
            lobby.seat_bot(draft, bots[seat])
            tokens.append(None)
        else:
            tokens.append(devices.issue_token(lobby.seat_person(draft, names[seat])))
    lobby.begin(draft, steps)
    flow.carry_on(draft)
    return draft.finish(), tokens


class Site:
    """What can be done with any server, given its address and settings."""

    def __init__(self, settings):
        self.settings = settings
        self.url = None
        self.http = None

    def reach_at(self, url):
        self.url = url
        if self.http is not None:
            self.http.close()
        # Plain HTTP needs no certificates, and loading them is slow.
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def wall(self):
        return time.time()

    def seed(self, record, bots=None, names=NAMES, move_seconds=None):
        """Stores a table that goes on from `record`. `bots` maps seats to levels.

        The first person is the host. Draws that are due and forced moves are played.
        """
        with opened(url_of(self.settings)) as engine, engine.begin() as connection:
            wall = self.wall()
            moment = Moment.at(wall - site.downtime(connection), wall, self.settings)
            change, tokens = seeded_change(record, moment, bots, names, move_seconds)
            queries.save(connection, [change])
        return Seats(self, change.table.sheet.id, change.table.sheet.invite, tokens)

    def open_table(self, game="carcassonne", players=2, name=NAMES[0], **more):
        """A waiting room with its host seated. Its seats are not shuffled unless asked."""
        wish = {"game": game, "players": players, "name": name, "shuffle": False, **more}
        made = ok(self.http.post("api/tables", json=wish), 201)
        return Seats(self, made["id"], made["invite"], [made["token"]])

    def start_table(self, game="carcassonne", people=2, bots=(), **more):
        """A game under way: the people in the first seats, then a bot of each level given."""
        table = self.open_table(game, people + len(bots), **more)
        for name in NAMES[1:people]:
            table.join(name)
        for level in bots:
            ok(table.post("/seats", 0, bot=level), 201)
        ok(table.post("/start", 0))
        return table


class Server(Site):
    """`tablee serve` in its own process. It keeps its port from one start to the next."""

    def __init__(self, folder, bot_pace=0, main="tablee", **settings):
        self._main = main
        self._flags = {"data": Path(folder) / "data", "port": 0, "bot_pace": bot_pace, **settings}
        super().__init__(Settings(**self._flags))
        Path(folder).mkdir(parents=True, exist_ok=True)
        self._output = Path(folder) / "server.log"
        self._output.touch()
        self._printed_before = 0
        self.process = None

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8", errors="replace")

    def launch(self):
        self._printed_before = len(self.output)
        settings = {f"TABLEE_{name.upper()}": str(value) for name, value in self._flags.items()}
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", self._main],
                env={**os.environ, "LC_ALL": "C.UTF-8", "NO_PROXY": "*", **settings},
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def wait_until_ready(self):
        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"ready at (http://\S+:(\d+)/)", self.output[self._printed_before :])

        url, port = until(announced, "the server to start").groups()
        self._flags["port"] = port
        self.reach_at(url)

    def start(self):
        self.launch()
        self.wait_until_ready()

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)


@contextmanager
def running_server(folder, bot_pace=0, main="tablee", **settings):
    """A server on a free loopback port. `settings` are fields of `Settings`."""
    server = Server(folder, bot_pace, main, **settings)
    try:
        server.start()
        yield server
    finally:
        server.kill()
        if server.http is not None:
            server.http.close()
