"""The purple districts that act during a turn.

The others stand beside the rule that they bend: in `prices`, `cities`, `calls` and `scoring`.
"""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import (
    ARMORY,
    GRAVEYARD,
    LABORATORY,
    MUSEUM,
    PARK,
    POOR_HOUSE,
    SMITHY,
    District,
)
from tablee.games.citadels.cities import ALLOWED, clear_ruin, demolish, not_in_city
from tablee.games.citadels.hands import discard, draw_cards, not_in_hand, put_away
from tablee.games.citadels.moves import DESTROY, DISCARD, PASS, RECOVER, Action
from tablee.games.citadels.table import Step, Table

SMITHY_PRICE: Final = 2
SMITHY_CARDS: Final = 3
GRAVEYARD_PRICE: Final = 1
PARK_CARDS: Final = 2


class Workshop(Step):
    """A district that its owner may `use` once a turn, which schedules it."""

    def __init__(self, district: District, *, discreet: bool = False) -> None:
        super().__init__(district.key, discreet=discreet)
        self.district: Final = district

    def obstacle(self, table: Table) -> str:
        """Why it could not be finished."""
        return ALLOWED


class CardWorkshop(Workshop):
    """Takes a card from the hand."""

    def obstacle(self, table: Table) -> str:
        return ALLOWED if table.player.hand else "hand_empty"

    def moves(self, table: Table) -> list[Move]:
        return [*DISCARD.each(table.player.hand), PASS]

    def play(self, table: Table, move: Action) -> None:
        if move is PASS:
            table.decline()
        else:
            self.take(table, move.district)

    def take(self, table: Table, card: District) -> None:
        raise NotImplementedError

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return not_in_hand(move) if move.verb is DISCARD else None


class Laboratory(CardWorkshop):
    """Discard a card, gain 1 gold."""

    def take(self, table: Table, card: District) -> None:
        discard(table, card)
        table.gain(table.seat, 1, "laboratory")


class Museum(CardWorkshop):
    """Put a card face down under it."""

    def take(self, table: Table, card: District) -> None:
        put_away(table, card, table.deck.museum, "exhibited")


class Smithy(Workshop):
    """Pay 2 gold, draw 3 cards."""

    def obstacle(self, table: Table) -> str:
        if table.deck.size() == 0:
            return "deck_empty"
        return "smithy_too_dear" if table.player.gold < SMITHY_PRICE else ALLOWED

    def begin(self, table: Table) -> int:
        table.player.gold -= SMITHY_PRICE
        draw_cards(table, SMITHY_CARDS, "smithy", SMITHY_CARDS)
        return NOBODY


class Armory(Workshop):
    """Destroy it and one district of another city, free. Only a complete city is safe."""

    def obstacle(self, table: Table) -> str:
        if table.player.is_complete():
            return "own_city_complete"
        return ALLOWED if len(self.moves(table)) > 1 else "no_target"

    def moves(self, table: Table) -> list[Move]:
        moves: list[Move] = []
        for seat, owner in enumerate(table.seats):
            if seat != table.seat and not owner.is_complete():
                moves += [DESTROY.of(seat, building) for building in owner.distinct_buildings()]
        moves.append(PASS)
        return moves

    def play(self, table: Table, move: Action) -> None:
        if move is PASS:
            table.decline()
            return
        player = table.player
        player.remove(next(building for building in player.city if building.district is ARMORY))
        clear_ruin(table, ARMORY)
        demolish(table, move.seat, move.building, 0, "armory")
        clear_ruin(table, move.district)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not DESTROY:
            return None
        if move.seat == table.seat:
            return IllegalMove("not_yourself")
        if move.building not in table.seats[move.seat].city:
            return not_in_city(move.building)
        return IllegalMove("city_complete")


class Graveyard(Step):
    """Its owner may pay 1 gold for the district that another seat's Warlord just destroyed."""

    def begin(self, table: Table) -> int:
        owner = table.owner_of(GRAVEYARD)
        if owner in (NOBODY, table.seat) or table.seats[owner].gold < GRAVEYARD_PRICE:
            self._clear(table, NOBODY)
            return NOBODY
        table.turn += 1
        return owner

    def moves(self, table: Table) -> list[Move]:
        return [RECOVER, PASS]

    def play(self, table: Table, move: Action) -> None:
        if move is PASS:
            table.decline()
        self._clear(table, NOBODY if move is PASS else table.decider)

    def _clear(self, table: Table, rescuer: int) -> None:
        ruin = table.current.building
        assert ruin is not None
        table.current.building = None
        table.current.target = NOBODY
        clear_ruin(table, ruin.district, rescuer)
        if rescuer != NOBODY:
            table.seats[rescuer].gold -= GRAVEYARD_PRICE
            if table.narrating:
                table.tell({"type": "recovered", "seat": rescuer, "district": ruin.district.key})


def poor_house(table: Table) -> None:
    """End a turn with no gold: gain 1."""
    if table.player.owns(POOR_HOUSE) and table.player.gold == 0:
        table.gain(table.seat, 1, "poor_house")


def park(table: Table) -> None:
    """End a turn with no cards: draw 2."""
    if table.player.owns(PARK) and not table.player.hand:
        draw_cards(table, PARK_CARDS, "park", PARK_CARDS)


GRAVEYARD_OFFER: Final = Graveyard("graveyard")
WORKSHOPS: Final[list[Workshop]] = [
    Laboratory(LABORATORY, discreet=True),
    Smithy(SMITHY),
    Armory(ARMORY),
    Museum(MUSEUM, discreet=True),
]


def workshop_of(district: District) -> Workshop:
    return next(workshop for workshop in WORKSHOPS if workshop.district is district)


def workshop_obstacle(table: Table, workshop: Workshop) -> str:
    if not table.player.owns(workshop.district):
        return "not_in_your_city"
    if table.current.purples_used & workshop.district.bit:
        return "district_used"
    return workshop.obstacle(table)
