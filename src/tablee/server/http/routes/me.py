"""A person's own tables, name and data."""

from fastapi import APIRouter, Response

from tablee.core.words import words_for
from tablee.server.errors import WORDS
from tablee.server.http import cookies
from tablee.server.http.caller import Call
from tablee.server.store import accounts, careers
from tablee.server.table.showing import show_person, summarise
from tablee.server.table.text import checked_name
from tablee.server.wire.people import AdoptionIn, DoneOut, FarewellIn, MeOut, NameIn, OpponentsOut
from tablee.server.wire.replies import PersonOut, SummaryOut

router = APIRouter(prefix="/api/me")


@router.get("", response_model=MeOut)
async def show_me(call: Call) -> Response:
    visitor, downtime = call.signed_in(), call.node.clock.downtime
    await call.node.sign_ins.note_seen(visitor)
    sheets = await call.node.store.read(careers.home, visitor.person.id)
    tables = sorted((summarise(sheet, call.claim, downtime) for sheet in sheets), key=_urgency)
    response = call.reply({**show_person(visitor.person), "tables": tables})
    if token := cookies.read(call.request, "person"):
        cookies.write(call.request, response, "person", token)
    return response


@router.patch("")
async def rename_me(body: NameIn, call: Call) -> PersonOut:
    person = call.someone().id
    with call.node.limits.accounts.use(call.address):
        await call.node.store.write(accounts.rename, person, checked_name(body.name))
    return show_person(await call.node.store.read(accounts.person, person))


@router.delete("")
async def delete_me(call: Call, response: Response, body: FarewellIn | None = None) -> DoneOut:
    person, node = call.someone(), call.node
    await node.sign_ins.confirm(person, body.password if body else None, call.address)
    await node.people.delete(person.id, words_for(call.language, WORDS).say("deleted-person"))
    await node.sign_ins.close_revoked()
    cookies.write(call.request, response, "person", None)
    return {"done": True}


@router.post("/seats")
async def adopt_seats(body: AdoptionIn, call: Call) -> DoneOut:
    await call.node.people.adopt(call.someone().id, body.tables)
    return {"done": True}


@router.get("/opponents")
async def list_opponents(call: Call) -> OpponentsOut:
    return {"people": await call.node.store.read(careers.opponents, call.someone().id)}


@router.get("/records.zip", response_class=Response)
async def download_my_games(call: Call) -> Response:
    person = call.someone().id
    with call.node.limits.reviews.use(call.address):
        ids = await call.node.store.read(careers.table_ids, person)
        archive = await call.node.replays.archive(ids)
    saved_as = {"Content-Disposition": 'attachment; filename="tablee-records.zip"'}
    return Response(archive, media_type="application/zip", headers=saved_as)


def _urgency(table: SummaryOut) -> tuple[bool, bool, bool, float]:
    """Your turn, the longest wait first; challenges; other tables, the latest first; ended ones."""
    waited = table["changed_at"] if table["your_turn"] else -table["changed_at"]
    return not table["your_turn"], table["status"] == "over", bool(table["yours"]), waited
