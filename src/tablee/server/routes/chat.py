"""A table's chat."""

from fastapi import APIRouter

from tablee.server.routes.caller import Call
from tablee.server.table import chat, lobby
from tablee.server.table.text import checked_message
from tablee.server.wire.bodies import ChatIn
from tablee.server.wire.replies import ChatOut

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/chat", status_code=201)
async def post_message(table_id: str, body: ChatIn, call: Call) -> ChatOut:
    command = body.text.strip().lower()
    if command == "/join" and call.token is None:
        _, (_, token) = await call.tables.change(
            table_id, lambda draft: lobby.join(draft, body.invite, body.name, None)
        )
        return {"token": token}
    player = (await call.tables.get(table_id)).sheet.seated(call.token)
    if command == "/start":
        await call.tables.change(table_id, lambda draft: lobby.start(draft, call.token))
    elif command != "/join":
        text = checked_message(body.text, call.node.settings.max_chat_length)
        with call.node.limits.chat.use((table_id, player.id)):
            await call.tables.change(
                table_id,
                lambda draft: chat.post(draft, draft.sheet.seated(call.token), text, body.phrase),
            )
    return {"token": None}
