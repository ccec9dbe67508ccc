"""Tournaments: setting one up, entering, running it, and what is left afterwards."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from tablee.server.http.caller import Call, Caller, Once
from tablee.server.store import tournaments
from tablee.server.tournaments import entries, planning, results, rounds, showing
from tablee.server.tournaments.model import Tournament
from tablee.server.tournaments.spreadsheet import Separator, standings_file
from tablee.server.wire.people import DoneOut
from tablee.server.wire.tournaments import (
    DecisionIn,
    EntrantIn,
    EntrantOut,
    NewTournamentOut,
    RoundOut,
    TournamentIn,
    TournamentOut,
    TournamentPatch,
    TournamentsOut,
)

router = APIRouter(prefix="/api/tournaments")

_GAME = "/{tournament_id}/rounds/{round_number}/games/{number}"


@router.post("", status_code=201)
async def make_tournament(body: TournamentIn, call: Call, receipt: Once) -> NewTournamentOut:
    call.check_password()
    organiser = call.member()
    with call.node.limits.tables.use(call.address):
        tournament = planning.found(body, organiser)
        made: NewTournamentOut = {"id": tournament.id, "invite": tournament.invite}
        await call.node.tournaments.create(tournament, made, receipt)
    return made


@router.get("", response_model=TournamentsOut)
async def list_my_tournaments(call: Call) -> Response:
    person = call.someone().id
    return call.reply({"tournaments": await call.node.store.read(tournaments.at_home, person)})


@router.get("/{tournament_id}", response_model=TournamentOut)
async def show_tournament(tournament_id: str, call: Call) -> Response:
    tournament, shown = await call.node.tournaments.show(tournament_id)
    reader = call.claim.person
    return call.reply(showing.for_reader(shown, tournament, reader.id if reader else None))


@router.patch("/{tournament_id}", response_model=TournamentOut)
async def amend_tournament(tournament_id: str, body: TournamentPatch, call: Call) -> Response:
    return await _organise(call, tournament_id, lambda one: planning.amend(one, body))


@router.delete("/{tournament_id}")
async def call_tournament_off(tournament_id: str, call: Call) -> DoneOut:
    await call.node.tournaments.call_off(tournament_id, call.someone().id)
    return {"done": True}


@router.post("/{tournament_id}/entrants", status_code=201)
async def enter_tournament(
    tournament_id: str, call: Call, receipt: Once, body: EntrantIn | None = None
) -> EntrantOut:
    person = call.someone()

    def enter(tournament: Tournament) -> EntrantOut:
        entries.enter(tournament, body.invite if body else None, person)
        return {"person": person.id}

    with call.node.limits.chat.use(person.id):
        return await call.node.tournaments.change(tournament_id, enter, receipt)


@router.delete("/{tournament_id}/entrants/{person_id}", response_model=TournamentOut)
async def withdraw_entrant(
    tournament_id: str, person_id: str, call: Call, bar: bool = False
) -> Response:
    caller = call.someone().id
    await call.node.tournaments.change(
        tournament_id,
        lambda tournament: entries.withdraw(tournament, caller, person_id, bar=bar),
        leaver=caller if caller == person_id else None,
    )
    return await show_tournament(tournament_id, call)


@router.post("/{tournament_id}/rounds", status_code=201)
async def start_round(tournament_id: str, call: Call, receipt: Once) -> RoundOut:
    person = call.someone().id

    def start(tournament: Tournament) -> RoundOut:
        tournament.check_organiser(person)
        rounds.start_next(tournament)
        return {"round": len(tournament.rounds)}

    return await call.node.tournaments.change(tournament_id, start, receipt)


@router.put(f"{_GAME}/result", response_model=TournamentOut)
async def enter_result(
    tournament_id: str, round_number: int, number: int, body: DecisionIn, call: Call
) -> Response:
    return await _organise(
        call, tournament_id, lambda one: results.decide(one, round_number, number, body)
    )


@router.post(f"{_GAME}/board", response_model=TournamentOut)
async def move_to_real_board(
    tournament_id: str, round_number: int, number: int, call: Call
) -> Response:
    return await _organise(
        call, tournament_id, lambda one: results.move_to_board(one, round_number, number)
    )


@router.post("/{tournament_id}/end", response_model=TournamentOut)
async def end_tournament(tournament_id: str, call: Call) -> Response:
    return await _organise(
        call, tournament_id, lambda one: rounds.end(one, call.node.clock.moment())
    )


@router.get("/{tournament_id}/standings.csv", response_class=Response)
async def download_standings(
    tournament_id: str, call: Call, separator: Separator = "comma"
) -> Response:
    _, shown = await call.node.tournaments.show(tournament_id)
    file = standings_file(shown["standings"], separator)
    return _download(file, "text/csv; charset=utf-8", "standings.csv")


@router.get("/{tournament_id}/records.zip", response_class=Response)
async def download_tournament_games(tournament_id: str, call: Call) -> Response:
    tournament, _ = await call.node.tournaments.show(tournament_id)
    with call.node.limits.reviews.use(call.address):
        names = showing.file_names(tournament)
        archive = await call.node.replays.archive(names, names)
    return _download(archive, "application/zip", "records.zip")


async def _organise(
    call: Caller, tournament_id: str, act: Callable[[Tournament], None]
) -> Response:
    person = call.someone().id

    def decide(tournament: Tournament) -> None:
        tournament.check_organiser(person)
        act(tournament)

    await call.node.tournaments.change(tournament_id, decide)
    return await show_tournament(tournament_id, call)


def _download(content: bytes, kind: str, name: str) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="tablee-tournament-{name}"'}
    return Response(content, media_type=kind, headers=saved_as)
