"""From one round to the next, and the end."""

from collections.abc import Sequence

from tablee.server.errors import Refused
from tablee.server.table.secrets import new_secret
from tablee.server.table.timing import Moment
from tablee.server.tournaments import knockout, round_robin, swiss
from tablee.server.tournaments.model import Decision, Pairing, Round, Seating, Tournament
from tablee.server.tournaments.ranking import active_ranks

# Before a round that starts by itself: time for the last players to see how their game ended.
PAUSE_SECONDS = 30


def start_next(tournament: Tournament) -> None:
    if tournament.status == "open":
        _begin(tournament)
    elif not tournament.between_rounds:
        raise _unfinished(tournament)
    elif tournament.status == "over":
        raise Refused("no_round_left")
    tournament.rounds.append(_numbered(_seatings(tournament)))
    tournament.next_at = None


def extend_league(tournament: Tournament) -> None:
    (games,) = tournament.rounds
    games += _numbered(round_robin.league_games(tournament), len(games))


def carry_on(tournament: Tournament, moment: Moment) -> None:
    """After any change: ends the tournament, or sets the time of its next round."""
    paused = tournament.status == "playing" and tournament.between_rounds
    orphaned = tournament.status == "open" and tournament.organiser is None
    if orphaned or (paused and not _has_next(tournament)):
        tournament.ended_at = moment.wall
    if not (paused and tournament.status == "playing" and tournament.plan.automatic):
        tournament.next_at = None
    elif tournament.next_at is None:
        tournament.next_at = moment.now + PAUSE_SECONDS


def start_if_due(tournament: Tournament, moment: Moment) -> None:
    if tournament.next_at is not None and tournament.next_at <= moment.now:
        start_next(tournament)


def end(tournament: Tournament, moment: Moment) -> None:
    """The organiser stops here, and the standings are final."""
    tournament.check_not_over()
    if not tournament.between_rounds:
        raise _unfinished(tournament)
    tournament.ended_at = moment.wall


def planned(tournament: Tournament) -> int | None:
    """How many rounds come before any knockout; None while the entries still decide it."""
    plan = tournament.plan
    if plan.system == "round_robin" and not plan.league:
        return round_robin.round_count(len(tournament.seeds)) if tournament.seeds else None
    return {"swiss": plan.rounds, "round_robin": 1, "knockout": 0}[plan.system]


def check_fit(tournament: Tournament) -> None:
    """Whether the plan can be played by those who have entered."""
    plan, entrants = tournament.plan, len(tournament.entrants)
    if entrants < plan.sizes[0]:
        raise Refused("too_few_entrants", least=plan.sizes[0], entrants=entrants)
    if plan.rounds is not None and plan.rounds >= entrants:
        raise Refused("too_many_rounds", rounds=plan.rounds, entrants=entrants, most=entrants - 1)
    if plan.top is not None and plan.top > entrants:
        raise Refused("top_too_large", top=plan.top, entrants=entrants)


def _begin(tournament: Tournament) -> None:
    check_fit(tournament)
    plan = tournament.plan
    if plan.system == "swiss":
        plan.rounds = plan.rounds or swiss.usual_rounds(len(tournament.entrants), plan.size)
    elif plan.system == "round_robin":
        tournament.seeds = tournament.by_lot(tournament.active())


def _has_next(tournament: Tournament) -> bool:
    if tournament.cut is not None:
        return knockout.goes_on(tournament)
    if len(tournament.active()) < tournament.plan.sizes[0]:
        return False
    return len(tournament.rounds) < (planned(tournament) or 0) or tournament.plan.top is not None


def _seatings(tournament: Tournament) -> list[Seating]:
    plan = tournament.plan
    if plan.league:
        return round_robin.league_games(tournament)
    if len(tournament.rounds) < (planned(tournament) or 0):
        return swiss.pair(tournament) if plan.system == "swiss" else round_robin.pair(tournament)
    if tournament.cut is None:
        tournament.seeds = [rank.entrant for rank in active_ranks(tournament)[: plan.top]]
        tournament.cut = len(tournament.rounds)
    return knockout.pair(tournament)


def _numbered(seatings: Sequence[Seating], after: int = 0) -> Round:
    return [
        Pairing(number, seating, table=new_secret())
        if len(seating) > 1
        else Pairing(number, seating, result=Decision("bye", (1,)))
        for number, seating in enumerate(seatings, after + 1)
        if seating
    ]


def _unfinished(tournament: Tournament) -> Refused:
    games = sum(pairing.result is None for pairing in tournament.pairings())
    return Refused("round_unfinished", games=games)
