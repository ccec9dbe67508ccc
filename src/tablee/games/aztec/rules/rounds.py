"""The course of a game: its steps, the draws, and what a move does."""

from typing import cast

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.aztec.rules import narration
from tablee.games.aztec.rules.components import (
    ARTEFACT,
    COLOURS,
    DEAL,
    DISCARD,
    DUO,
    DUOS,
    OVER,
    ROUNDS,
    TAKE,
    VOTE,
)
from tablee.games.aztec.rules.moves import (
    ARTEFACT_DRAWS,
    DEALS,
    DUO_DRAWS,
    RETURN_STONE,
    ArtefactDraw,
    FaceMove,
    Vote,
)
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import sole_leader
from tablee.games.aztec.rules.settling import (
    HONEST,
    RIGHTLY_BELIEVED,
    Aftermath,
    Play,
    artefacts_earned,
    outcome_of,
    settled_stones,
)


def chances(position: Position) -> list[tuple[Move, int]]:
    return [
        (_outcome(position, index), weight)
        for index, weight in enumerate(_weights(position))
        if weight > 0
    ]


def draw(position: Position, rng: Rng) -> Move:
    return _outcome(position, rng.by_count(_weights(position)))


def _weights(position: Position) -> list[int]:
    if position.step == DEAL:
        return position.deck
    if position.step == ARTEFACT:
        return position.variant.artefacts
    duos = position.variant.duos.copy()
    for seat in range(position.first_waiting()):
        duos[DUOS.index(position.seats[seat].duo)] -= 1
    return duos


def _outcome(position: Position, index: int) -> Move:
    served = position.first_waiting()
    if position.step == DEAL:
        return DEALS[served][index]
    if position.step == ARTEFACT:
        return ARTEFACT_DRAWS[served][index]
    return DUO_DRAWS[served][index]


def apply(position: Position, seat: int, move: Move) -> None:
    if seat == CHANCE:
        _serve(position, position.first_waiting(), move)
    else:
        _choose(position, seat, move)
    if position.waiting == 0:
        _end_step(position)


def _serve(position: Position, seat: int, move: Move) -> None:
    player = position.seats[seat]
    if position.step == DUO:
        player.duo = cast(FaceMove, move).face
    elif position.step == DEAL:
        player.card = cast(FaceMove, move).face
        position.deck[player.card.index] -= 1
    else:
        player.artefacts = [*player.artefacts, cast(ArtefactDraw, move).points]
        player.artefacts_due -= 1
    if player.artefacts_due == 0:
        position.waiting -= 1 << seat
    if position.narrating:
        narration.tell_draw(position, seat)


def _choose(position: Position, seat: int, move: Move) -> None:
    player = position.seats[seat]
    if position.step == TAKE:
        player.claim = cast(FaceMove, move).face
    elif position.step == VOTE:
        player.vote = cast(Vote, move)
    else:
        player.discards = move is RETURN_STONE
    position.waiting -= 1 << seat
    if position.waiting == 0:
        position.disclosures += 1


def _end_step(position: Position) -> None:
    if position.step == DUO:
        _begin_round(position)
    elif position.step == DEAL:
        _begin_for_all(position, TAKE)
    elif position.step == TAKE:
        if position.narrating:
            narration.tell_claims(position)
        _begin_for_all(position, VOTE)
    elif position.step == VOTE:
        _reveal(position)
        _begin_artefacts(position)
    elif position.step == ARTEFACT:
        _begin_discards(position)
    else:
        _end_round(position)


def _begin_for_all(position: Position, step: int) -> None:
    position.step = step
    position.waiting = (1 << position.players) - 1
    position.turn += 1


def _begin_round(position: Position) -> None:
    _begin_for_all(position, DEAL)
    if position.narrating:
        position.tell({"type": "round", "round": position.round})


def _reveal(position: Position) -> None:
    plays = [_play_of(position, seat) for seat in range(position.players)]
    position.reveals = [*position.reveals, plays]
    for seat in range(position.players):
        player = position.seats[seat]
        player.jewels = player.jewels.plus(plays[seat].kept())
        player.stones = settled_stones(plays, seat, position.variant)
        player.artefacts_due = artefacts_earned(plays, seat)
        believed_the_truth = outcome_of(plays, seat) == RIGHTLY_BELIEVED
        player.asked_to_discard = believed_the_truth and player.stones > 0
        if plays[seat].verdict() != HONEST:
            player.lies += 1
    if position.narrating:
        narration.tell_reveal(position, plays)


def _play_of(position: Position, seat: int) -> Play:
    accusers = 0
    for voter in position.seats:
        if voter.vote.accuses and voter.vote.target == seat:
            accusers += 1
    player = position.seats[seat]
    return Play(player.card, player.claim, player.vote, accusers, player.stones)


def _begin_artefacts(position: Position) -> None:
    position.step = ARTEFACT
    for seat in range(position.players):
        if position.seats[seat].artefacts_due > 0:
            position.waiting += 1 << seat
    if position.waiting == 0:
        _begin_discards(position)


def _begin_discards(position: Position) -> None:
    position.step = DISCARD
    position.turn += 1
    for seat in range(position.players):
        if position.seats[seat].asked_to_discard:
            position.waiting += 1 << seat
    if position.waiting == 0:
        _end_round(position)


def _end_round(position: Position) -> None:
    aftermath = Aftermath(
        [seat for seat in range(position.players) if position.seats[seat].discards],
        [sole_leader(position.seats, colour) for colour in range(COLOURS)],
        position.curses,
    )
    position.aftermaths = [*position.aftermaths, aftermath]
    for seat in aftermath.discarded:
        position.seats[seat].stones -= 1
    _strike(position, aftermath.victims)
    if position.narrating:
        narration.tell_aftermath(position, aftermath)
    for player in position.seats:
        player.end_round()
    if position.round < ROUNDS:
        position.round += 1
        _begin_round(position)
    else:
        position.step = OVER
        if position.narrating:
            narration.tell_scores(position)


def _strike(position: Position, victims: list[int]) -> None:
    """Each curse gives its stones to its victim, if any, and then gains one."""
    curses = position.curses.copy()
    for colour in range(COLOURS):
        if victims[colour] != NOBODY:
            position.seats[victims[colour]].stones += curses[colour]
            curses[colour] = 0
        curses[colour] += 1
    position.curses = curses
