"""After the game: its record and replay."""

import asyncio

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from tablee.core.record_reader import read_record
from tablee.core.record_text import LARGEST_RECORD, decoded
from tablee.core.words import words_for
from tablee.games import rules_of, translate
from tablee.server.errors import WORDS, Refused
from tablee.server.http.caller import Call, Once
from tablee.server.table import lobby
from tablee.server.table.captions import Caption, captions_of, read_captions, read_date
from tablee.server.table.draft import Draft
from tablee.server.wire.replies import OpenedOut, PositionOut, ReplayOut

router = APIRouter(prefix="/api")

_FILE_AS_BODY = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse)
async def download_record(table_id: str, call: Call) -> str:
    return await call.node.replays.record(table_id)


@router.post("/records", status_code=201, openapi_extra=_FILE_AS_BODY)
async def open_record(call: Call, receipt: Once) -> OpenedOut:
    call.check_password()
    source = await call.request.body()
    words = words_for(call.language, WORDS)
    with call.node.limits.tables.use(call.address):
        translation = await asyncio.to_thread(translate, source)
        if translation is None and len(source) > LARGEST_RECORD:
            raise Refused("record_too_large")
        text = translation.record if translation else await asyncio.to_thread(decoded, source)
        origin, steps = await asyncio.to_thread(read_record, text, rules_of)
        found = captions_of(translation, len(steps)) if translation else read_captions(text)
        captions = [
            found.get(seat) or Caption(words.say("nameless-seat", number=seat + 1))
            for seat in range(origin.players)
        ]

        def lay_out(draft: Draft) -> OpenedOut:
            lobby.lay_out_record(draft, captions, read_date(text), steps)
            draft.sheet.nameless = not found
            return {"id": draft.sheet.id}

        return await call.tables.create(lobby.empty_table(origin.setup), lay_out, receipt)


@router.get("/tables/{table_id}/replay", response_model=ReplayOut)
async def show_replay(table_id: str, call: Call, viewer: str = "spectator") -> Response:
    return call.reply((await call.node.replays.get(table_id)).overview(viewer))


@router.get("/tables/{table_id}/replay/{frame}", response_model=PositionOut)
async def show_frame(
    table_id: str, frame: int, call: Call, viewer: str = "spectator", instead: str | None = None
) -> Response:
    return call.reply((await call.node.replays.get(table_id)).position(frame, viewer, instead))
