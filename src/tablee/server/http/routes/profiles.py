"""What people can see of each other, and challenging one of them."""

from fastapi import APIRouter, Response

from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.http.caller import JSON, Call, Caller
from tablee.server.people.channels import Alert
from tablee.server.store import accounts, careers, ladder, tournaments
from tablee.server.table import challenges
from tablee.server.table.secrets import well_formed
from tablee.server.table.showing import show_person, summarise
from tablee.server.wire.people import ChallengeIn, LadderOut, ProfileOut, RatingChangesOut
from tablee.server.wire.replies import SummariesOut, TableOut

router = APIRouter(prefix="/api")


@router.get("/people/{person_id}", response_model=ProfileOut)
async def show_profile(person_id: str, call: Call) -> Response:
    reader = _reader(call, person_id)
    person = await call.node.store.read(accounts.person, person_id)
    games = await call.node.store.read(careers.careers, person.id, reader)
    entered = await call.node.store.read(tournaments.in_profile, person.id, reader)
    return call.reply({**show_person(person), "games": games, "tournaments": entered})


@router.get("/people/{person_id}/tables", response_model=SummariesOut)
async def list_finished_games(person_id: str, call: Call, before: str | None = None) -> Response:
    reader, downtime = _reader(call, person_id), call.node.clock.downtime
    person = await call.node.store.read(accounts.person, person_id)
    if before is not None and not well_formed(before):
        raise Refused("no_such_table")
    sheets = await call.node.store.read(careers.finished, person.id, reader, before)
    return call.reply({"tables": [summarise(sheet, call.claim, downtime) for sheet in sheets]})


@router.get("/ratings/{game}", response_model=LadderOut)
async def show_ladder(game: str, call: Call) -> Response:
    call.check_password()
    return call.reply({"ratings": await call.node.store.read(ladder.rungs, rules_of(game).name)})


@router.get("/tables/{table_id}/ratings")
async def show_rating_changes(table_id: str, call: Call) -> RatingChangesOut:
    sheet = (await call.tables.get(table_id)).sheet
    return {"ratings": await call.node.store.read(ladder.changes_at, sheet) if sheet.rated else []}


@router.post("/tables/{table_id}/challenges", response_model=TableOut)
async def challenge(table_id: str, body: ChallengeIn, call: Call) -> Response:
    me, node = call.someone(), call.node
    rival = await node.store.read(accounts.person, body.person)
    if not await node.store.read(careers.opponents, me.id, rival.id):
        raise Refused("never_played")
    with node.limits.chat.use(me.id):
        table, is_news = await call.tables.change(
            table_id, lambda draft: challenges.challenge(draft, call.claim, rival)
        )
    if is_news:
        node.alerts.tell(rival.id, Alert("challenge", table_id, (me.name,)))
    return Response(call.json_of(table), media_type=JSON)


@router.delete("/tables/{table_id}/challenges/{person_id}", response_model=TableOut)
async def call_challenge_off(table_id: str, person_id: str, call: Call) -> Response:
    return await call.change(
        table_id, lambda draft: challenges.call_off(draft, call.claim, person_id)
    )


def _reader(call: Caller, person_id: str) -> str | None:
    reader = call.claim.person.id if call.claim.person else None
    if reader != person_id:
        call.check_password()
    return reader
