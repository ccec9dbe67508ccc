"""Rank 3."""

from typing import Final

from tablee.core.data import Data
from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import keys_of
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.cities import build, build_obstacle, build_refusal
from tablee.games.citadels.hands import (
    confide_card,
    discard,
    draw_cards,
    not_in_hand,
    pocket,
    witness,
)
from tablee.games.citadels.memory import DRAWN, hand_of
from tablee.games.citadels.moves import BUILD, DISCARD, LOOK, PASS, REDRAW, STEAL, SWAP, Action
from tablee.games.citadels.player import take_out
from tablee.games.citadels.table import Step, Table


class Magician(Role):
    """Swaps hands with another seat, or puts cards under the deck and draws as many."""

    def offer(self, table: Table, moves: list[Move]) -> None:
        for seat in range(table.players):
            if seat != table.seat:
                moves.append(SWAP.of(seat))
        moves += DISCARD.each(table.player.hand)

    def use(self, table: Table, move: Action) -> None:
        if move.verb is SWAP:
            _swap_hands(table, table.seat, move.seat)
        else:
            REDRAWING.play(table, move)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return IllegalMove("not_yourself") if move.verb is SWAP else not_in_hand(move)


def _swap_hands(table: Table, seat: int, target: int) -> None:
    given, taken = table.seats[seat].hand, table.seats[target].hand
    table.seats[seat].hand, table.seats[target].hand = taken, given
    for viewer, memory in enumerate(table.memories):
        if viewer == seat:
            table.memories[viewer] = memory.saw_all(hand_of(target), taken, given)
        elif viewer == target:
            table.memories[viewer] = memory.saw_all(hand_of(seat), given, taken)
        else:
            table.memories[viewer] = memory.missed_swap(hand_of(seat), hand_of(target))
    table.disclosures += 1
    if table.narrating:
        event: Data = {"type": "swapped", "seat": seat, "target": target}
        event.update(gave=len(given), took=len(taken), given=None, taken=None)
        private = {**event, "given": keys_of(given), "taken": keys_of(taken)}
        table.confide((seat, target), private, event)


class Redrawing(Step):
    def moves(self, table: Table) -> list[Move]:
        return [*DISCARD.each(table.player.hand), REDRAW]

    def play(self, table: Table, move: Action) -> None:
        turn = table.current
        if move is REDRAW:
            draw_cards(table, turn.discarded, "magician", turn.discarded)
            turn.discarded = 0
        else:
            discard(table, move.district)
            turn.discarded += 1
            table.schedule(self)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return not_in_hand(move) if move.verb is DISCARD else None


class Wizard(Role):
    """Looks at another hand and takes a card, to hold or to build on top of his one build."""

    def offer(self, table: Table, moves: list[Move]) -> None:
        for seat, player in enumerate(table.seats):
            if seat != table.seat and player.hand:
                moves.append(LOOK.of(seat))

    def use(self, table: Table, move: Action) -> None:
        table.current.target = move.seat
        show_hand(table)
        table.disclosures += 1
        table.schedule(STEALING)
        if table.narrating:
            hand = table.seats[move.seat].hand
            event = {"type": "looked", "seat": table.seat, "target": move.seat, "count": len(hand)}
            private = {**event, "districts": keys_of(hand)}
            table.confide((table.seat, move.seat), private, {**event, "districts": None})

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return IllegalMove("not_yourself" if move.seat == table.seat else "nothing_to_see")


def show_hand(table: Table) -> None:
    target = table.current.target
    hand = table.seats[target].hand
    table.memories[table.seat] = table.memories[table.seat].saw_all(hand_of(target), hand, hand)


class Stealing(Step):
    def moves(self, table: Table) -> list[Move]:
        return STEAL.each(table.seats[table.current.target].hand)

    def play(self, table: Table, move: Action) -> None:
        turn, card = table.current, move.district
        take_out(table.seats[turn.target].hand, card)
        turn.drawn.append(card)
        witness(table, card, hand_of(turn.target), DRAWN, hand_of(turn.seat) | hand_of(turn.target))
        if table.narrating:
            confide_card(table, "stole", card, turn.seat, turn.target)
        table.schedule(STOLEN)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not STEAL:
            return None
        return IllegalMove("not_in_that_hand", district=move.district.key)


class Stolen(Step):
    def moves(self, table: Table) -> list[Move]:
        card = table.current.drawn[0]
        return [PASS] if build_obstacle(table, card) else [BUILD.of(card), PASS]

    def play(self, table: Table, move: Action) -> None:
        turn = table.current
        if move is PASS:
            pocket(table, turn.drawn[0], hand_of(turn.seat) | hand_of(turn.target))
            table.decline()
        else:
            build(table, move.district, turn.drawn, DRAWN)
        turn.target = NOBODY

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        stolen = move.verb is BUILD and move.district is table.current.drawn[0]
        return build_refusal(table, move.district) if stolen else None


REDRAWING: Final = Redrawing("redraw")
STEALING: Final = Stealing("steal", discreet=True)
STOLEN: Final = Stolen("stolen", discreet=True)
