"""Becoming a guest or a member, and signing devices in and out."""

import orjson
from fastapi import APIRouter, Response

from tablee.server.errors import Refused
from tablee.server.http import cookies
from tablee.server.http.caller import Call, Caller, IdempotencyKey, Once
from tablee.server.services.receipts import AlreadyMade, Receipt
from tablee.server.store import accounts, queries, sign_ins
from tablee.server.table.secrets import digest, matches, well_formed
from tablee.server.table.showing import show_person
from tablee.server.wire.people import (
    CodeIn,
    CodeOut,
    DevicesOut,
    DoneOut,
    NameIn,
    PasswordIn,
    SignedInOut,
    SignInIn,
)
from tablee.server.wire.replies import PersonOut

router = APIRouter(prefix="/api")


@router.post("/people", status_code=201)
async def make_guest(
    body: NameIn, call: Call, response: Response, key: IdempotencyKey = ""
) -> SignedInOut:
    # Not bound to the caller, whom the first reply has turned into someone else.
    receipt = Receipt(key, "people", None, await call.request.body()) if key else None
    try:
        if receipt is not None:
            await receipt.check_new(call.node.store)
        with call.node.limits.accounts.use(call.address):
            guest = await call.node.sign_ins.make_guest(
                body.name, _agent(call), call.admission, receipt
            )
    except AlreadyMade as first:
        guest = orjson.loads(first.reply)
    cookies.write(call.request, response, "person", guest["token"])
    return guest


@router.post("/admission")
async def give_password(call: Call, response: Response) -> DoneOut:
    call.check_password()
    if proof := call.proof():
        cookies.write(call.request, response, "admission", proof)
        if call.visitor is not None:
            await call.node.store.write(accounts.admit, call.visitor.person.id, proof)
    return {"done": True}


@router.put("/me/password")
async def set_password(body: PasswordIn, call: Call) -> PersonOut:
    visitor, node, person = call.signed_in(), call.node, call.someone()
    if not await _is_invited(call, body.invited_to, body.invite):
        await call.welcome()
    await node.sign_ins.confirm(person, body.current, call.address)
    with node.limits.accounts.use(call.address):
        await node.sign_ins.set_password(visitor, body.password)
    return show_person(await node.store.read(accounts.person, person.id))


@router.post("/sign-in")
async def sign_in(body: SignInIn, call: Call, response: Response) -> SignedInOut:
    node = call.node
    if body.code is not None:
        signed = await node.sign_ins.by_code(body.code, call.address, _agent(call))
    elif body.name is None or body.password is None:
        raise Refused("missing_field", field="name" if body.name is None else "password")
    else:
        signed = await node.sign_ins.by_password(
            body.name, body.password, call.address, _agent(call)
        )
    guest = call.claim.person
    if body.bring and guest is not None and not guest.member and guest.id != signed["id"]:
        await node.people.bring(guest.id, signed["id"])
    if call.admission is not None:
        await node.store.write(accounts.admit, signed["id"], call.admission)
    if body.replace and call.visitor is not None:
        await node.sign_ins.sign_out(call.visitor, call.visitor.device)
    cookies.write(call.request, response, "person", signed["token"])
    return signed


@router.post("/sign-out")
async def sign_out(call: Call, response: Response) -> DoneOut:
    if call.visitor is not None:
        await call.node.sign_ins.sign_out(call.visitor, call.visitor.device)
    cookies.write(call.request, response, "person", None)
    cookies.write(call.request, response, "admission", None)
    return {"done": True}


@router.post("/me/codes", status_code=201)
async def make_code(call: Call, receipt: Once, body: CodeIn | None = None) -> CodeOut:
    lasting = body is not None and body.lasting
    with call.node.limits.accounts.use(call.address):
        return await call.node.sign_ins.make_code(call.someone(), receipt, lasting=lasting)


@router.get("/me/devices")
async def list_devices(call: Call) -> DevicesOut:
    visitor = call.signed_in()
    return {
        "devices": [
            {
                "id": digest(device.digest),
                "label": device.label,
                "seen_at": device.seen_at,
                "current": device.digest == visitor.device,
                "alerts": alerts,
            }
            for device, alerts in await call.node.store.read(sign_ins.devices_of, visitor.person.id)
        ]
    }


@router.delete("/me/devices/{device_id}")
async def sign_device_out(device_id: str, call: Call) -> DevicesOut:
    visitor = call.signed_in()
    for device, _ in await call.node.store.read(sign_ins.devices_of, visitor.person.id):
        if digest(device.digest) == device_id:
            await call.node.sign_ins.sign_out(visitor, device.digest)
    return await list_devices(call)


async def _is_invited(call: Caller, place: str | None, invite: str | None) -> bool:
    """A rated table or tournament asks for a member before it lets anyone in."""
    if place is None or invite is None or not well_formed(place):
        return False
    for sheet in await call.node.store.read(queries.sheets, [place]):
        return sheet.status == "open" and matches(invite, sheet.invite)
    return await call.node.tournaments.invites(place, invite)


def _agent(call: Caller) -> str:
    return call.request.headers.get("user-agent", "")
