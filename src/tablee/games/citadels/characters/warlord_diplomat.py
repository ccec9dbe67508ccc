"""Rank 8."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import Building
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.cities import ALLOWED, demolish, not_in_city, shelter, target_obstacle
from tablee.games.citadels.moves import CLAIM, DESTROY, OFFER, PASS, Action, TargetVerb
from tablee.games.citadels.prices import destroy_price, exchange_price
from tablee.games.citadels.purples import GRAVEYARD_OFFER
from tablee.games.citadels.table import Step, Table


class Warlord(Role):
    """At closing, may destroy a district, even his own, paying the bank its value less 1."""

    def close(self, table: Table) -> None:
        table.schedule(DESTROYING)


class Diplomat(Role):
    """At closing, may exchange a district with another seat, paying it any value that he gains."""

    def close(self, table: Table) -> None:
        table.schedule(CLAIMING)


class Targeting(Step):
    """The choice of a district in any city, asked only if there is one to choose."""

    def __init__(self, verb: TargetVerb) -> None:
        super().__init__(verb.word)
        self.verb: Final = verb

    def obstacle(self, table: Table, seat: int, building: Building) -> str:
        raise NotImplementedError

    def price(self, table: Table, seat: int, building: Building) -> int:
        """The least that the district could cost."""
        raise NotImplementedError

    def hit(self, table: Table, seat: int, building: Building) -> None:
        raise NotImplementedError

    def begin(self, table: Table) -> int:
        for seat, owner in enumerate(table.seats):
            for building in owner.city:
                if not self.obstacle(table, seat, building):
                    return table.seat
        return NOBODY

    def moves(self, table: Table) -> list[Move]:
        moves: list[Move] = []
        for seat, owner in enumerate(table.seats):
            for building in owner.distinct_buildings():
                if not self.obstacle(table, seat, building):
                    moves.append(self.verb.of(seat, building))
        moves.append(PASS)
        return moves

    def play(self, table: Table, move: Action) -> None:
        table.current.power_used = True
        if move is PASS:
            table.decline()
        else:
            table.current.target = move.seat
            table.current.building = move.building
            self.hit(table, move.seat, move.building)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not self.verb:
            return None
        if move.building not in table.seats[move.seat].city:
            return not_in_city(move.building)
        return IllegalMove(
            self.obstacle(table, move.seat, move.building),
            district=move.district.key,
            price=self.price(table, move.seat, move.building),
            gold=table.player.gold,
        )


class Destroying(Targeting):
    def price(self, table: Table, seat: int, building: Building) -> int:
        return destroy_price(table.seats[seat], building)

    def obstacle(self, table: Table, seat: int, building: Building) -> str:
        too_dear = self.price(table, seat, building) > table.player.gold
        return target_obstacle(table, seat, building) or (
            "destroy_too_dear" if too_dear else ALLOWED
        )

    def hit(self, table: Table, seat: int, building: Building) -> None:
        demolish(table, seat, building, self.price(table, seat, building), "warlord")
        table.schedule(GRAVEYARD_OFFER)


class Claiming(Targeting):
    def price(self, table: Table, seat: int, building: Building) -> int:
        owner = table.seats[seat]
        offers = [given for given in table.player.city if not owner.owns(given.district)]
        return min([exchange_price(owner, building, given) for given in offers], default=0)

    def obstacle(self, table: Table, seat: int, building: Building) -> str:
        if seat == table.seat:
            return "not_yourself"
        if shelter(table, table.seat):
            return "own_city_complete" if table.player.is_complete() else "own_city_protected"
        if obstacle := target_obstacle(table, seat, building):
            return obstacle
        if table.player.owns(building.district):
            return "duplicate"
        obstacle = "nothing_to_offer"
        for given in table.player.city:
            against = offer_obstacle(table, seat, building, given)
            if not against:
                return ALLOWED
            if against == "exchange_too_dear":
                obstacle = against
        return obstacle

    def hit(self, table: Table, seat: int, building: Building) -> None:
        table.schedule(OFFERING)


def offer_obstacle(table: Table, seat: int, taken: Building, given: Building) -> str:
    owner = table.seats[seat]
    if owner.owns(given.district):
        return "they_have_it"
    too_dear = exchange_price(owner, taken, given) > table.player.gold
    return "exchange_too_dear" if too_dear else ALLOWED


def claimed(table: Table) -> Building:
    building = table.current.building
    assert building is not None
    return building


class Offering(Step):
    def moves(self, table: Table) -> list[Move]:
        moves: list[Move] = [
            OFFER.of(given)
            for given in table.player.distinct_buildings()
            if not offer_obstacle(table, table.current.target, claimed(table), given)
        ]
        moves.append(PASS)
        return moves

    def play(self, table: Table, move: Action) -> None:
        if move is PASS:
            table.decline()
        else:
            _exchange(table, table.current.target, claimed(table), move.building)
        table.current.target = NOBODY
        table.current.building = None

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not OFFER:
            return None
        if move.building not in table.player.city:
            return not_in_city(move.building)
        seat, taken = table.current.target, claimed(table)
        return IllegalMove(
            offer_obstacle(table, seat, taken, move.building),
            district=move.district.key,
            price=exchange_price(table.seats[seat], taken, move.building),
            gold=table.player.gold,
        )


def _exchange(table: Table, seat: int, taken: Building, given: Building) -> None:
    diplomat, owner = table.player, table.seats[seat]
    price = exchange_price(owner, taken, given)
    diplomat.gold -= price
    owner.gold += price
    diplomat.remove(given)
    owner.remove(taken)
    diplomat.add(taken)
    owner.add(given)
    if table.narrating:
        event = {"type": "exchanged", "seat": table.seat, "target": seat, "price": price}
        table.tell({**event, "taken": taken.district.key, "given": given.district.key})


DESTROYING: Final = Destroying(DESTROY)
CLAIMING: Final = Claiming(CLAIM)
OFFERING: Final = Offering("offer")
