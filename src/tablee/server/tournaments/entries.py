"""Who is in: entering, withdrawing, and what becomes of the entry of a person who is gone."""

from tablee.core.rng import seeded
from tablee.server.errors import Refused
from tablee.server.table.model import Person
from tablee.server.table.secrets import matches
from tablee.server.table.text import distinct_name
from tablee.server.tournaments import results, rounds
from tablee.server.tournaments.model import Entrant, Tournament

MOST_ENTRANTS = 256
MOST_IN_A_ROUND_ROBIN = 24


def are_open(tournament: Tournament) -> bool:
    """Whether a newcomer would still have games to play."""
    plan = tournament.plan
    if tournament.status != "playing":
        return tournament.status == "open"
    if plan.league:
        return True
    rounds_left = len(tournament.rounds) < (rounds.planned(tournament) or 0)
    # In a round robin, a latecomer takes the empty chair that gave the byes.
    return rounds_left and (plan.system == "swiss" or len(tournament.seeds) % 2 == 1)


def enter(tournament: Tournament, invite: str | None, person: Person) -> None:
    """An entrant who had withdrawn, or had missed a game, is paired again."""
    tournament.check_not_over()
    known = tournament.find(person.id)
    if person.id in tournament.barred:
        raise Refused("removed_from_tournament")
    if known is not None:
        tournament.entrants[known].out = None
    else:
        if person.id != tournament.organiser and not matches(invite or "", tournament.invite):
            raise Refused("bad_tournament_invite")
        _admit(tournament, person)
    if tournament.plan.league and tournament.rounds:
        rounds.extend_league(tournament)


def withdraw(tournament: Tournament, caller: str, person: str, *, bar: bool = False) -> None:
    """One's own entry, or anyone's for the organiser, who can bar them. Past results stand."""
    if caller != person:
        tournament.check_organiser(caller)
    tournament.check_not_over()
    if tournament.find(person) is None:
        raise Refused("no_such_entrant")
    if caller != person:
        results.award_games_against(tournament, person)
        if bar and person not in tournament.barred:
            tournament.barred.append(person)
    _drop(tournament, person)


def rename(tournament: Tournament, person: str, name: str) -> None:
    if person == tournament.organiser:
        tournament.organiser_name = name
    if (entrant := tournament.find(person)) is not None:
        others = [one.name for one in tournament.entrants if one.person != person]
        tournament.entrants[entrant].name = distinct_name(name, others)


def lose(tournament: Tournament, person: str, name: str | None = None) -> None:
    """A person is banned; or deleted, and `name` replaces theirs. It goes on without them."""
    if name is not None:
        rename(tournament, person, name)
    if tournament.status != "over":
        _drop(tournament, person)
    if person == tournament.organiser:
        tournament.organiser, tournament.organiser_name = None, ""
        tournament.plan.automatic = True
        results.void_board_games(tournament)


def hand_over(tournament: Tournament, guest: str, person: str) -> None:
    """A guest has signed in as `person`. If both had entered, only one entry goes on."""
    tournament.barred = [person if one == guest else one for one in tournament.barred]
    brought, own = tournament.find(guest), tournament.find(person)
    if brought is None:
        return
    entrants = tournament.entrants
    if own is None:
        entrants[brought].person = person
        return
    if entrants[own].out is not None and entrants[brought].out is None:
        entrants[brought].person, entrants[own].person = person, guest
    if tournament.status != "over":
        _drop(tournament, guest)


def _admit(tournament: Tournament, person: Person) -> None:
    plan, entrants = tournament.plan, tournament.entrants
    most = MOST_IN_A_ROUND_ROBIN if plan.system == "round_robin" else MOST_ENTRANTS
    if not are_open(tournament):
        raise Refused("entries_closed")
    if plan.rated and not person.member:
        raise Refused("rated_tournament")
    if len(entrants) >= most:
        raise Refused("tournament_full", most=most)
    if plan.system == "round_robin" and tournament.rounds:
        tournament.seeds.append(len(entrants))
    name = distinct_name(person.name, [entrant.name for entrant in entrants])
    entrants.append(Entrant(person.id, name, person.member, seeded(None).word()))


def _drop(tournament: Tournament, person: str) -> None:
    if (entrant := tournament.find(person)) is None:
        return
    if tournament.rounds:
        tournament.entrants[entrant].out = "withdrew"
    else:
        del tournament.entrants[entrant]
