"""Moves that give up something for nothing. A move that has an ordinary purpose gets no caution.

Trials stop short of the next call, whose outcome depends on other seats' secrets.
"""

from typing import Final, cast

from tablee.core.data import Data
from tablee.core.seats import NOBODY
from tablee.games.citadels import moves
from tablee.games.citadels.advice import ending_attacks, points_of_building, unheld
from tablee.games.citadels.cards import ALCHEMIST, MUSEUM, District
from tablee.games.citadels.characters.warlord_diplomat import CLAIMING, DESTROYING, OFFERING
from tablee.games.citadels.cities import build_obstacle
from tablee.games.citadels.moves import Action, Verb
from tablee.games.citadels.prices import ACTION_GOLD, build_price, richest
from tablee.games.citadels.purples import workshop_of
from tablee.games.citadels.rounds import rank_bit
from tablee.games.citadels.scoring import score
from tablee.games.citadels.table import Step, Table
from tablee.games.citadels.turn import PLAYING, collect_dues

_NAMINGS: Final[list[Verb]] = [moves.KILL, moves.ROB, moves.BEWITCH]


def cautions_for(table: Table) -> dict[str, Data]:
    """For the seat that is to act."""
    legal = _actions(table, table.step)
    found: dict[str, Data] = {}
    for move in legal:
        caution = _misuse(table, move) or _forfeit(table, move, legal)
        if caution is not None:
            found[move.text] = caution
    return found


def _actions(table: Table, step: Step) -> list[Action]:
    return [cast("Action", move) for move in step.moves(table)]


def _after(table: Table, step: Step, move: Action) -> Table:
    trial = cast("Table", table.copy())
    step.play(trial, move)
    return trial


def _misuse(table: Table, move: Action) -> Data | None:
    """A power turned against its own player, or against nothing."""
    if move.verb in _NAMINGS:
        facts: Data = {"verb": move.verb.word, "character": move.character.key}
        if table.round.holders[move.character.rank] == table.seat:
            return {"type": "own_character", **facts}
        if unheld(table, table.seat) & rank_bit(move.character.rank):
            return {"type": "unheld_character", **facts}
    if move.verb is moves.DESTROY and move.seat == table.seat:
        return {"type": "own_district", "district": move.district.key}
    if move.verb is moves.SWAP and not table.seats[move.seat].hand:
        return {"type": "no_cards_to_take", "seat": move.seat}
    if move is moves.SAIL_CARDS and table.deck.size() == 0:
        return {"type": "no_cards_to_draw"}
    return None


def _forfeit(table: Table, move: Action, legal: list[Action]) -> Data | None:
    """What another move would have brought, and this one puts out of reach."""
    if move is moves.END or move.verb is moves.SAIL:
        return _unbuilt(table) or _unused_power(table, legal) or _unscored(table, legal)
    if move is moves.PASS and table.step is DESTROYING:
        return _spared(table, legal)
    if move is moves.PASS and table.step is CLAIMING:
        return _unexchanged(table, legal)
    enriches = (move is moves.TAKE_GOLD or move is moves.INCOME) and moves.TITHE in legal
    if enriches and richest(_after(table, PLAYING, move), table.seat) == NOBODY:
        return {"type": "tithe_first", "seat": richest(table, table.seat)}
    return None


def _is_last_turn(table: Table) -> bool:
    """The seat will not play again, so that its gold and cards are kept for nothing."""
    calls = table.round
    later = range(calls.called + 1, len(table.cast) + 1)
    return table.is_last_round() and all(calls.holders[rank] != table.seat for rank in later)


def _unbuilt(table: Table) -> Data | None:
    if table.current.builds_left == 0:
        return None
    cards = _worth_building(table)
    if cards:
        return None if _is_saving(table, cards) else _best(table, "could_build", cards)
    paid = cast("Table", table.copy())
    collect_dues(paid)
    cards = _worth_building(paid)
    tithe = paid.current.power_used and not table.current.power_used
    return {**_best(paid, "collect_and_build", cards), "tithe": tithe} if cards else None


def _worth_building(table: Table) -> list[District]:
    cards = [card for card in table.player.hand if not build_obstacle(table, card)]
    return [card for card in cards if points_of_building(table, card) > 0]


def _best(table: Table, kind: str, cards: list[District]) -> Data:
    points = [points_of_building(table, card) for card in cards]
    return {"type": kind, "district": cards[points.index(max(points))].key, "points": max(points)}


def _is_saving(table: Table, cards: list[District]) -> bool:
    """Whether any build would cost rank 8 a target, or next turn's dearer district."""
    if table.character is ALCHEMIST:
        return False
    player, least = table.player, min([build_price(table.player, card) for card in cards])
    paid = cast("Table", table.copy())
    collect_dues(paid)
    poorer = cast("Table", paid.copy())
    poorer.player.gold -= least
    if _rival_targets(poorer) < _rival_targets(paid):
        return True
    dearer = [card for card in player.hand if build_obstacle(table, card) == "too_dear"]
    next_purse = paid.player.gold + ACTION_GOLD
    delayed = any(next_purse - least < build_price(player, card) <= next_purse for card in dearer)
    return delayed and not _is_last_turn(table)


def _rival_targets(table: Table) -> int:
    return len([move for move in ending_attacks(table) if move.seat != table.seat])


def _unused_power(table: Table, legal: list[Action]) -> Data | None:
    """One that costs nothing. The Magician's does only if his hand holds nothing to build."""
    verbs = [*_NAMINGS, moves.LOOK]
    if all(build_obstacle(table, card) == "duplicate" for card in table.player.hand):
        verbs.append(moves.SWAP)
        if table.deck.size() > 0:
            verbs.append(moves.DISCARD)
    for move in legal:
        if move.verb in verbs and _misuse(table, move) is None:
            return {"type": "unused_power", "verb": move.verb.word, "cards": len(table.player.hand)}
    return None


def _gain(table: Table, trial: Table) -> int:
    return score(trial, trial.player) - score(table, table.player)


def _unscored(table: Table, legal: list[Action]) -> Data | None:
    """Points to be had for gold or a card that will never serve."""
    if not _is_last_turn(table):
        return None
    for move in legal:
        if move.verb is moves.DECORATE and _gain(table, _after(table, PLAYING, move)) > 0:
            return {"type": "last_points", "verb": "decorate"}
        if move is moves.USE.of(MUSEUM):
            exhibit = moves.DISCARD.of(table.player.hand[0])
            if _gain(table, _after(table, workshop_of(MUSEUM), exhibit)) > 0:
                return {"type": "last_points", "verb": "use"}
    return None


def _spared(table: Table, legal: list[Action]) -> Data | None:
    """A rival's district that would fall for free, or for gold that will never serve."""
    for move in legal:
        if move.verb is not moves.DESTROY or move.seat == table.seat:
            continue
        if DESTROYING.price(table, move.seat, move.building) == 0:
            return {"type": "free_target", "seat": move.seat, "district": move.district.key}
        if _is_last_turn(table) and _gain(table, _after(table, DESTROYING, move)) >= 0:
            return {"type": "last_points", "verb": "destroy"}
    return None


def _unexchanged(table: Table, legal: list[Action]) -> Data | None:
    if not _is_last_turn(table):
        return None
    for claim in [move for move in legal if move is not moves.PASS]:
        trial = _after(table, CLAIMING, claim)
        for offer in _actions(trial, OFFERING):
            if _gain(table, _after(trial, OFFERING, offer)) > 0:
                return {"type": "last_points", "verb": "claim"}
    return None
