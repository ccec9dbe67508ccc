"""How a game gets its result: from its table, or from the organiser."""

from collections.abc import Mapping

from tablee.server.errors import Refused
from tablee.server.table.model import Sheet
from tablee.server.tournaments.model import Decision, Pairing, Tournament
from tablee.server.tournaments.ranking import without_ties
from tablee.server.wire.tournaments import DecisionIn


def take_in(tournament: Tournament, sheets: Mapping[str, Sheet | None]) -> None:
    """Copies the results of the tables that have ended. None stands for one that is gone."""
    for table, pairing in tournament.awaited_tables().items():
        if table not in sheets or ((sheet := sheets[table]) and sheet.status != "over"):
            continue
        pairing.result = _read(sheet) or _void(pairing)
        # In a league, one game forgotten says nothing of the others.
        for seat in () if tournament.plan.league else pairing.result.absent:
            entrant = tournament.entrants[pairing.seating[seat]]
            entrant.out = entrant.out or "absent"


def decide(tournament: Tournament, round_number: int, number: int, wish: DecisionIn) -> None:
    """The organiser enters a result, or corrects one."""
    pairing = _game(tournament, round_number, number)
    result, before = _entered(wish, len(pairing.seating)), pairing.result
    if result == before:
        return
    if before is not None:
        _check_bracket(tournament, round_number, before, result)
        for seat in before.absent:
            entrant = tournament.entrants[pairing.seating[seat]]
            entrant.out = None if entrant.out == "absent" else entrant.out
    pairing.result, pairing.corrected = result, pairing.corrected or before


def move_to_board(tournament: Tournament, round_number: int, number: int) -> None:
    """The game is played on a real board, so no clock ends it: the round waits for its result."""
    pairing = _game(tournament, round_number, number)
    if pairing.result is not None:
        raise Refused("game_decided")
    pairing.on_board = True


def award_games_against(tournament: Tournament, person: str) -> None:
    """For an entrant whom the organiser withdraws. At a larger table, the others play on."""
    entrant = tournament.find(person)
    for pairing in tournament.pairings():
        if pairing.result is None and entrant in pairing.seating and len(pairing.seating) == 2:
            seat = pairing.seating.index(entrant)
            pairing.result = Decision("organiser", (1, 2) if seat else (2, 1), forfeits=(seat,))


def void_board_games(tournament: Tournament) -> None:
    for pairing in tournament.pairings():
        if pairing.on_board and pairing.result is None:
            pairing.result = _void(pairing)


def _read(sheet: Sheet | None) -> Decision | None:
    if sheet is None or sheet.result is None:
        return None
    gone = {seat: player for seat, player in enumerate(sheet.players) if player.left}
    absent = [seat for seat, player in gone.items() if player.out_of_time and not player.has_moved]
    places, scores = sheet.result.places, sheet.scores or None
    return Decision(sheet.result.reason, places, scores, tuple(gone), tuple(absent))


def _void(pairing: Pairing) -> Decision:
    """Nobody scores, and the round can end."""
    seats = len(pairing.seating)
    return Decision("void", (1,) * seats, forfeits=tuple(range(seats)))


def _game(tournament: Tournament, round_number: int, number: int) -> Pairing:
    if 1 <= round_number <= len(tournament.rounds):
        for pairing in tournament.rounds[round_number - 1]:
            if pairing.number == number and len(pairing.seating) > 1:
                return pairing
    raise Refused("no_such_game")


def _entered(wish: DecisionIn, seats: int) -> Decision:
    order = wish.places if wish.places is not None else [-score for score in wish.scores or ()]
    if len(order) != seats or (wish.scores is not None and len(wish.scores) != seats):
        raise Refused("bad_result", seats=seats)
    if not all(1 <= place <= seats for place in wish.places or ()):
        raise Refused("bad_result", seats=seats)
    places = tuple(1 + sum(other < own for other in order) for own in order)
    return Decision("organiser", places, None if wish.scores is None else tuple(wish.scores))


def _check_bracket(tournament: Tournament, round_number: int, old: Decision, new: Decision) -> None:
    """Once the next round of a knockout is paired, only the scores can be put right."""
    cut, tie = tournament.cut, tournament.plan.tie
    followed = cut is not None and cut < round_number < len(tournament.rounds)
    if followed and without_ties(old, tie).places != without_ties(new, tie).places:
        raise Refused("bracket_moved_on")
