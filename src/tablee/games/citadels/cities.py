"""Building, completing and destroying."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import (
    BELL_TOWER,
    HAUNTED_CITY,
    KEEP,
    LIGHTHOUSE,
    MUSEUM,
    QUARRY,
    WIZARD,
    Building,
    District,
    plain,
)
from tablee.games.citadels.hands import EVERYONE, confide_card, witness
from tablee.games.citadels.memory import IN_SIGHT, POOL, hand_of
from tablee.games.citadels.moves import KEEP_CARD, PASS, RING, Action
from tablee.games.citadels.player import Player, in_table_order, sort_in, take_out
from tablee.games.citadels.prices import build_price
from tablee.games.citadels.table import Step, Table

# An obstacle is the reason of a refusal, or this.
ALLOWED: Final = ""


def quarry_allows(player: Player, district: District) -> bool:
    return player.owns(QUARRY) and player.copies_of(district) < 2


def build_obstacle(table: Table, district: District) -> str:
    """What is wrong with the card itself, whatever the moment."""
    player = table.player
    if player.owns(district) and not (table.character is WIZARD or quarry_allows(player, district)):
        return "quarry_limit" if player.owns(QUARRY) else "duplicate"
    return "too_dear" if build_price(player, district) > player.gold else ALLOWED


def build_refusal(table: Table, district: District) -> IllegalMove:
    player = table.player
    reason, price = build_obstacle(table, district), build_price(player, district)
    return IllegalMove(reason, district=district.key, price=price, gold=player.gold)


def build(table: Table, district: District, cards: list[District], place: int) -> None:
    """The player builds one of `cards`, which lie in `place`."""
    player, turn = table.player, table.current
    price = build_price(player, district)
    take_out(cards, district)
    witness(table, district, place, IN_SIGHT, EVERYONE)
    player.gold -= price
    player.add(plain(district))
    turn.built += 1
    turn.spent += price
    table.builds += 1
    if table.narrating:
        table.tell({"type": "built", "seat": turn.seat, "district": district.key, "price": price})
    update_completion(table)
    if district is HAUNTED_CITY:
        table.haunted_round = table.round.number
    elif district is LIGHTHOUSE:
        table.schedule(LIGHTHOUSE_SEARCH)
    elif district is BELL_TOWER:
        table.schedule(BELL_RINGING)


def update_completion(table: Table) -> None:
    """Cities completed by the same build, and the ringing that follows it, share their place."""
    for seat, player in enumerate(table.seats):
        if len(player.city) < table.city_size:
            player.completed_at = 0
        elif not player.is_complete():
            player.completed_at = table.builds
            if table.narrating:
                table.tell({"type": "completed", "seat": seat, "first": is_first(table, player)})


def is_first(table: Table, player: Player) -> bool:
    """Whether a complete city was the first of those that still are."""
    return not any(0 < other.completed_at < player.completed_at for other in table.seats)


def shelter(table: Table, seat: int) -> str:
    """What keeps rank 8 out of a whole city."""
    if table.seats[seat].is_complete():
        return "city_complete"
    return "bishop_protects" if seat == table.round.protected else ALLOWED


def target_obstacle(table: Table, seat: int, building: Building) -> str:
    """What keeps the Warlord or the Diplomat from a district, at any price."""
    return shelter(table, seat) or ("keep_is_safe" if building.district is KEEP else ALLOWED)


def not_in_city(building: Building) -> IllegalMove:
    return IllegalMove("not_in_city", district=building.district.key, decorated=building.decorated)


def demolish(table: Table, seat: int, building: Building, price: int, by: str) -> None:
    """The player pays to take a district out of a city. `clear_ruin` then disposes of it."""
    table.player.gold -= price
    table.seats[seat].remove(building)
    if table.narrating:
        event = {"type": "destroyed", "seat": table.seat, "target": seat, "price": price, "by": by}
        table.tell({**event, "district": building.district.key, "decorated": building.decorated})
    if building.district is BELL_TOWER and table.bell_rung:
        _silence_bell(table)


def clear_ruin(table: Table, card: District, rescuer: int = NOBODY) -> None:
    """A destroyed district goes under the deck or to a rescuer, before any Museum cards."""
    if rescuer == NOBODY:
        place = table.deck.put(card, table.deck.queue)
    else:
        place = hand_of(rescuer)
        sort_in(table.seats[rescuer].hand, card)
    witness(table, card, IN_SIGHT, place, EVERYONE)
    if card is MUSEUM:
        table.deck.empty_museum()


class BellTower(Step):
    """When built, it may lower the city size by 1, for all, while it stands."""

    def moves(self, table: Table) -> list[Move]:
        return [RING, PASS]

    def play(self, table: Table, move: Action) -> None:
        if move is PASS:
            table.decline()
            return
        table.bell_rung = True
        table.city_size -= 1
        if table.narrating:
            table.tell({"type": "rang", "seat": table.seat, "size": table.city_size})
        update_completion(table)


def _silence_bell(table: Table) -> None:
    table.bell_rung = False
    table.city_size += 1
    if table.narrating:
        table.tell({"type": "bell_fell", "size": table.city_size})
    update_completion(table)


class Lighthouse(Step):
    """When built, its owner takes any one card from the deck, which is shuffled."""

    def begin(self, table: Table) -> int:
        if table.deck.size() == 0:
            return NOBODY
        queue = table.deck.queue.places()
        table.deck.shuffle()
        table.memories = [memory.missed_move(queue, POOL, True) for memory in table.memories]
        show_deck(table)
        table.disclosures += 1
        return table.seat

    def moves(self, table: Table) -> list[Move]:
        return KEEP_CARD.each(table.deck.pool_cards())

    def play(self, table: Table, move: Action) -> None:
        table.deck.take_from_pool(move.district)
        sort_in(table.player.hand, move.district)
        witness(table, move.district, POOL, hand_of(table.seat), hand_of(table.seat))
        if table.narrating:
            confide_card(table, "searched", move.district, table.seat)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not KEEP_CARD:
            return None
        return IllegalMove("not_in_deck", district=move.district.key)


def show_deck(table: Table) -> None:
    """Whoever sees the whole deck also learns which cards are elsewhere."""
    pool = table.deck.pool_cards()
    elsewhere, places = table.deck.museum.cards.copy(), table.deck.museum.places()
    for seat, player in enumerate(table.seats):
        if seat != table.seat and player.hand:
            elsewhere += player.hand
            places |= hand_of(seat)
    memory = table.memories[table.seat].saw_all(POOL, pool, pool)
    table.memories[table.seat] = memory.deduced(in_table_order(elsewhere), places)


BELL_RINGING: Final = BellTower("bell_tower")
LIGHTHOUSE_SEARCH: Final = Lighthouse("lighthouse", discreet=True)
