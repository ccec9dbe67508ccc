"""A table's chat."""

from typing import Annotated

from fastapi import APIRouter, Query

from tablee.server.http.caller import Call, Once
from tablee.server.store import queries
from tablee.server.table import chat, lobby
from tablee.server.table.draft import Draft
from tablee.server.table.showing import show_message
from tablee.server.table.text import checked_message
from tablee.server.wire.bodies import ChatIn
from tablee.server.wire.replies import ChatOut, MessagesOut

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/chat", status_code=201)
async def post_message(table_id: str, body: ChatIn, call: Call, receipt: Once) -> ChatOut:
    command = body.text.strip().lower()

    def obey(draft: Draft) -> ChatOut:
        if command == "/start":
            lobby.start_as_seated(draft, call.claim)
        elif draft.sheet.holder(call.claim) is None:
            _, token = lobby.join(draft, call.claim, body.invite, body.name, None)
            return {"token": token}
        return {"token": None}

    def say(draft: Draft) -> ChatOut:
        text = checked_message(body.text, call.node.settings.max_chat_length)
        chat.post(draft, draft.sheet.seated(call.claim), text, body.phrase)
        return {"token": None}

    if command in ("/join", "/start"):
        _, reply = await call.tables.change(table_id, obey, receipt)
        return reply
    player = (await call.tables.get(table_id)).sheet.seated(call.claim)
    with call.node.limits.chat.use((table_id, player.id)):
        _, reply = await call.tables.change(table_id, say, receipt)
    return reply


@router.get("/chat")
async def show_messages(
    table_id: str, call: Call, before: Annotated[int | None, Query(ge=0)] = None
) -> MessagesOut:
    latest = (await call.tables.get(table_id)).sheet.chat
    page = [said for said in latest if before is None or said.id < before]
    if latest and before is not None:
        until, most = min(before, latest[0].id), chat.PAGE - len(page)
        page[:0] = await call.node.store.read(queries.older_chat, table_id, until, most)
    return {"messages": [show_message(said) for said in page]}
