"""How cards change places, and who sees them do so."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.citadels.rules.components import DISTRICTS, District, keys_of
from tablee.games.citadels.rules.deck import Pile
from tablee.games.citadels.rules.events import DistrictEvent, Drew, Handed, Handing, Stowing
from tablee.games.citadels.rules.memory import DRAWN, POOL, hand_of
from tablee.games.citadels.rules.moves import DRAW, KEEP_CARD, Action
from tablee.games.citadels.rules.player import in_table_order, sort_in, take_out
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.recall import CardMoved

# Witnesses are a set of `hand_of` bits, and this one includes the spectator.
EVERYONE: Final = -1


def witness(position: Position, card: District, source: int, target: int, witnesses: int) -> None:
    """Tells every memory of a card that has just moved."""
    emptied, keepers = _is_empty(position, source), _keepers(position, target)
    position.recall.note(CardMoved(card, source, target, emptied, witnesses, keepers))


def places_in_sight(position: Position, seat: int) -> int:
    return hand_of(seat) | DRAWN if seat == position.seat else hand_of(seat)


def _keepers(position: Position, place: int) -> int:
    """The seat that has the place in sight, if any, as a set of witnesses."""
    if place == DRAWN:
        return hand_of(position.seat)
    return place if place < DRAWN else 0


def _is_empty(position: Position, place: int) -> bool:
    if place == DRAWN:
        return not position.current.drawn
    if place == POOL:
        return position.deck.pool_size == 0
    for seat, player in enumerate(position.seats):
        if place == hand_of(seat):
            return not player.hand
    return True


def confide_card(position: Position, kind: Stowing, card: District) -> None:
    """Logs a card that only the player may see."""
    public: DistrictEvent = {"type": kind, "seat": position.seat, "district": None}
    position.confide((position.seat,), {**public, "district": card.key}, public)


def confide_handing(
    position: Position, kind: Handing, card: District, seat: int, target: int
) -> None:
    public: Handed = {"type": kind, "seat": seat, "target": target, "district": None}
    position.confide((seat, target), {**public, "district": card.key}, public)


def put_away(position: Position, card: District, pile: Pile, kind: Stowing) -> None:
    """The player puts a card of the hand face down, under the deck or the Museum."""
    hand = hand_of(position.seat)
    take_out(position.player.hand, card)
    witness(position, card, hand, position.deck.put(card, pile), hand)
    if position.narrating:
        confide_card(position, kind, card)


def discard(position: Position, card: District) -> None:
    put_away(position, card, position.deck.queue, "discarded")


def pocket(position: Position, card: District, witnesses: int) -> None:
    """The player takes a drawn card into the hand."""
    take_out(position.current.drawn, card)
    sort_in(position.player.hand, card)
    witness(position, card, DRAWN, hand_of(position.seat), witnesses)


def draw_cards(position: Position, count: int, source: str, keep: int) -> None:
    """Schedules a draw, of which the player keeps `keep` cards."""
    turn = position.current
    turn.draws_left = position.deck.drawable(count)
    turn.draw_source = source
    turn.keeps_left = min(keep, turn.draws_left)
    if turn.draws_left > 0:
        position.schedule(KEEPING)
        position.schedule(DRAWING)


class Drawing(Step):
    """A card comes from the pool by chance, and from the queue only once the pool is empty."""

    def begin(self, position: Position) -> int:
        turn = position.current
        while turn.draws_left > 0:
            if position.deck.pool_size > 0:
                return CHANCE
            card, slot = position.deck.take_from_queue()
            self._receive(position, card, slot)
        if position.narrating:
            public: Drew = {
                "type": "drew",
                "seat": turn.seat,
                "count": len(turn.drawn),
                "source": turn.draw_source,
                "districts": None,
            }
            position.confide((turn.seat,), {**public, "districts": keys_of(turn.drawn)}, public)
        return NOBODY

    def chances(self, position: Position) -> list[tuple[Move, int]]:
        pool = position.deck.pool
        return [
            (DRAW.of(card), int(pool[card.index])) for card in DISTRICTS if pool[card.index] > 0
        ]

    def draw(self, position: Position, rng: Rng) -> Move:
        return DRAW.of(position.deck.random_card(rng))

    def play(self, position: Position, move: Action) -> None:
        position.deck.take_from_pool(move.district)
        self._receive(position, move.district, POOL)
        position.schedule(self)

    def _receive(self, position: Position, card: District, source: int) -> None:
        position.current.drawn.append(card)
        position.current.draws_left -= 1
        position.disclosures += 1
        witness(position, card, source, DRAWN, hand_of(position.seat))


class Keeping(Step):
    """Asked only if more cards were drawn than may be kept. The rest go under the deck."""

    def begin(self, position: Position) -> int:
        turn = position.current
        if 0 < turn.keeps_left < len(turn.drawn):
            return turn.seat
        while turn.drawn:
            if turn.keeps_left > 0:
                turn.keeps_left -= 1
                pocket(position, turn.drawn[0], hand_of(turn.seat))
            else:
                card = turn.drawn.pop(0)
                slot = position.deck.put(card, position.deck.queue)
                witness(position, card, DRAWN, slot, hand_of(turn.seat))
        return NOBODY

    def moves(self, position: Position) -> list[Move]:
        return KEEP_CARD.each(in_table_order(position.current.drawn))

    def play(self, position: Position, move: Action) -> None:
        position.current.keeps_left -= 1
        pocket(position, move.district, hand_of(position.seat))
        if position.narrating:
            confide_card(position, "kept", move.district)
        position.schedule(self)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not KEEP_CARD:
            return None
        return IllegalMove("not_drawn", district=move.district.key)


DRAWING: Final = Drawing("draw")
KEEPING: Final = Keeping("keep", discreet=True)
