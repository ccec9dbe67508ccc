"""Building, completing and destroying."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.components import Building, District
from tablee.games.citadels.rules.events import Destroyed
from tablee.games.citadels.rules.hands import EVERYONE, confide_card, witness
from tablee.games.citadels.rules.memory import IN_SIGHT, POOL, hand_of
from tablee.games.citadels.rules.moves import KEEP_CARD, PASS, RING, Action
from tablee.games.citadels.rules.player import Player, in_table_order, sort_in, take_out
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.prices import build_price

# An obstacle is the reason of a refusal, or this.
ALLOWED: Final = ""


def has_room(player: Player, district: District) -> bool:
    """A city holds one district of a name, or two with the Quarry."""
    if not player.owns(district):
        return True
    return player.owns(cards.QUARRY) and player.copies_of(district) < 2


def build_obstacle(position: Position, district: District) -> str:
    """What is wrong with the card itself, whatever the moment."""
    player = position.player
    if not has_room(player, district) and position.character is not cards.WIZARD:
        return "quarry_limit" if player.owns(cards.QUARRY) else "duplicate"
    return "too_dear" if build_price(player, district) > player.gold else ALLOWED


def build_refusal(position: Position, district: District) -> IllegalMove:
    player = position.player
    reason, price = build_obstacle(position, district), build_price(player, district)
    return IllegalMove(reason, district=district.key, price=price, gold=player.gold)


def build(position: Position, district: District, held: list[District], place: int) -> None:
    """The player builds one of the cards `held`, which lie in `place`."""
    seat, player, turn = position.seat, position.player, position.current
    price = build_price(player, district)
    take_out(held, district)
    witness(position, district, place, IN_SIGHT, EVERYONE)
    player.gold -= price
    player.add(cards.plain(district))
    turn.built += 1
    turn.spent += price
    position.builds += 1
    if position.narrating:
        position.tell({"type": "built", "seat": seat, "district": district.key, "price": price})
    update_completion(position)
    if district is cards.HAUNTED_CITY:
        position.haunted_round = position.round.number
    elif district is cards.LIGHTHOUSE:
        position.schedule(LIGHTHOUSE_SEARCH)
    elif district is cards.BELL_TOWER:
        position.schedule(BELL_RINGING)


def update_completion(position: Position) -> None:
    """Cities completed by the same build, and the ringing that follows it, share their place."""
    for seat, player in enumerate(position.seats):
        if len(player.city) < position.city_size:
            player.completed_at = 0
        elif not player.is_complete():
            player.completed_at = position.builds
            if position.narrating:
                first = is_first(position, player)
                position.tell({"type": "completed", "seat": seat, "first": first})


def is_first(position: Position, player: Player) -> bool:
    """Whether a complete city was the first of those that still are."""
    return not any(0 < other.completed_at < player.completed_at for other in position.seats)


def shelter(position: Position, seat: int) -> str:
    """What keeps rank 8 out of a whole city."""
    if position.seats[seat].is_complete():
        return "city_complete"
    return "bishop_protects" if seat == position.round.protected else ALLOWED


def target_obstacle(position: Position, seat: int, building: Building) -> str:
    """What keeps the Warlord or the Diplomat from a district, at any price."""
    is_keep = building.district is cards.KEEP
    return shelter(position, seat) or ("keep_is_safe" if is_keep else ALLOWED)


def demolish(position: Position, seat: int, building: Building, price: int, by: str) -> None:
    """The player pays to take a district out of a city. `clear_ruin` then disposes of it."""
    position.player.gold -= price
    position.seats[seat].remove(building)
    if position.narrating:
        event: Destroyed = {
            "type": "destroyed",
            "seat": position.seat,
            "target": seat,
            "price": price,
            "by": by,
            "district": building.district.key,
            "decorated": building.decorated,
        }
        position.tell(event)
    if building.district is cards.BELL_TOWER and position.bell_rung:
        _silence_bell(position)


def clear_ruin(position: Position, card: District, rescuer: int = NOBODY) -> None:
    """A destroyed district goes under the deck or to a rescuer, before any Museum cards."""
    if rescuer == NOBODY:
        place = position.deck.put(card, position.deck.queue)
    else:
        place = hand_of(rescuer)
        sort_in(position.seats[rescuer].hand, card)
    witness(position, card, IN_SIGHT, place, EVERYONE)
    if card is cards.MUSEUM:
        position.deck.empty_museum()


class BellTower(Step):
    """When built, it may lower the city size by 1, for all, while it stands."""

    def moves(self, position: Position) -> list[Move]:
        return [RING, PASS]

    def play(self, position: Position, move: Action) -> None:
        if move is PASS:
            return
        position.bell_rung = True
        position.city_size -= 1
        if position.narrating:
            position.tell({"type": "rang", "seat": position.seat, "size": position.city_size})
        update_completion(position)


def _silence_bell(position: Position) -> None:
    position.bell_rung = False
    position.city_size += 1
    if position.narrating:
        position.tell({"type": "bell_fell", "size": position.city_size})
    update_completion(position)


class Lighthouse(Step):
    """When built, its owner takes any one card from the deck, which is shuffled."""

    def begin(self, position: Position) -> int:
        if position.deck.size() == 0:
            return NOBODY
        queue = position.deck.queue.places()
        position.deck.shuffle()
        for viewer, memory in enumerate(position.memories):
            position.memories[viewer] = memory.missed_move(queue, POOL, True)
        show_deck(position)
        position.disclosures += 1
        return position.seat

    def moves(self, position: Position) -> list[Move]:
        return KEEP_CARD.each(position.deck.pool_cards())

    def play(self, position: Position, move: Action) -> None:
        position.deck.take_from_pool(move.district)
        sort_in(position.player.hand, move.district)
        witness(position, move.district, POOL, hand_of(position.seat), hand_of(position.seat))
        if position.narrating:
            confide_card(position, "searched", move.district)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not KEEP_CARD:
            return None
        return IllegalMove("not_in_deck", district=move.district.key)


def show_deck(position: Position) -> None:
    """Whoever sees the whole deck also learns which cards are elsewhere."""
    pool = position.deck.pool_cards()
    elsewhere, places = position.deck.museum.cards.copy(), position.deck.museum.places()
    for seat, player in enumerate(position.seats):
        if seat != position.seat and player.hand:
            elsewhere += player.hand
            places |= hand_of(seat)
    memory = position.memories[position.seat].saw_all(POOL, pool, pool)
    position.memories[position.seat] = memory.deduced(in_table_order(elsewhere), places)


BELL_RINGING: Final = BellTower("bell_tower")
LIGHTHOUSE_SEARCH: Final = Lighthouse("lighthouse", discreet=True)
