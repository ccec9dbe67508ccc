"""The purple districts that act during a turn.

The others stand beside the rule that they bend: in `prices`, `cities`, `calls` and `scoring`.
"""

from typing import Final

from librt.vecs import vec

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.cities import ALLOWED, clear_ruin, demolish
from tablee.games.citadels.rules.components import District
from tablee.games.citadels.rules.hands import discard, draw_cards, put_away
from tablee.games.citadels.rules.moves import DESTROY, DISCARD, PASS, RECOVER, Action
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.refusals import not_in_city, not_in_hand

SMITHY_PRICE: Final = 2
SMITHY_CARDS: Final = 3
GRAVEYARD_PRICE: Final = 1
PARK_CARDS: Final = 2


class Workshop(Step):
    """A district that its owner may `use` once a turn, which schedules it."""

    def __init__(self, district: District, *, discreet: bool = False) -> None:
        super().__init__(district.key, discreet=discreet)
        self.district: Final = district

    def obstacle(self, position: Position) -> str:
        """Why it could not be finished."""
        return ALLOWED


class CardWorkshop(Workshop):
    """Takes a card from the hand."""

    def obstacle(self, position: Position) -> str:
        return ALLOWED if position.player.hand else "hand_empty"

    def moves(self, position: Position) -> list[Move]:
        return [*DISCARD.each(position.player.hand), PASS]

    def play(self, position: Position, move: Action) -> None:
        if move is not PASS:
            self.take(position, move.district)

    def take(self, position: Position, card: District) -> None:
        raise NotImplementedError

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return not_in_hand(move) if move.verb is DISCARD else None


class Laboratory(CardWorkshop):
    """Discard a card, gain 1 gold."""

    def take(self, position: Position, card: District) -> None:
        discard(position, card)
        position.gain(position.seat, 1, "laboratory")


class Museum(CardWorkshop):
    """Put a card face down under it."""

    def take(self, position: Position, card: District) -> None:
        put_away(position, card, position.deck.museum, "exhibited")


class Smithy(Workshop):
    """Pay 2 gold, draw 3 cards."""

    def obstacle(self, position: Position) -> str:
        if position.deck.size() == 0:
            return "deck_empty"
        return "smithy_too_dear" if position.player.gold < SMITHY_PRICE else ALLOWED

    def begin(self, position: Position) -> int:
        position.player.gold -= SMITHY_PRICE
        draw_cards(position, SMITHY_CARDS, "smithy", SMITHY_CARDS)
        return NOBODY


class Armory(Workshop):
    """Destroy it and one district of another city, free. Only a complete city is safe."""

    def obstacle(self, position: Position) -> str:
        if position.player.is_complete():
            return "own_city_complete"
        return ALLOWED if len(self.moves(position)) > 1 else "no_target"

    def moves(self, position: Position) -> list[Move]:
        moves: list[Move] = []
        for seat, owner in enumerate(position.seats):
            if seat != position.seat and not owner.is_complete():
                moves += [DESTROY.of(seat, building) for building in owner.distinct_buildings()]
        moves.append(PASS)
        return moves

    def play(self, position: Position, move: Action) -> None:
        if move is PASS:
            return
        player = position.player
        player.remove(next(built for built in player.city if built.district is cards.ARMORY))
        clear_ruin(position, cards.ARMORY)
        demolish(position, move.seat, move.building, 0, "armory")
        clear_ruin(position, move.district)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not DESTROY:
            return None
        if move.seat == position.seat:
            return IllegalMove("not_yourself")
        if move.building not in position.seats[move.seat].city:
            return not_in_city(move.building)
        return IllegalMove("city_complete")


class Graveyard(Step):
    """Its owner may pay 1 gold for the district that another seat's Warlord just destroyed."""

    def begin(self, position: Position) -> int:
        owner = position.owner_of(cards.GRAVEYARD)
        if owner in (NOBODY, position.seat) or position.seats[owner].gold < GRAVEYARD_PRICE:
            self._clear(position, NOBODY)
            return NOBODY
        position.turn += 1
        return owner

    def moves(self, position: Position) -> list[Move]:
        return [RECOVER, PASS]

    def play(self, position: Position, move: Action) -> None:
        self._clear(position, NOBODY if move is PASS else position.decider)

    def _clear(self, position: Position, rescuer: int) -> None:
        ruin = position.current.at_stake()
        position.current.aim_at(NOBODY, None)
        clear_ruin(position, ruin.district, rescuer)
        if rescuer != NOBODY:
            position.seats[rescuer].gold -= GRAVEYARD_PRICE
            if position.narrating:
                position.tell({"type": "recovered", "seat": rescuer, "district": ruin.district.key})


def poor_house(position: Position) -> None:
    """End a turn with no gold: gain 1."""
    if position.player.owns(cards.POOR_HOUSE) and position.player.gold == 0:
        position.gain(position.seat, 1, "poor_house")


def park(position: Position) -> None:
    """End a turn with no cards: draw 2."""
    if position.player.owns(cards.PARK) and not position.player.hand:
        draw_cards(position, PARK_CARDS, "park", PARK_CARDS)


GRAVEYARD_OFFER: Final = Graveyard("graveyard")
WORKSHOPS: Final = vec[Workshop](
    [
        Laboratory(cards.LABORATORY, discreet=True),
        Smithy(cards.SMITHY),
        Armory(cards.ARMORY),
        Museum(cards.MUSEUM, discreet=True),
    ]
)


def workshop_of(district: District) -> Workshop:
    return next(workshop for workshop in WORKSHOPS if workshop.district is district)


def workshop_obstacle(position: Position, workshop: Workshop) -> str:
    if not position.player.owns(workshop.district):
        return "not_in_your_city"
    if position.current.purples_used & workshop.district.bit:
        return "district_used"
    return workshop.obstacle(position)
