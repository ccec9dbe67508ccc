"""Redrawing what a viewer does not know."""

from typing import cast

from tablee.core.rng import Rng
from tablee.games.aztec.rules.components import DISCARD, FACES, NO_FACE, OVER, TAKE, VOTE
from tablee.games.aztec.rules.moves import VOTES, Vote
from tablee.games.aztec.rules.player import Player
from tablee.games.aztec.rules.position import Position


def redraw_secrets(position: Position, viewer: int, rng: Rng) -> None:
    if position.step == OVER:
        return
    position.deck = position.unseen_cards(viewer)
    for seat in range(position.players):
        if seat == viewer:
            continue
        player = position.seats[seat]
        if len(player.artefacts) > 0:
            weights = position.variant.artefacts
            player.artefacts = [rng.by_count(weights) for _ in player.artefacts]
        if position.cards_are_secret() and player.card is not NO_FACE:
            player.card = FACES[rng.by_count(_possible_cards(position, player, position.deck))]
            position.deck[player.card.index] -= 1
        if not position.is_waiting(seat):
            _redraw_choice(position, seat, rng)


def _possible_cards(position: Position, player: Player, unseen: list[int]) -> list[int]:
    """The copies of each face that a rival may hold, given the claim that it has shown."""
    if position.step == VOTE and position.variant.same_count:
        return [unseen[face.index] if face.size == player.claim.size else 0 for face in FACES]
    return unseen


def _redraw_choice(position: Position, seat: int, rng: Rng) -> None:
    player = position.seats[seat]
    if position.step == TAKE:
        player.claim = rng.pick(position.variant.claims(player.card))
    elif position.step == VOTE:
        player.vote = cast(Vote, rng.pick(VOTES[position.players][seat]))
    elif position.step == DISCARD and player.asked_to_discard:
        player.discards = rng.below(2) == 0
