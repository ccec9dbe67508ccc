"""A turn: the opening, then the action, builds and powers as the player likes, then the closing."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import moves, purples
from tablee.games.citadels.rules.characters.roles import ROLES, role_of
from tablee.games.citadels.rules.characters.thief_tax_collector import pay_tax
from tablee.games.citadels.rules.cities import build, build_obstacle, build_refusal
from tablee.games.citadels.rules.components import District
from tablee.games.citadels.rules.hands import draw_cards
from tablee.games.citadels.rules.memory import hand_of
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.prices import ACTION_GOLD, cards_drawn, cards_kept, income
from tablee.games.citadels.rules.purples import WORKSHOPS, workshop_obstacle, workshop_of
from tablee.games.citadels.rules.refusals import not_in_hand


def open_turn(position: Position) -> None:
    """Schedules a whole turn, or what is left of one for the Witch."""
    role = role_of(position.character)
    position.current.builds_left = role.builds
    position.schedule(CLOSING)
    position.schedule(PLAYING)
    role.open(position)


def income_due(position: Position) -> int:
    return 0 if position.current.income_taken else income(position.player, position.character)


class Playing(Step):
    def moves(self, position: Position) -> list[Move]:
        turn, player = position.current, position.player
        legal: list[Move] = []
        if not turn.acted:
            legal.append(moves.TAKE_GOLD)
            if position.deck.size() > 0:
                legal.append(moves.TAKE_CARDS)
            if turn.is_short():
                return legal
        elif turn.builds_left > 0:
            _offer_builds(position, legal)
        if income_due(position) > 0:
            legal.append(moves.INCOME)
        if not turn.power_used:
            role_of(turn.character).offer(position, legal)
        for workshop in WORKSHOPS:
            if player.owns(workshop.district) and not workshop_obstacle(position, workshop):
                legal.append(moves.USE.of(workshop.district))
        if turn.acted:
            role_of(turn.character).offer_ending(legal)
        return legal

    def play(self, position: Position, move: Action) -> None:
        turn = position.current
        if move is moves.END:
            return
        if move.verb is not moves.SAIL and not turn.is_short():
            position.schedule(self)
        if move.verb is moves.TAKE:
            _take_action(position, move)
        elif move.verb is moves.BUILD:
            turn.builds_left -= 1
            build(position, move.district, position.player.hand, hand_of(turn.seat))
        elif move is moves.INCOME:
            _take_income(position)
        elif move.verb is moves.USE:
            turn.purples_used |= move.district.bit
            position.schedule(workshop_of(move.district))
        else:
            turn.power_used = True
            role_of(turn.character).use(position, move)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        turn = position.current
        if move.verb is moves.TAKE:
            return IllegalMove("action_taken" if turn.acted else "deck_empty")
        if turn.is_short():
            return IllegalMove("action_only")
        if move is moves.END:
            return IllegalMove("must_sail" if turn.acted else "action_first")
        if move.verb is moves.BUILD:
            return _build_refusal(position, move)
        if move is moves.INCOME:
            reason = "income_taken" if turn.income_taken else "no_income"
            return IllegalMove(reason, character=turn.character.key)
        if move.verb is moves.USE:
            reason = workshop_obstacle(position, workshop_of(move.district))
            price, gold = purples.SMITHY_PRICE, position.player.gold
            return IllegalMove(reason, district=move.district.key, price=price, gold=gold)
        return _power_refusal(position, move)


def _offer_builds(position: Position, legal: list[Move]) -> None:
    previous: District | None = None
    for card in position.player.hand:
        if card is not previous and not build_obstacle(position, card):
            legal.append(moves.BUILD.of(card))
        previous = card


def _take_action(position: Position, move: Action) -> None:
    position.current.acted = True
    if move is moves.TAKE_GOLD:
        position.gain(position.seat, ACTION_GOLD, "action")
    else:
        draw_cards(position, cards_drawn(position.player), "action", cards_kept(position.player))


def _take_income(position: Position) -> None:
    position.gain(position.seat, income_due(position), "income")
    position.current.income_taken = True


def _build_refusal(position: Position, move: Action) -> IllegalMove:
    if move.district not in position.player.hand:
        return not_in_hand(move)
    if position.current.builds_left == 0:
        limit = role_of(position.character).builds
        return IllegalMove("no_builds_left", character=position.character.key, limit=limit)
    if build_obstacle(position, move.district):
        return build_refusal(position, move.district)
    return IllegalMove("action_first")


def _power_refusal(position: Position, move: Action) -> IllegalMove | None:
    role = role_of(position.character)
    if move.verb in role.verbs:
        if position.current.power_used:
            return IllegalMove("power_used", character=position.character.key)
        return role.refusal(position, move)
    if any(move.verb in other.verbs for other in ROLES):
        return IllegalMove("not_your_power", character=position.character.key)
    return None


def collect_dues(position: Position) -> None:
    """The tithe, then the income, which might make the Abbot as rich as his debtor."""
    role_of(position.character).collect(position)
    if income_due(position) > 0:
        _take_income(position)


class Closing(Step):
    """What the player forgot to collect, then the character's last power."""

    def begin(self, position: Position) -> int:
        if position.setup.version == 1 and income_due(position) > 0:
            _take_income(position)
        collect_dues(position)
        position.schedule(SETTLING)
        role_of(position.character).close(position)
        return NOBODY


class Settling(Step):
    def begin(self, position: Position) -> int:
        pay_tax(position)
        purples.poor_house(position)
        purples.park(position)
        return NOBODY


# Discreet, since a lone `end` would tell that no card of the hand can be built.
PLAYING: Final = Playing("turn", discreet=True)
CLOSING: Final = Closing("closing")
SETTLING: Final = Settling("settling")
