"""Rank 3."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import hands, moves
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.cities import build, build_obstacle, build_refusal
from tablee.games.citadels.rules.components import keys_of
from tablee.games.citadels.rules.events import Looked, Swapped
from tablee.games.citadels.rules.memory import DRAWN, hand_of
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.player import take_out
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.recall import HandsSwapped
from tablee.games.citadels.rules.refusals import not_in_hand


class Magician(Role):
    """Swaps hands with another seat, or puts cards under the deck and draws as many."""

    def offer(self, position: Position, legal: list[Move]) -> None:
        for seat in range(position.players):
            if seat != position.seat:
                legal.append(moves.SWAP.of(seat))
        legal += moves.DISCARD.each(position.player.hand)

    def use(self, position: Position, move: Action) -> None:
        if move.verb is moves.SWAP:
            _swap_hands(position, position.seat, move.seat)
        else:
            REDRAWING.play(position, move)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return IllegalMove("not_yourself") if move.verb is moves.SWAP else not_in_hand(move)


def _swap_hands(position: Position, seat: int, target: int) -> None:
    given, taken = position.seats[seat].hand, position.seats[target].hand
    position.seats[seat].hand, position.seats[target].hand = taken, given
    position.recall.note(HandsSwapped(seat, target, given, taken))
    position.disclosures += 1
    if position.narrating:
        public: Swapped = {
            "type": "swapped",
            "seat": seat,
            "target": target,
            "gave": len(given),
            "took": len(taken),
            "given": None,
            "taken": None,
        }
        private: Swapped = {**public, "given": keys_of(given), "taken": keys_of(taken)}
        position.confide((seat, target), private, public)


class Redrawing(Step):
    def moves(self, position: Position) -> list[Move]:
        return [*moves.DISCARD.each(position.player.hand), moves.REDRAW]

    def play(self, position: Position, move: Action) -> None:
        turn = position.current
        if move is moves.REDRAW:
            hands.draw_cards(position, turn.discarded, "magician", turn.discarded)
            turn.discarded = 0
        else:
            hands.discard(position, move.district)
            turn.discarded += 1
            position.schedule(self)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return not_in_hand(move) if move.verb is moves.DISCARD else None


class Wizard(Role):
    """Looks at another hand and takes a card, to hold or to build on top of his one build."""

    def offer(self, position: Position, legal: list[Move]) -> None:
        for seat, player in enumerate(position.seats):
            if seat != position.seat and player.hand:
                legal.append(moves.LOOK.of(seat))

    def use(self, position: Position, move: Action) -> None:
        position.current.target = move.seat
        show_hand(position)
        position.disclosures += 1
        position.schedule(STEALING)
        if position.narrating:
            hand = position.seats[move.seat].hand
            public: Looked = {
                "type": "looked",
                "seat": position.seat,
                "target": move.seat,
                "count": len(hand),
                "districts": None,
            }
            private: Looked = {**public, "districts": keys_of(hand)}
            position.confide((position.seat, move.seat), private, public)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return IllegalMove("not_yourself" if move.seat == position.seat else "nothing_to_see")


def show_hand(position: Position) -> None:
    seat, target = position.seat, position.current.target
    hand = position.seats[target].hand
    position.memories[seat] = position.memories[seat].saw_all(hand_of(target), hand, hand)


class Stealing(Step):
    def moves(self, position: Position) -> list[Move]:
        return moves.STEAL.each(position.seats[position.current.target].hand)

    def play(self, position: Position, move: Action) -> None:
        turn, card = position.current, move.district
        take_out(position.seats[turn.target].hand, card)
        turn.drawn.append(card)
        victim = hand_of(turn.target)
        hands.witness(position, card, victim, DRAWN, hand_of(turn.seat) | victim)
        if position.narrating:
            hands.confide_handing(position, "stole", card, turn.seat, turn.target)
        position.schedule(STOLEN)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not moves.STEAL:
            return None
        return IllegalMove("not_in_that_hand", district=move.district.key)


class Stolen(Step):
    def moves(self, position: Position) -> list[Move]:
        card = position.current.drawn[0]
        if build_obstacle(position, card):
            return [moves.PASS]
        return [moves.BUILD.of(card), moves.PASS]

    def play(self, position: Position, move: Action) -> None:
        turn = position.current
        if move is moves.PASS:
            hands.pocket(position, turn.drawn[0], hand_of(turn.seat) | hand_of(turn.target))
        else:
            build(position, move.district, turn.drawn, DRAWN)
        turn.target = NOBODY

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        stolen = move.verb is moves.BUILD and move.district is position.current.drawn[0]
        return build_refusal(position, move.district) if stolen else None


REDRAWING: Final = Redrawing("redraw")
STEALING: Final = Stealing("steal", discreet=True)
STOLEN: Final = Stolen("stolen", discreet=True)
