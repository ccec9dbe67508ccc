"""Watching and playing."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Response

from tablee.core.rng import seeded
from tablee.server.errors import Refused
from tablee.server.http.caller import JSON, Call, Caller
from tablee.server.store import queries
from tablee.server.table import moves
from tablee.server.table.model import Entry, Table
from tablee.server.table.preview import preview
from tablee.server.table.secrets import well_formed
from tablee.server.table.showing import may_have_hints
from tablee.server.wire.bodies import MoveIn, MovesIn, UndoIn
from tablee.server.wire.replies import (
    HintOut,
    LogOut,
    MovedOut,
    PreviewOut,
    TableOut,
)
from tablee.server.workers import hints
from tablee.server.workers.pool import JobFailed, WorkerLost

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/moves", response_model=MovedOut)
async def play_move(table_id: str, body: MoveIn, call: Call) -> Response:
    texts, overtaken = _steps_in(body), False
    try:
        table, steps = await call.tables.change(
            table_id, lambda draft: moves.answer(draft, call.claim, body.prompt, *texts)
        )
    except Refused as refusal:
        if refusal.reason != "stale_prompt":
            raise
        table, entry = await _sent_again(table_id, body.prompt, moves.as_one(texts), call)
        steps = entry.steps
        overtaken = entry.first_step + len(steps) != table.sheet.steps
    answered = [text for seat, text in steps[1:] if seat == steps[0][0]]
    more = {"answered": answered, "overtaken": overtaken}
    # The table comes encoded, so these fields are spliced in.
    return Response(b"%b,%b" % (call.json_of(table)[:-1], orjson.dumps(more)[1:]), media_type=JSON)


@router.get("", response_model=TableOut)
async def show_table(table_id: str, call: Call) -> Response:
    return Response(call.json_of(await call.tables.get(table_id)), media_type=JSON)


@router.get("/log", response_model=LogOut)
async def show_log(table_id: str, call: Call, after: Annotated[int, Query(ge=0)] = 0) -> Response:
    table = await call.tables.get(table_id)
    viewer = table.sheet.viewer(table.sheet.holder(call.claim))
    return call.reply({"events": await call.tables.log_of(table, viewer, after)})


@router.post("/preview", response_model=PreviewOut)
async def preview_moves(table_id: str, body: MovesIn, call: Call) -> Response:
    table = await call.tables.get(table_id)
    seat = table.sheet.seat_of(table.sheet.seated(call.claim))
    return call.reply(preview(table.position(), seat, body.moves))


@router.post("/undo", response_model=TableOut)
async def undo_move(table_id: str, body: UndoIn, call: Call) -> Response:
    table = await call.tables.get(table_id)
    point = moves.check_undo(table.sheet, call.claim, body.version)
    before = await call.tables.position_at(table, point)
    return await call.change(
        table_id, lambda draft: moves.undo(draft, call.claim, body.version, before)
    )


@router.put("/standing", response_model=TableOut)
async def set_standing_answers(table_id: str, body: MovesIn, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: moves.set_standing(draft, call.claim, body.moves)
    )


@router.post("/hint")
async def give_hint(table_id: str, call: Call) -> HintOut:
    table = await call.tables.get(table_id)
    player = table.sheet.seated(call.claim)
    if not may_have_hints(table.sheet, player):
        raise Refused("no_hints")
    if player.prompt is None:
        raise Refused("no_prompt")
    seat = table.sheet.seat_of(player)
    with call.node.limits.hints.use(call.address):
        sample = table.position().sample(seat, seeded(None))
        seconds = call.node.settings.bot_pace
        try:
            turn = await call.node.bots.think(hints.whole_turn, sample, seat, seconds=seconds)
        except (JobFailed, WorkerLost):
            raise Refused("bots_unavailable") from None
    return {"prompt": player.prompt.id, "move": turn[0], "moves": turn}


def _steps_in(body: MoveIn) -> list[str]:
    if body.move is not None and body.moves is not None:
        raise Refused("unknown_field", field="moves")
    if body.move is None and body.moves is None:
        raise Refused("missing_field", field="move")
    return body.moves or [body.move or ""]


async def _sent_again(table_id: str, prompt: str, answer: str, call: Caller) -> tuple[Table, Entry]:
    """A phone that lost the reply sends the same move again, and is told that all is well."""
    table = await call.tables.get(table_id)
    seat = table.sheet.seat_of(table.sheet.seated(call.claim))
    if well_formed(prompt):
        earlier = await call.node.store.read(queries.answer_to, table_id, prompt)
        if earlier is not None:
            mover, played = earlier.steps[0]
            if mover == seat and answer in (earlier.answer, played):
                return table, earlier
    raise Refused("stale_prompt")
