"""The analysis board: a finished game's review, other moves, playing on, and practice."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from tablee.server.http.caller import Call, Caller, Once
from tablee.server.store import practice
from tablee.server.table import forks, lobby
from tablee.server.table.preview import preview
from tablee.server.table.secrets import well_formed
from tablee.server.table.variation import Variation
from tablee.server.wire.analysis import (
    AnalysisIn,
    AnalysisOut,
    ForkIn,
    ForkOut,
    PracticeOut,
    ReviewOut,
    TrialIn,
    VariationIn,
    VariationOut,
)
from tablee.server.wire.replies import PreviewOut

router = APIRouter(prefix="/api")


@router.post("/tables/{table_id}/review", status_code=202)
async def start_review(table_id: str, call: Call, again: bool = False) -> ReviewOut:
    node = call.node
    review = await node.reviews.state_of(table_id)
    bare = review["status"] == "done" and not review["chart"]
    if review["status"] in ("none", "failed") or (again and bare):
        with node.limits.reviews.use(call.address):
            await node.fair_play.replay(table_id, call.claim.person)
            await node.reviews.start(table_id)
    return await node.reviews.state_of(table_id)


@router.get("/tables/{table_id}/review", response_model=ReviewOut)
async def show_review(table_id: str, call: Call) -> Response:
    return call.reply(await call.node.reviews.state_of(table_id))


@router.post("/tables/{table_id}/analysis", response_model=AnalysisOut)
async def analyse_turn(table_id: str, body: AnalysisIn, call: Call) -> Response:
    with call.node.limits.analyses.use(call.address):
        return call.reply(await call.node.analyses.of(table_id, body, call.claim.person))


@router.post("/tables/{table_id}/variation", response_model=VariationOut)
async def try_moves(table_id: str, body: TrialIn, call: Call) -> Response:
    variation = await _variation(table_id, body, call)
    seat = variation.seat(body.seat)
    variation.play(seat, body.moves)
    return call.reply(variation.shown(seat, body.viewer))


@router.post("/tables/{table_id}/variation/preview", response_model=PreviewOut)
async def preview_variation(table_id: str, body: VariationIn, call: Call) -> Response:
    variation = await _variation(table_id, body, call)
    return call.reply(preview(variation.state, variation.seat(body.seat), body.moves))


@router.post("/tables/{table_id}/fork", status_code=201)
async def fork_table(table_id: str, body: ForkIn, call: Call, receipt: Once) -> ForkOut:
    call.check_password()
    former = (await call.node.replays.ended(table_id)).sheet
    limits = call.node.limits
    with limits.tables.use(call.address):
        # This work counts, even if the table is then refused.
        with limits.analyses.use(call.address):
            past = await call.node.analyses.past_for(table_id, body, call.claim.person)
        return await call.tables.create(
            lobby.empty_table(former.setup, former.chosen_options),
            lambda draft: forks.lay_out(draft, former, call.claim, body, past),
            receipt,
        )


@router.get("/me/practice")
async def list_practice(call: Call) -> PracticeOut:
    return {"games": await call.node.store.read(practice.waiting, call.someone().id)}


@router.delete("/me/practice/{table_id}/{frame}")
async def settle_practice(
    table_id: str, frame: Annotated[int, Path(ge=0, lt=2**31)], call: Call
) -> PracticeOut:
    person = call.someone()
    if well_formed(table_id):
        await call.node.store.write(practice.settle, person.id, table_id, frame)
    return await list_practice(call)


async def _variation(table_id: str, body: VariationIn, call: Caller) -> Variation:
    """It replays the game, so it counts even if one of its steps is then refused."""
    with call.node.limits.variations.use(call.address):
        replay = await call.node.replays.get(table_id)
    return Variation(replay, body.frame, body.line)
