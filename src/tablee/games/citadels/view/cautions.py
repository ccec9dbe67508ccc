"""Moves that give up something for nothing. A move that has an ordinary purpose gets no caution."""

from tablee.core.data import Data
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import moves
from tablee.games.citadels.rules.characters.warlord_diplomat import CLAIMING, DESTROYING, OFFERING
from tablee.games.citadels.rules.cities import build_obstacle
from tablee.games.citadels.rules.components import ALCHEMIST, MUSEUM, District
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD, build_price, richest
from tablee.games.citadels.rules.purples import workshop_of
from tablee.games.citadels.rules.rounds import rank_bit
from tablee.games.citadels.rules.turn import PLAYING
from tablee.games.citadels.view import forecast
from tablee.games.citadels.view.advice import unheld
from tablee.games.citadels.view.forecast import after, gain, legal_actions, once_built


def cautions_for(position: Position) -> dict[str, Data]:
    """For the seat that is to act."""
    legal = legal_actions(position, position.step)
    found: dict[str, Data] = {}
    for move in legal:
        caution = _misuse(position, move) or _forfeit(position, move, legal)
        if caution is not None:
            found[move.text] = caution
    return found


def _misuse(position: Position, move: Action) -> Data | None:
    """A power turned against its own player, or against nothing."""
    if move.verb in moves.NAMING_VERBS:
        facts: Data = {"verb": move.verb.word, "character": move.character.key}
        if position.round.holders[move.character.rank] == position.seat:
            return {"type": "own_character", **facts}
        if unheld(position, position.seat) & rank_bit(move.character.rank):
            return {"type": "unheld_character", **facts}
    if move.verb is moves.DESTROY and move.seat == position.seat:
        return {"type": "own_district", "district": move.district.key}
    if move.verb is moves.SWAP and not position.seats[move.seat].hand:
        return {"type": "no_cards_to_take", "seat": move.seat}
    if move is moves.SAIL_CARDS and position.deck.size() == 0:
        return {"type": "no_cards_to_draw"}
    return None


def _forfeit(position: Position, move: Action, legal: list[Action]) -> Data | None:
    """What another move would have brought, and this one puts out of reach."""
    if move is moves.END or move.verb is moves.SAIL:
        return _unbuilt(position) or _unused_power(position, legal) or _unscored(position, legal)
    if move is moves.PASS and position.step is DESTROYING:
        return _spared(position, legal)
    if move is moves.PASS and position.step is CLAIMING:
        return _unexchanged(position, legal)
    enriches = (move is moves.TAKE_GOLD or move is moves.INCOME) and moves.TITHE in legal
    if enriches and richest(after(position, PLAYING, move), position.seat) == NOBODY:
        return {"type": "tithe_first", "seat": richest(position, position.seat)}
    return None


def _is_last_turn(position: Position) -> bool:
    """The seat will not play again, so that its gold and cards are kept for nothing."""
    calls = position.round
    later = range(calls.called + 1, len(position.cast) + 1)
    return position.is_last_round() and all(calls.holders[rank] != position.seat for rank in later)


def _unbuilt(position: Position) -> Data | None:
    if position.current.builds_left == 0:
        return None
    cards = _worth_building(position)
    if cards:
        return None if _is_saving(position, cards) else _best(position, "could_build", cards)
    paid = forecast.once_paid(position)
    cards = _worth_building(paid)
    tithe = paid.current.power_used and not position.current.power_used
    return {**_best(paid, "collect_and_build", cards), "tithe": tithe} if cards else None


def _worth_building(position: Position) -> list[District]:
    cards = [card for card in position.player.hand if not build_obstacle(position, card)]
    return [card for card in cards if gain(position, once_built(position, card)) > 0]


def _best(position: Position, kind: str, cards: list[District]) -> Data:
    points = [gain(position, once_built(position, card)) for card in cards]
    return {"type": kind, "district": cards[points.index(max(points))].key, "points": max(points)}


def _is_saving(position: Position, cards: list[District]) -> bool:
    """Whether any build would cost rank 8 a target, or next turn's dearer district."""
    if position.character is ALCHEMIST:
        return False
    player, least = position.player, min([build_price(position.player, card) for card in cards])
    paid = forecast.once_paid(position)
    if _rival_targets(paid, least) < _rival_targets(paid, 0):
        return True
    dearer = [card for card in player.hand if build_obstacle(position, card) == "too_dear"]
    next_purse = paid.player.gold + ACTION_GOLD
    delayed = any(next_purse - least < build_price(player, card) <= next_purse for card in dearer)
    return delayed and not _is_last_turn(position)


def _rival_targets(position: Position, spent: int) -> int:
    return len(
        [move for move in forecast.ending_attacks(position, spent) if move.seat != position.seat]
    )


def _unused_power(position: Position, legal: list[Action]) -> Data | None:
    """One that costs nothing. The Magician's does only if his hand holds nothing to build."""
    verbs = [*moves.NAMING_VERBS, moves.LOOK]
    if all(build_obstacle(position, card) == "duplicate" for card in position.player.hand):
        verbs.append(moves.SWAP)
        if position.deck.size() > 0:
            verbs.append(moves.DISCARD)
    for move in legal:
        if move.verb in verbs and _misuse(position, move) is None:
            return {
                "type": "unused_power",
                "verb": move.verb.word,
                "cards": len(position.player.hand),
            }
    return None


def _unscored(position: Position, legal: list[Action]) -> Data | None:
    """Points to be had for gold or a card that will never serve."""
    if not _is_last_turn(position):
        return None
    for move in legal:
        if move.verb is moves.DECORATE and gain(position, after(position, PLAYING, move)) > 0:
            return {"type": "last_points", "verb": "decorate"}
        if move is moves.USE.of(MUSEUM):
            exhibit = moves.DISCARD.of(position.player.hand[0])
            if gain(position, after(position, workshop_of(MUSEUM), exhibit)) > 0:
                return {"type": "last_points", "verb": "use"}
    return None


def _spared(position: Position, legal: list[Action]) -> Data | None:
    """A rival's district that would fall for free, or for gold that will never serve."""
    for move in legal:
        if move.verb is not moves.DESTROY or move.seat == position.seat:
            continue
        if DESTROYING.price(position, move.seat, move.building) == 0:
            return {"type": "free_target", "seat": move.seat, "district": move.district.key}
        if _is_last_turn(position) and gain(position, after(position, DESTROYING, move)) >= 0:
            return {"type": "last_points", "verb": "destroy"}
    return None


def _unexchanged(position: Position, legal: list[Action]) -> Data | None:
    if not _is_last_turn(position):
        return None
    for claim in [move for move in legal if move is not moves.PASS]:
        trial = after(position, CLAIMING, claim)
        for offer in legal_actions(trial, OFFERING):
            if gain(position, after(trial, OFFERING, offer)) > 0:
                return {"type": "last_points", "verb": "claim"}
    return None
