"""A tournament as anyone who has its id may see it: no more than a spectator of each table."""

from collections.abc import Mapping
from fractions import Fraction

from tablee.server.table.model import Sheet
from tablee.server.tournaments import entries, knockout, rounds
from tablee.server.tournaments.model import Decision, Pairing, Tournament
from tablee.server.tournaments.ranking import counted, is_ranked, standings
from tablee.server.wire.tournaments import (
    DecisionOut,
    PairingOut,
    RankOut,
    TournamentHeading,
    TournamentOut,
    TournamentSummaryOut,
)


def show(
    tournament: Tournament, sheets: Mapping[str, Sheet | None], downtime: float
) -> TournamentOut:
    """`sheets` has the tables under way, for their scores."""
    plan, organiser, clock = tournament.plan, tournament.organiser, tournament.plan.clock
    return {
        "id": tournament.id,
        **_heading(tournament),
        "organiser": {"person": organiser, "name": tournament.organiser_name}
        if organiser
        else None,
        "players": plan.size,
        "options": plan.options,
        "move_seconds": plan.move_seconds,
        "clock": {"seconds": clock.seconds, "increment": clock.increment} if clock else None,
        "rated": plan.rated,
        "undo": plan.undo,
        "tie": plan.tie,
        "automatic": plan.automatic,
        "top": plan.top,
        "planned": rounds.planned(tournament),
        "bracket": knockout.outline(tournament),
        "knockout_from": tournament.cut,
        "next_at": None if tournament.next_at is None else tournament.next_at + downtime,
        "entries_open": entries.are_open(tournament),
        "rounds": [
            [_pairing(tournament, index, pairing, sheets) for pairing in pairings]
            for index, pairings in enumerate(tournament.rounds)
        ],
        "standings": _standings(tournament),
        "ranked": is_ranked(tournament),
        "you": None,
        "invite": None,
    }


def for_reader(shown: TournamentOut, tournament: Tournament, person: str | None) -> TournamentOut:
    inside = tournament.includes(person) and person not in tournament.barred
    invite = tournament.invite if inside and shown["entries_open"] else None
    return {**shown, "you": person, "invite": invite}


def summarise(tournament: Tournament, person: str, reader: str | None) -> TournamentSummaryOut:
    """The id leads to every game, so as with games, only a rated tournament gives it to all."""
    entrant = tournament.find(person)
    ranks = standings(tournament) if entrant is not None and is_ranked(tournament) else []
    return {
        "id": tournament.id if tournament.plan.rated or tournament.includes(reader) else None,
        **_heading(tournament),
        "entrants": len(tournament.entrants),
        "round": len(tournament.rounds),
        "place": next((rank.place for rank in ranks if rank.entrant == entrant), None),
        "organising": person == tournament.organiser,
        "ended_at": tournament.ended_at,
    }


def file_names(tournament: Tournament) -> dict[str, str]:
    """For the records of its tables, by their ids."""
    return {
        pairing.table: f"round-{number:02}-table-{pairing.number:02}.txt"
        for number, pairings in enumerate(tournament.rounds, 1)
        for pairing in pairings
        if pairing.table is not None
    }


def _heading(tournament: Tournament) -> TournamentHeading:
    return {
        "name": tournament.name,
        "game": tournament.plan.game,
        "system": tournament.plan.system,
        "status": tournament.status,
        "league": tournament.plan.league,
    }


def _standings(tournament: Tournament) -> list[RankOut]:
    return [
        {
            "place": rank.place,
            "person": tournament.entrants[rank.entrant].person,
            "name": tournament.entrants[rank.entrant].name,
            "points": _figure(rank.points),
            "buchholz": _figure(rank.buchholz),
            "difference": _figure(rank.difference),
            "out": tournament.entrants[rank.entrant].out,
        }
        for rank in standings(tournament)
    ]


def _pairing(
    tournament: Tournament, index: int, pairing: Pairing, sheets: Mapping[str, Sheet | None]
) -> PairingOut:
    people = [tournament.entrants[entrant].person for entrant in pairing.seating]
    result = pairing.result and counted(tournament, index, pairing.result)
    running = sheets.get(pairing.table or "") if pairing.awaits_table else None
    scores = result.scores if result else running.scores if running else None
    places = result.places if result else ()
    return {
        "number": pairing.number,
        "table": pairing.table,
        "people": people,
        "winners": [
            people[seat]
            for seat, place in enumerate(places)
            if result and place == 1 and (seat not in result.forfeits or places.count(1) == 1)
        ],
        "scores": list(scores) if scores else None,
        "result": _decision(result) if result else None,
        "corrected": _decision(pairing.corrected) if pairing.corrected else None,
        "on_board": pairing.on_board,
    }


def _decision(result: Decision) -> DecisionOut:
    scores = None if result.scores is None else list(result.scores)
    return {"places": list(result.places), "scores": scores, "reason": result.reason}


def _figure(value: Fraction) -> float:
    return value.numerator if value.denominator == 1 else round(float(value), 3)
