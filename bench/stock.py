"""Fills a database before a load run, without going through a server."""

import random
import time
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from sqlalchemy import Column, Connection, MetaData, Table, Text, func, insert, select, true

import tablee
from tablee.core.game import steps_of
from tablee.core.record import write_record
from tablee.core.setup import Setup
from tablee.games import rules_of
from tablee.server.people.model import new_token
from tablee.server.settings import Settings
from tablee.server.store import ladder, queries, schema
from tablee.server.table import moves
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Step
from tablee.server.table.secrets import digest, new_secret
from tablee.server.table.timing import Moment
from tests.server.support import seeded_change

SEATS = 3
_SAMPLE_GAMES = 8
# The keenest player has sat at this share of all games.
_KEEN_SHARE = 0.02
_WEEK = 7 * 24 * 3600


class Seated(NamedTuple):
    table_id: str
    game: str
    tokens: list[str | None]
    last_move: str | None = None


def tables_under_way(
    connection: Connection,
    games: Sequence[str],
    count: int,
    depth: float | None,
    people: dict[str, str],
    ending: int = 0,
) -> list[Seated]:
    """Tables spread evenly over their games, or all at `depth` (0 to 1).

    Any `people`, which are tokens by id, take the seats in turn. The first tables, so many as
    are `ending`, are a move from their end.
    """
    rng = random.Random(0)
    played = [_random_game(name, seed) for seed in range(_SAMPLE_GAMES) for name in games]
    last_choices = [_last_choice(*game) for game in played] if ending else []
    seated: list[Seated] = []
    coming = cycle(people.items())
    while len(seated) < count:
        setup, steps = played[len(seated) % len(played)]
        cut = int(len(steps) * (rng.random() if depth is None else depth))
        last_move = None
        if len(seated) < ending:
            cut = last_choices[len(seated) % len(played)]
            _, last_move = steps[cut]
        change, tokens = seeded_change(write_record(setup, steps[:cut]), _moment())
        if change.table.sheet.status == "playing":
            for seat, player in enumerate(change.table.sheet.players if people else ()):
                player.person, tokens[seat] = next(coming)
            queries.save(connection, [change])
            seated.append(Seated(change.table.sheet.id, setup.game, tokens, last_move))
    return seated


def finished_games(connection: Connection, count: int, *, with_moves: bool = True) -> None:
    """Copies of one Aztec game, stored move by move as a server would have."""
    change, tokens = seeded_change(tablee.new("aztec", SEATS, seed=0).record(), _moment())
    queries.save(connection, [change])
    while (table := change.table).sheet.status == "playing":
        seat = table.state.to_act()[0]
        draft = Draft(table, _moment())
        prompt = table.sheet.players[seat].prompt.id
        moves.answer(
            draft, Claim(tokens[seat]), prompt, random.choice(table.state.moves(seat)).text
        )
        change = draft.finish()
        queries.save(connection, [change])
    _multiply(connection, table.sheet.id, count - 1, with_moves=with_moves)


def waiting_games(connection: Connection, count: int) -> None:
    """Slow games, each waiting for people who have a week to move."""
    record = tablee.new("aztec", SEATS, seed=0).record()
    change, _ = seeded_change(record, _moment(), move_seconds=_WEEK)
    queries.save(connection, [change])
    _multiply(connection, change.table.sheet.id, count - 1)


def members(connection: Connection, count: int) -> dict[str, str]:
    """Adds so many, and returns their tokens by id."""
    tokens = {new_secret(): new_token() for _ in range(count)}
    connection.execute(
        insert(schema.people).values(banned=False, made_at=0),
        [{"id": person, "name": person, "member_name": person} for person in tokens],
    )
    connection.execute(
        insert(schema.devices).values(label="", seen_at=time.time()),
        [{"digest": digest(token), "person_id": person} for person, token in tokens.items()],
    )
    return tokens


def share_out(connection: Connection, people: list[str]) -> None:
    """Gives them the stored games, every other one rated."""
    rng, seats, results = random.Random(0), [], []
    for number, table_id in enumerate(connection.scalars(select(schema.tables.c.id)).all()):
        sitting = rng.sample(people, SEATS)
        if rng.random() < _KEEN_SHARE and people[0] not in sitting:
            sitting[rng.randrange(SEATS)] = people[0]
        rated = number % 2 == 0
        for seat, person in enumerate(sitting):
            seats.append(row := {"table_id": table_id, "person_id": person, "ended_at": number})
            outcome = {"seat": seat, "place": seat + 1, "won": seat == 0, "public": rated}
            results.append({**row, **outcome, "number": number if rated else None})
    connection.execute(insert(schema.seats).values(at_home=True), seats)
    connection.execute(insert(schema.results).values(game="aztec"), results)
    ladder.recompute(connection)


def _random_game(name: str, seed: int) -> tuple[Setup, list[Step]]:
    game = tablee.new(name, SEATS, seed=seed)
    game.playout(seed)
    return rules_of(name).setup(SEATS), [(seat, move.text) for seat, move in steps_of(game)]


def _last_choice(setup: Setup, steps: list[Step]) -> int:
    """The place of the last step that a table would ask for."""
    for cut in reversed(range(len(steps))):
        change, _ = seeded_change(write_record(setup, steps[:cut]), _moment())
        if change.table.sheet.status == "playing":
            return cut
    raise ValueError("The game has no choice")


def _moment() -> Moment:
    return Moment.at(time.time(), time.time(), Settings())


def _multiply(
    connection: Connection, table_id: str, copies: int, *, with_moves: bool = True
) -> None:
    if copies < 1:
        return
    ids = Table("copies", MetaData(), Column("id", Text, primary_key=True), prefixes=["TEMPORARY"])
    ids.create(connection)
    connection.execute(insert(ids), [{"id": new_secret()} for _ in range(copies)])
    renamed = func.replace(schema.tables.c.sheet, table_id, ids.c.id)
    for table, key in ((schema.tables, "id"), (schema.entries, "table_id"))[: 1 + with_moves]:
        changed = {key: ids.c.id, "sheet": renamed}
        columns = [changed.get(column.name, column) for column in table.c]
        rows = select(*columns).select_from(ids.join(table, true())).where(table.c[key] == table_id)
        connection.execute(insert(table).from_select(table.c.keys(), rows.order_by(ids.c.id)))
    ids.drop(connection)
