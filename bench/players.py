"""People, as a server sees them: a socket each, and random legal moves."""

import asyncio
import random
import re
import time
import zlib

import aiohttp
from pydantic_core import from_json

from bench.stock import SEATS
from tablee.server.people.model import is_personal

_VERSION = re.compile(r'"version":(\d+)')
_PATIENCE = 20


class Seat:
    def __init__(self, session: aiohttp.ClientSession, token: str | None, slim: bool) -> None:
        self.session = session
        self.slim = slim
        self.token = token
        self.socket: aiohttp.ClientWebSocketResponse | None = None
        self.reading: asyncio.Task[None] | None = None
        # The last push is parsed only by the seat that moves, to spare the shared processor.
        self.text = ""
        self.version = 0
        self.heard_at = 0.0
        self.received = 0

    def keep(self, seat_token: str) -> None:
        """A person's own token serves at every table."""
        if not is_personal(self.token or ""):
            self.token = seat_token

    async def post(self, path: str, **body: object) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        async with self.session.post(f"/api/tables{path}", json=body, headers=headers) as response:
            response.raise_for_status()
            self.received += response.content_length or 0
            return await response.read()


class Party:
    """The people at one table. Each talks to the next of `sessions`, one a node."""

    def __init__(
        self,
        sessions: list[aiohttp.ClientSession],
        table_id: str,
        game: str,
        tokens: list[str | None],
        last_move: str | None = None,
        slim: bool = False,
    ) -> None:
        self.id = table_id
        self.last_move = last_move
        self.game = game
        self.seats = [
            Seat(sessions[n % len(sessions)], token, slim) for n, token in enumerate(tokens)
        ]
        self._news = asyncio.Event()

    async def connect(self) -> None:
        for seat in self.seats:
            seat.version = 0
            seat.socket = await seat.session.ws_connect(f"/api/tables/{self.id}/live")
            await seat.socket.send_json({"token": seat.token, "deflate": seat.slim})
            seat.reading = asyncio.create_task(self._read(seat))
        await self._all_reach(1)

    async def hang_up(self) -> None:
        for seat in self.seats:
            await seat.socket.close()

    async def move(self) -> float:
        """Plays one move, and returns when the last of the other seats heard of it."""
        mover = next(seat for seat in self.seats if '"prompt":{' in seat.text)
        prompt, version = from_json(mover.text)["prompt"], mover.version
        move = self.last_move or random.choice(prompt["moves"])
        if mover.slim:
            await mover.socket.send_json({"prompt": prompt["id"], "moves": [move]})
        else:
            await mover.post(f"/{self.id}/moves", prompt=prompt["id"], move=move)
        await self._all_reach(version + 1)
        return max(seat.heard_at for seat in self.seats if seat is not mover)

    @property
    def over(self) -> bool:
        return not any('"prompt":{' in seat.text for seat in self.seats)

    async def renew(self) -> None:
        self.last_move = None
        await self.hang_up()
        host, *guests = self.seats
        invite = await self._open(host)
        for guest in guests:
            seated = await guest.post(f"/{self.id}/seats", invite=invite, name="Guest")
            guest.keep(from_json(seated)["token"])
        await host.post(f"/{self.id}/start")
        await self.connect()

    async def leave_to_bots(self) -> None:
        """Makes this a new table of bots alone."""
        host = self.seats[0]
        await self._open(host)
        for _ in range(SEATS - 1):
            await host.post(f"/{self.id}/seats", bot="strong")
        await host.post(f"/{self.id}/start")
        await host.post(f"/{self.id}/leave")

    async def _open(self, host: Seat) -> str:
        """Makes a table, and returns its invite."""
        made = from_json(await host.post("", game=self.game, players=SEATS, name="Host"))
        self.id = made["id"]
        host.keep(made["token"])
        return made["invite"]

    async def _read(self, seat: Seat) -> None:
        last = b""
        async for message in seat.socket:
            seat.heard_at = time.perf_counter()
            seat.received += len(message.data)
            if seat.slim and isinstance(message.data, str):
                continue  # The answer to a move, which the push shows anyway.
            if seat.slim:
                last = zlib.decompressobj(-15, last).decompress(message.data)
            seat.text = last.decode() if seat.slim else message.data
            seat.version = int(_VERSION.search(seat.text)[1])
            self._news.set()

    async def _all_reach(self, version: int) -> None:
        async with asyncio.timeout(_PATIENCE):
            while any(seat.version < version for seat in self.seats):
                self._news.clear()
                await self._news.wait()
