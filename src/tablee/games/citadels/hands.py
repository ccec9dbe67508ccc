"""How cards change places, and who sees them do so."""

from typing import Final

from tablee.core.data import Data
from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.citadels.cards import DISTRICTS, District, keys_of
from tablee.games.citadels.deck import Pile
from tablee.games.citadels.memory import DRAWN, IN_SIGHT, POOL, hand_of
from tablee.games.citadels.moves import DRAW, KEEP_CARD, Action
from tablee.games.citadels.player import in_table_order, sort_in, take_out
from tablee.games.citadels.table import Step, Table

# Witnesses are a set of `hand_of` bits, and this one includes the spectator.
EVERYONE: Final = -1


def witness(table: Table, card: District, source: int, target: int, witnesses: int) -> None:
    """Updates every memory for a card that has just moved."""
    emptied = _is_empty(table, source)
    memories = table.memories
    for viewer in range(len(memories)):
        memory = memories[viewer]
        if not witnesses & hand_of(viewer):
            memories[viewer] = memory.missed_move(source, target, emptied)
        elif target & places_in_sight(table, viewer):
            memories[viewer] = memory.saw_move(card, source, IN_SIGHT, emptied)
        else:
            memories[viewer] = memory.saw_move(card, source, target, emptied)


def places_in_sight(table: Table, viewer: int) -> int:
    if not 0 <= viewer < table.players:
        return 0
    return hand_of(viewer) | DRAWN if viewer == table.seat else hand_of(viewer)


def _is_empty(table: Table, place: int) -> bool:
    if place == DRAWN:
        return not table.current.drawn
    if place == POOL:
        return table.deck.pool_size == 0
    for seat, player in enumerate(table.seats):
        if place == hand_of(seat):
            return not player.hand
    return True


def confide_card(table: Table, kind: str, card: District, seat: int, target: int = NOBODY) -> None:
    """Logs a card that only the seat, and its target if any, may see."""
    event: Data = {"type": kind, "seat": seat}
    if target != NOBODY:
        event["target"] = target
    table.confide((seat, target), {**event, "district": card.key}, {**event, "district": None})


def put_away(table: Table, card: District, pile: Pile, kind: str) -> None:
    """The player puts a card of the hand face down, under the deck or the Museum."""
    hand = hand_of(table.seat)
    take_out(table.player.hand, card)
    witness(table, card, hand, table.deck.put(card, pile), hand)
    if table.narrating:
        confide_card(table, kind, card, table.seat)


def discard(table: Table, card: District) -> None:
    put_away(table, card, table.deck.queue, "discarded")


def pocket(table: Table, card: District, witnesses: int) -> None:
    """The player takes a drawn card into the hand."""
    take_out(table.current.drawn, card)
    sort_in(table.player.hand, card)
    witness(table, card, DRAWN, hand_of(table.seat), witnesses)


def not_in_hand(move: Action) -> IllegalMove:
    return IllegalMove("not_in_hand", district=move.district.key)


def draw_cards(table: Table, count: int, source: str, keep: int) -> None:
    """Schedules a draw, of which the player keeps `keep` cards. It takes what there is."""
    turn = table.current
    turn.draws_left = min(count, table.deck.size())
    turn.draw_source = source
    turn.keeps_left = min(keep, turn.draws_left)
    if turn.draws_left > 0:
        table.schedule(KEEPING)
        table.schedule(DRAWING)


class Drawing(Step):
    """A card comes from the pool by chance, and from the queue only once the pool is empty."""

    def begin(self, table: Table) -> int:
        turn = table.current
        while turn.draws_left > 0:
            if table.deck.pool_size > 0:
                return CHANCE
            card, slot = table.deck.take_from_queue()
            self._receive(table, card, slot)
        if table.narrating:
            count, source = len(turn.drawn), turn.draw_source
            event: Data = {"type": "drew", "seat": turn.seat, "count": count, "source": source}
            private = {**event, "districts": keys_of(turn.drawn)}
            table.confide((turn.seat,), private, {**event, "districts": None})
        return NOBODY

    def chances(self, table: Table) -> list[tuple[Move, int]]:
        pool = table.deck.pool
        return [(DRAW.of(card), pool[card.index]) for card in DISTRICTS if pool[card.index] > 0]

    def draw(self, table: Table, rng: Rng) -> Move:
        return DRAW.of(table.deck.random_card(rng))

    def play(self, table: Table, move: Action) -> None:
        table.deck.take_from_pool(move.district)
        self._receive(table, move.district, POOL)
        table.schedule(self)

    def _receive(self, table: Table, card: District, source: int) -> None:
        table.current.drawn.append(card)
        table.current.draws_left -= 1
        table.disclosures += 1
        witness(table, card, source, DRAWN, hand_of(table.seat))


class Keeping(Step):
    """Asked only if more cards were drawn than may be kept. The rest go under the deck."""

    def begin(self, table: Table) -> int:
        turn = table.current
        if 0 < turn.keeps_left < len(turn.drawn):
            return turn.seat
        while turn.drawn:
            if turn.keeps_left > 0:
                turn.keeps_left -= 1
                pocket(table, turn.drawn[0], hand_of(turn.seat))
            else:
                card = turn.drawn.pop(0)
                slot = table.deck.put(card, table.deck.queue)
                witness(table, card, DRAWN, slot, hand_of(turn.seat))
        return NOBODY

    def moves(self, table: Table) -> list[Move]:
        return KEEP_CARD.each(in_table_order(table.current.drawn))

    def play(self, table: Table, move: Action) -> None:
        table.current.keeps_left -= 1
        pocket(table, move.district, hand_of(table.seat))
        if table.narrating:
            confide_card(table, "kept", move.district, table.seat)
        table.schedule(self)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not KEEP_CARD:
            return None
        return IllegalMove("not_drawn", district=move.district.key)


DRAWING: Final = Drawing("draw")
KEEPING: Final = Keeping("keep", discreet=True)
