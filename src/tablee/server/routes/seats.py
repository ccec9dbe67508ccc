"""Making a table, and who sits at it."""

from fastapi import APIRouter, Response

from tablee.games import rules_of
from tablee.server.routes.caller import Call, Caller
from tablee.server.store import queries
from tablee.server.table import lobby, presence, rematch
from tablee.server.table.model import Sheet
from tablee.server.wire.bodies import SeatIn, SeatPatch, TableIn, TablePatch
from tablee.server.wire.replies import NewTableOut, SeatOut, TableOut

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def make_table(body: TableIn, call: Call) -> NewTableOut:
    call.check_password()
    with call.node.limits.tables.use(call.address):
        setup = rules_of(body.game).setup(body.players, body.options)
        empty = lobby.empty_table(setup, {name: setup.options[name] for name in body.options or ()})
        table, token = await call.tables.create(empty, lambda draft: lobby.open_room(draft, body))
    return {"id": table.sheet.id, "invite": table.sheet.invite, "token": token}


@router.patch("/{table_id}", response_model=TableOut)
async def change_setup(table_id: str, body: TablePatch, call: Call) -> Response:
    return await call.change(table_id, lambda draft: lobby.change_setup(draft, call.token, body))


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(table_id: str, body: SeatIn, call: Call) -> SeatOut:
    if (level := body.bot) is not None:
        _, bot = await call.tables.change(
            table_id, lambda draft: lobby.add_bot(draft, call.token, level, body.colour)
        )
        return {"token": None, "player": bot}
    _, (player, token) = await call.tables.change(
        table_id, lambda draft: lobby.join(draft, body.invite, body.name, body.colour)
    )
    return {"token": token, "player": player}


@router.patch("/{table_id}/seats/{player}", response_model=TableOut)
async def change_seat(table_id: str, player: int, body: SeatPatch, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: lobby.change_seat(draft, call.token, player, body)
    )


@router.delete("/{table_id}/seats/{player}", response_model=TableOut)
async def remove_player(table_id: str, player: int, call: Call) -> Response:
    return await call.change(table_id, lambda draft: lobby.remove(draft, call.token, player))


@router.post("/{table_id}/seats/{player}/stand-in", response_model=TableOut)
async def hand_seat_to_bot(table_id: str, player: int, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: presence.hand_to_bot(draft, call.token, player)
    )


@router.post("/{table_id}/seats/{player}/token")
async def replace_token(table_id: str, player: int, call: Call) -> SeatOut:
    _, token = await call.tables.change(
        table_id, lambda draft: presence.replace_token(draft, call.token, player)
    )
    return {"token": token, "player": player}


@router.post("/{table_id}/start", response_model=TableOut)
async def start_game(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: lobby.start(draft, call.token))


@router.post("/{table_id}/leave", response_model=TableOut)
async def leave_table(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: presence.leave(draft, call.token))


@router.post("/{table_id}/return", response_model=TableOut)
async def return_to_seat(table_id: str, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: presence.come_back(draft, draft.sheet.seated(call.token))
    )


@router.post("/{table_id}/close", response_model=TableOut)
async def close_table(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: presence.close_as_host(draft, call.token))


@router.post("/{table_id}/rematch", status_code=201)
async def sit_at_rematch(table_id: str, call: Call) -> NewTableOut:
    with call.node.limits.tables.use(call.address):
        planned = await _planned_rematch(table_id, call)
        former, player = await call.tables.change(
            table_id, lambda draft: rematch.propose(draft, call.token, planned)
        )
        table, token = await call.tables.create(
            rematch.empty_table(former.sheet),
            lambda draft: rematch.sit_again(draft, former.sheet, player),
        )
    return {"id": table.sheet.id, "invite": table.sheet.invite, "token": token}


async def _planned_rematch(table_id: str, call: Caller) -> Sheet | None:
    planned = (await call.tables.get(table_id)).sheet.rematch
    stored = await call.node.store.read(queries.sheets, [planned.id]) if planned else []
    return stored[0] if stored else None
