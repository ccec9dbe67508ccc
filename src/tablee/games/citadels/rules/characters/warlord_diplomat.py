"""Rank 8."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.cities import ALLOWED, demolish, shelter, target_obstacle
from tablee.games.citadels.rules.components import Building
from tablee.games.citadels.rules.events import Exchanged
from tablee.games.citadels.rules.moves import CLAIM, DESTROY, OFFER, PASS, Action, TargetVerb
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.prices import destroy_price, exchange_price
from tablee.games.citadels.rules.purples import GRAVEYARD_OFFER
from tablee.games.citadels.rules.refusals import not_in_city


class Warlord(Role):
    """At closing, may destroy a district, even his own, paying the bank its value less 1."""

    def close(self, position: Position) -> None:
        position.schedule(DESTROYING)


class Diplomat(Role):
    """At closing, may exchange a district with another seat, paying it any value that he gains."""

    def close(self, position: Position) -> None:
        position.schedule(CLAIMING)


class Targeting(Step):
    """The choice of a district in any city, asked only if there is one to choose."""

    def __init__(self, verb: TargetVerb) -> None:
        super().__init__(verb.word)
        self.verb: Final = verb

    def obstacle(self, position: Position, seat: int, building: Building) -> str:
        raise NotImplementedError

    def price(self, position: Position, seat: int, building: Building) -> int:
        """The least that the district could cost."""
        raise NotImplementedError

    def hit(self, position: Position, seat: int, building: Building) -> None:
        raise NotImplementedError

    def begin(self, position: Position) -> int:
        for seat, owner in enumerate(position.seats):
            for building in owner.city:
                if not self.obstacle(position, seat, building):
                    return position.seat
        return NOBODY

    def moves(self, position: Position) -> list[Move]:
        moves: list[Move] = []
        for seat, owner in enumerate(position.seats):
            for building in owner.distinct_buildings():
                if not self.obstacle(position, seat, building):
                    moves.append(self.verb.of(seat, building))
        moves.append(PASS)
        return moves

    def play(self, position: Position, move: Action) -> None:
        position.current.power_used = True
        if move is not PASS:
            position.current.aim_at(move.seat, move.building)
            self.hit(position, move.seat, move.building)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not self.verb:
            return None
        if move.building not in position.seats[move.seat].city:
            return not_in_city(move.building)
        return IllegalMove(
            self.obstacle(position, move.seat, move.building),
            district=move.district.key,
            price=self.price(position, move.seat, move.building),
            gold=position.player.gold,
        )


class Destroying(Targeting):
    def price(self, position: Position, seat: int, building: Building) -> int:
        return destroy_price(position.seats[seat], building)

    def obstacle(self, position: Position, seat: int, building: Building) -> str:
        if obstacle := target_obstacle(position, seat, building):
            return obstacle
        too_dear = self.price(position, seat, building) > position.player.gold
        return "destroy_too_dear" if too_dear else ALLOWED

    def hit(self, position: Position, seat: int, building: Building) -> None:
        demolish(position, seat, building, self.price(position, seat, building), "warlord")
        position.schedule(GRAVEYARD_OFFER)


class Claiming(Targeting):
    def price(self, position: Position, seat: int, building: Building) -> int:
        owner = position.seats[seat]
        offers = [given for given in position.player.city if not owner.owns(given.district)]
        return min([exchange_price(owner, building, given) for given in offers], default=0)

    def obstacle(self, position: Position, seat: int, building: Building) -> str:
        if seat == position.seat:
            return "not_yourself"
        if shelter(position, position.seat):
            return "own_city_complete" if position.player.is_complete() else "own_city_protected"
        if obstacle := target_obstacle(position, seat, building):
            return obstacle
        if position.player.owns(building.district):
            return "duplicate"
        obstacle = "nothing_to_offer"
        for given in position.player.city:
            against = offer_obstacle(position, seat, building, given)
            if not against:
                return ALLOWED
            if against == "exchange_too_dear":
                obstacle = against
        return obstacle

    def hit(self, position: Position, seat: int, building: Building) -> None:
        position.schedule(OFFERING)


def offer_obstacle(position: Position, seat: int, taken: Building, given: Building) -> str:
    owner = position.seats[seat]
    if owner.owns(given.district):
        return "they_have_it"
    too_dear = exchange_price(owner, taken, given) > position.player.gold
    return "exchange_too_dear" if too_dear else ALLOWED


class Offering(Step):
    def moves(self, position: Position) -> list[Move]:
        seat, taken = position.current.target, position.current.at_stake()
        own = position.player.distinct_buildings()
        offers = [given for given in own if not offer_obstacle(position, seat, taken, given)]
        return [*[OFFER.of(given) for given in offers], PASS]

    def play(self, position: Position, move: Action) -> None:
        if move is not PASS:
            _exchange(position, position.current.target, position.current.at_stake(), move.building)
        position.current.aim_at(NOBODY, None)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not OFFER:
            return None
        if move.building not in position.player.city:
            return not_in_city(move.building)
        seat, taken = position.current.target, position.current.at_stake()
        return IllegalMove(
            offer_obstacle(position, seat, taken, move.building),
            district=move.district.key,
            price=exchange_price(position.seats[seat], taken, move.building),
            gold=position.player.gold,
        )


def _exchange(position: Position, seat: int, taken: Building, given: Building) -> None:
    diplomat, owner = position.player, position.seats[seat]
    price = exchange_price(owner, taken, given)
    diplomat.gold -= price
    owner.gold += price
    diplomat.remove(given)
    owner.remove(taken)
    diplomat.add(taken)
    owner.add(given)
    if position.narrating:
        event: Exchanged = {
            "type": "exchanged",
            "seat": position.seat,
            "target": seat,
            "price": price,
            "taken": taken.district.key,
            "given": given.district.key,
        }
        position.tell(event)


DESTROYING: Final = Destroying(DESTROY)
CLAIMING: Final = Claiming(CLAIM)
OFFERING: Final = Offering("offer")
