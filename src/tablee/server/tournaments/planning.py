"""Setting a tournament up, and what its organiser can still change."""

from contextlib import suppress

from tablee.core.data import Data
from tablee.core.errors import BadSetup
from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.table.model import Clock, Person
from tablee.server.table.secrets import new_secret
from tablee.server.table.text import checked_title
from tablee.server.tournaments import rounds
from tablee.server.tournaments.model import Plan, Tournament
from tablee.server.wire.tournaments import TournamentIn, TournamentPatch

# Without a clock, one player who never comes would hold everyone up.
USUAL_MOVE_SECONDS = 5 * 60
LEAGUE_MOVE_SECONDS = 3 * 24 * 3600


def found(wish: TournamentIn, organiser: Person) -> Tournament:
    name = checked_title(wish.name)
    return Tournament(new_secret(), new_secret(), name, _plan(wish), organiser.id, organiser.name)


def amend(tournament: Tournament, wish: TournamentPatch) -> None:
    tournament.check_not_over()
    plan, given = tournament.plan, wish.model_fields_set
    if wish.name is not None:
        tournament.name = checked_title(wish.name)
    if wish.automatic is not None:
        plan.automatic = wish.automatic
    if not given & {"rounds", "top"}:
        return
    if tournament.cut is not None:
        raise Refused("knockout_begun")
    plan.rounds = wish.rounds if "rounds" in given else plan.rounds
    plan.top = wish.top if "top" in given else plan.top
    _check(plan)
    if tournament.rounds:
        if (plan.rounds or 0) < len(tournament.rounds):
            raise Refused("rounds_played", rounds=len(tournament.rounds))
        rounds.check_fit(tournament)


def _plan(wish: TournamentIn) -> Plan:
    rules = rules_of(wish.game)
    size = rules.players[0] if wish.players is None else wish.players
    options = rules.setup(size, wish.options).options
    chosen = {name: options[name] for name in wish.options or ()}
    usual_seconds = LEAGUE_MOVE_SECONDS if wish.league else USUAL_MOVE_SECONDS
    plan = Plan(
        game=wish.game,
        system=wish.system,
        size=size,
        sizes=(2,) if size == 2 else _sizes(wish.game, size, chosen),
        options=chosen,
        rounds=wish.rounds,
        top=wish.top,
        league=bool(wish.league),
        tie=wish.tie or "better_seed",
        move_seconds=wish.move_seconds or (None if wish.clock else usual_seconds),
        clock=Clock(wish.clock.seconds, wish.clock.increment) if wish.clock else None,
        rated=bool(wish.rated),
        undo=not wish.rated if wish.undo is None else wish.undo,
        automatic=bool(wish.automatic),
    )
    _check(plan)
    return plan


def _sizes(game: str, size: int, options: Data) -> tuple[int, ...]:
    """From one more seat than planned, down to the fewest that these options allow."""
    playable = set()
    for seats in range(2, size + 2):
        with suppress(BadSetup):
            playable.add(rules_of(game).setup(seats, options).players)
    least = size
    while least - 1 in playable:
        least -= 1
    return tuple(sorted(seats for seats in playable if seats >= least))


def _check(plan: Plan) -> None:
    if plan.system != "swiss" and (plan.rounds or plan.top):
        raise Refused("swiss_only", field="rounds" if plan.rounds else "top")
    if plan.league and plan.system != "round_robin":
        raise Refused("league_is_round_robin")
    if plan.system == "round_robin" and plan.size != 2:
        raise Refused("round_robin_is_for_two")
    if plan.top is not None and plan.top < plan.sizes[0]:
        raise Refused("top_too_small", top=plan.top, least=plan.sizes[0])
