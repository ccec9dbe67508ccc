"""Making a table, and who sits at it."""

from fastapi import APIRouter, Response

from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.http.caller import Call, Caller, Once
from tablee.server.store import queries
from tablee.server.table import devices, lobby, presence, rematch
from tablee.server.table.draft import Draft
from tablee.server.table.model import Sheet
from tablee.server.wire.bodies import DeviceIn, SeatIn, SeatPatch, TableIn, TablePatch
from tablee.server.wire.replies import NewTableOut, SeatOut, TableOut

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def make_table(body: TableIn, call: Call, receipt: Once) -> NewTableOut:
    call.check_password()
    if body.name is None and call.visitor is None:
        raise Refused("missing_field", field="name")
    with call.node.limits.tables.use(call.address):
        setup = rules_of(body.game).setup(body.players, body.options)
        empty = lobby.empty_table(setup, {name: setup.options[name] for name in body.options or ()})
        return await call.tables.create(
            empty,
            lambda draft: _new_table(draft, lobby.open_room(draft, call.claim, body)),
            receipt,
        )


@router.patch("/{table_id}", response_model=TableOut)
async def change_setup(table_id: str, body: TablePatch, call: Call) -> Response:
    return await call.change(table_id, lambda draft: lobby.change_setup(draft, call.claim, body))


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(table_id: str, body: SeatIn, call: Call, receipt: Once) -> SeatOut:
    def sit(draft: Draft) -> SeatOut:
        if body.bot is not None:
            return {
                "token": None,
                "player": lobby.add_bot(draft, call.claim, body.bot, body.colour),
            }
        if body.link is not None:
            player, token = devices.use_link(draft, call.claim, body.link)
        else:
            player, token = lobby.join(draft, call.claim, body.invite, body.name, body.colour)
        return {"token": token, "player": player}

    if body.link is not None:
        # The owner's command may have stored it a moment ago, from another process.
        await call.tables.refresh(table_id)
    _, seat = await call.tables.change(table_id, sit, receipt)
    return seat


@router.patch("/{table_id}/seats/{player}", response_model=TableOut)
async def change_seat(table_id: str, player: int, body: SeatPatch, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: lobby.change_seat(draft, call.claim, player, body)
    )


@router.delete("/{table_id}/seats/{player}", response_model=TableOut)
async def remove_player(table_id: str, player: int, call: Call) -> Response:
    return await call.change(table_id, lambda draft: lobby.remove(draft, call.claim, player))


@router.post("/{table_id}/seats/{player}/stand-in", response_model=TableOut)
async def hand_seat_to_bot(table_id: str, player: int, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: presence.hand_to_bot(draft, call.claim, player)
    )


@router.put("/{table_id}/device", response_model=TableOut)
async def share_device(table_id: str, body: DeviceIn, call: Call) -> Response:
    return await call.change(table_id, lambda draft: devices.share(draft, call.claim, body.tokens))


@router.post("/{table_id}/start", response_model=TableOut)
async def start_game(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: lobby.start(draft, call.claim))


@router.post("/{table_id}/leave", response_model=TableOut)
async def leave_table(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: presence.leave(draft, call.claim))


@router.post("/{table_id}/resign", response_model=TableOut)
async def resign_game(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: presence.resign(draft, call.claim))


@router.post("/{table_id}/return", response_model=TableOut)
async def return_to_seat(table_id: str, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: presence.come_back(draft, draft.sheet.seated(call.claim))
    )


@router.post("/{table_id}/close", response_model=TableOut)
async def close_table(table_id: str, call: Call) -> Response:
    return await call.change(table_id, lambda draft: presence.close_as_host(draft, call.claim))


@router.post("/{table_id}/rematch", status_code=201)
async def sit_at_rematch(table_id: str, call: Call, receipt: Once) -> NewTableOut:
    with call.node.limits.tables.use(call.address):
        planned = await _planned_rematch(table_id, call)
        former, player = await call.tables.change(
            table_id, lambda draft: rematch.propose(draft, call.claim, planned)
        )
        return await call.tables.create(
            rematch.empty_table(former.sheet),
            lambda draft: _new_table(draft, rematch.sit_again(draft, former.sheet, player)),
            receipt,
        )


def _new_table(draft: Draft, token: str) -> NewTableOut:
    return {"id": draft.sheet.id, "invite": draft.sheet.invite, "token": token}


async def _planned_rematch(table_id: str, call: Caller) -> Sheet | None:
    planned = (await call.tables.get(table_id)).sheet.rematch
    stored = await call.node.store.read(queries.sheets, [planned.id]) if planned else []
    return stored[0] if stored else None
