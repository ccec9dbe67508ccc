"""What the home page asks about the server, its games and its tables."""

from functools import cache
from importlib.metadata import PackageNotFoundError, version

from fastapi import APIRouter

from tablee.games import NAMES, new, rules_of
from tablee.server.http.caller import Call
from tablee.server.store import queries
from tablee.server.table.flow import ARRIVAL_SECONDS
from tablee.server.table.model import Claim
from tablee.server.table.secrets import well_formed
from tablee.server.table.showing import show_person, summarise
from tablee.server.wire.bodies import SetupIn, SummariesIn
from tablee.server.wire.replies import (
    ExampleOut,
    GameOut,
    GamesOut,
    ServerOut,
    SetupOut,
    SummariesOut,
)
from tablee.server.wire.terms import COLOURS, LONGEST_NAME

router = APIRouter()

_MOST_LISTED = 100


@cache
def release() -> str:
    try:
        return version("tablee")
    except PackageNotFoundError:  # Run from its sources.
        return "0"


@router.get("/api/server")
async def describe_server(call: Call) -> ServerOut:
    settings = call.node.settings
    return {
        "version": release(),
        "now": call.node.clock.wall(),
        "base_url": settings.base_url,
        "temporary": settings.tunnel,
        "password": bool(settings.password),
        "admitted": not settings.password or call.admission is not None,
        "me": show_person(call.visitor.person) if call.visitor else None,
        "push_key": call.node.pusher.public_key,
        "levels": list(call.node.clock.moment().levels),
        "colours": list(COLOURS),
        "longest_name": LONGEST_NAME,
        "longest_message": settings.max_chat_length,
        "arrival_seconds": ARRIVAL_SECONDS,
    }


@router.get("/api/games")
async def list_games() -> GamesOut:
    return {"games": [_describe_game(name) for name in NAMES]}


@router.get("/api/games/{game}/example")
async def show_example(game: str) -> ExampleOut:
    rules = rules_of(game)
    most = rules.players[-1]
    return {"view": new(game, most, rules.needs.get(most), seed=0).view(None)}


@router.post("/api/setups/check")
async def check_setup(body: SetupIn) -> SetupOut:
    return {"options": rules_of(body.game).setup(body.players, body.options).options}


@router.get("/api/tables")
async def list_tables(call: Call) -> SummariesOut:
    call.check_password()
    summaries = []
    for sheet in await call.node.store.read(queries.listed, _MOST_LISTED):
        summary = summarise(sheet, Claim(), call.node.clock.downtime)
        if sheet.status == "open" and len(sheet.players) < sheet.size:
            summary["invite"] = sheet.invite
        summaries.append(summary)
    return {"tables": summaries}


@router.post("/api/summaries")
async def summarise_tables(body: SummariesIn, call: Call) -> SummariesOut:
    ids = [held.id for held in body.tables if well_formed(held.id)]
    sheets = {sheet.id: sheet for sheet in await call.node.store.read(queries.sheets, ids)}
    return {
        "tables": [
            summarise(sheet, Claim(held.token, call.claim.person), call.node.clock.downtime)
            for held in body.tables
            if (sheet := sheets.get(held.id))
        ]
    }


def _describe_game(name: str) -> GameOut:
    rules = rules_of(name)
    return {
        "name": name,
        "least": rules.players[0],
        "most": rules.players[-1],
        "defaults": {
            str(players): rules.setup(players, rules.needs.get(players)).options
            for players in rules.players
        },
        "needs": {str(players): options for players, options in rules.needs.items()},
    }
