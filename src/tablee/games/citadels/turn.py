"""A turn: the opening, then the action, builds and powers as the player likes, then the closing."""

from typing import Final

from tablee.core.data import Data
from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import District
from tablee.games.citadels.characters.roles import ROLES, role_of
from tablee.games.citadels.characters.thief_tax_collector import pay_tax
from tablee.games.citadels.cities import build, build_obstacle, build_refusal
from tablee.games.citadels.hands import draw_cards, not_in_hand
from tablee.games.citadels.memory import hand_of
from tablee.games.citadels.moves import (
    BUILD,
    END,
    INCOME,
    SAIL,
    TAKE,
    TAKE_CARDS,
    TAKE_GOLD,
    USE,
    Action,
)
from tablee.games.citadels.prices import ACTION_GOLD, cards_drawn, cards_kept, income
from tablee.games.citadels.purples import (
    SMITHY_PRICE,
    WORKSHOPS,
    park,
    poor_house,
    workshop_obstacle,
    workshop_of,
)
from tablee.games.citadels.table import Step, Table


def open_turn(table: Table) -> None:
    """Schedules a whole turn, or what is left of one for the Witch."""
    role = role_of(table.character)
    table.current.builds_left = role.builds
    table.schedule(CLOSING)
    table.schedule(PLAYING)
    role.open(table)


def income_due(table: Table) -> int:
    return 0 if table.current.income_taken else income(table.player, table.character)


class Playing(Step):
    def moves(self, table: Table) -> list[Move]:
        turn, player = table.current, table.player
        moves: list[Move] = []
        if not turn.acted:
            moves.append(TAKE_GOLD)
            if table.deck.size() > 0:
                moves.append(TAKE_CARDS)
            if turn.is_short():
                return moves
        elif turn.builds_left > 0:
            _offer_builds(table, moves)
        if income_due(table) > 0:
            moves.append(INCOME)
        if not turn.power_used:
            role_of(turn.character).offer(table, moves)
        for workshop in WORKSHOPS:
            if player.owns(workshop.district) and not workshop_obstacle(table, workshop):
                moves.append(USE.of(workshop.district))
        if turn.acted:
            role_of(turn.character).offer_ending(moves)
        return moves

    def play(self, table: Table, move: Action) -> None:
        turn = table.current
        if move is END:
            return
        if move.verb is not SAIL and not turn.is_short():
            table.schedule(self)
        if move.verb is TAKE:
            _take_action(table, move)
        elif move.verb is BUILD:
            turn.builds_left -= 1
            build(table, move.district, table.player.hand, hand_of(turn.seat))
        elif move is INCOME:
            _take_income(table)
        elif move.verb is USE:
            turn.purples_used |= move.district.bit
            table.schedule(workshop_of(move.district))
        else:
            turn.power_used = True
            role_of(turn.character).use(table, move)

    def why_alone(self, table: Table) -> Data | None:
        return None if table.current.acted else {"type": "deck_empty", "gold": ACTION_GOLD}

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        turn = table.current
        if move.verb is TAKE:
            return IllegalMove("action_taken" if turn.acted else "deck_empty")
        if turn.is_short():
            return IllegalMove("action_only")
        if move is END:
            return IllegalMove("must_sail" if turn.acted else "action_first")
        if move.verb is BUILD:
            return _build_refusal(table, move)
        if move is INCOME:
            reason = "income_taken" if turn.income_taken else "no_income"
            return IllegalMove(reason, character=turn.character.key)
        if move.verb is USE:
            reason, gold = workshop_obstacle(table, workshop_of(move.district)), table.player.gold
            return IllegalMove(reason, district=move.district.key, price=SMITHY_PRICE, gold=gold)
        return _power_refusal(table, move)


def _offer_builds(table: Table, moves: list[Move]) -> None:
    previous: District | None = None
    for card in table.player.hand:
        if card is not previous and not build_obstacle(table, card):
            moves.append(BUILD.of(card))
        previous = card


def _take_action(table: Table, move: Action) -> None:
    table.current.acted = True
    if move is TAKE_GOLD:
        table.gain(table.seat, ACTION_GOLD, "action")
    else:
        draw_cards(table, cards_drawn(table.player), "action", cards_kept(table.player))


def _take_income(table: Table) -> None:
    table.gain(table.seat, income_due(table), "income")
    table.current.income_taken = True


def _build_refusal(table: Table, move: Action) -> IllegalMove:
    if move.district not in table.player.hand:
        return not_in_hand(move)
    if table.current.builds_left == 0:
        limit = role_of(table.character).builds
        return IllegalMove("no_builds_left", character=table.character.key, limit=limit)
    if build_obstacle(table, move.district):
        return build_refusal(table, move.district)
    return IllegalMove("action_first")


def _power_refusal(table: Table, move: Action) -> IllegalMove | None:
    role = role_of(table.character)
    if move.verb in role.verbs:
        if table.current.power_used:
            return IllegalMove("power_used", character=table.character.key)
        return role.refusal(table, move)
    if any(move.verb in other.verbs for other in ROLES):
        return IllegalMove("not_your_power", character=table.character.key)
    return None


def collect_dues(table: Table) -> None:
    """The tithe, then the income, which might make the Abbot as rich as his debtor."""
    role_of(table.character).collect(table)
    if income_due(table) > 0:
        _take_income(table)


class Closing(Step):
    """What the player forgot to collect, then the character's last power."""

    def begin(self, table: Table) -> int:
        if table.setup.version == 1 and income_due(table) > 0:
            _take_income(table)
        collect_dues(table)
        table.schedule(SETTLING)
        role_of(table.character).close(table)
        return NOBODY


class Settling(Step):
    def begin(self, table: Table) -> int:
        pay_tax(table)
        poor_house(table)
        park(table)
        return NOBODY


# Discreet, since a lone `end` would tell that no card of the hand can be built.
PLAYING: Final = Playing("turn", discreet=True)
CLOSING: Final = Closing("closing")
SETTLING: Final = Settling("settling")
