"""What the screen needs in order to restate no rule. `docs/engines/citadels.md` lists the keys."""

from typing import cast

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.games.citadels import moves
from tablee.games.citadels.box import box_of
from tablee.games.citadels.cards import COLOURLESS, District
from tablee.games.citadels.characters.architect_navigator import NAVIGATOR_HAUL
from tablee.games.citadels.characters.artist_queen import DECORATION_PRICE
from tablee.games.citadels.characters.assassin_witch import BEWITCHING
from tablee.games.citadels.characters.king_emperor import CROWNING
from tablee.games.citadels.characters.magician_wizard import STOLEN
from tablee.games.citadels.characters.roles import role_of
from tablee.games.citadels.characters.warlord_diplomat import (
    CLAIMING,
    DESTROYING,
    OFFERING,
    claimed,
)
from tablee.games.citadels.cities import build
from tablee.games.citadels.draft import adds_face_down, choices, chooser, is_drop, keys_in, packet
from tablee.games.citadels.memory import hand_of
from tablee.games.citadels.moves import Action, CharacterVerb, SeatVerb, TargetVerb, Verb
from tablee.games.citadels.prices import (
    ACTION_GOLD,
    build_price,
    cards_drawn,
    cards_kept,
    exchange_price,
    income,
    richest,
)
from tablee.games.citadels.purples import (
    GRAVEYARD_PRICE,
    SMITHY_CARDS,
    SMITHY_PRICE,
    WORKSHOPS,
    Armory,
    Smithy,
    workshop_of,
)
from tablee.games.citadels.rounds import rank_bit
from tablee.games.citadels.scoring import colours_of, score, score_parts, tiebreaks
from tablee.games.citadels.table import Table
from tablee.games.citadels.turn import PLAYING, income_due


def advice_for(table: Table, viewer: int) -> Data:
    seated = viewer >= 0
    returns = adds_face_down(table, choices(table))
    return {
        "standings": [
            {
                "parts": score_parts(table, seat),
                "colours": colours_of(table, seat),
                "tiebreaks": tiebreaks(table.seats[seat]),
            }
            for seat in range(table.players)
        ],
        "incomes": _incomes(table, viewer) if seated else {},
        "unheld": keys_in(table, unheld(table, viewer)),
        "for_last": keys_in(table, _first_face_down(table, viewer) if returns else 0),
        "quotes": _quotes(table) if seated and viewer == table.decider else {},
        "box": box_of(table.setup) if not seated and _is_opening(table) else None,
    }


def _is_opening(table: Table) -> bool:
    """Nobody has picked yet: the first card drafted is the face-down one."""
    return table.round.number == 1 and len(table.round.drafted) == 1


def _incomes(table: Table, seat: int) -> Data:
    earners = [character for character in table.cast if character.colour != COLOURLESS]
    return {character.key: income(table.seats[seat], character) for character in earners}


def _first_face_down(table: Table, viewer: int) -> int:
    """Its rank's bit, for the first picker, whose packet lacks no other card in play."""
    drafted = table.round.drafted
    return rank_bit(drafted[0]) if drafted and chooser(table, 1) == viewer else 0


def unheld(table: Table, viewer: int) -> int:
    """The ranks that the viewer's own packets show to be face down for the whole round."""
    drafted, last = table.round.drafted, choices(table)
    ranks = 0 if adds_face_down(table, last) else _first_face_down(table, viewer)
    for choice in range(1, len(drafted)):
        if chooser(table, choice) != viewer:
            continue
        if is_drop(table, choice):
            ranks |= rank_bit(drafted[choice])
        if choice == last:
            ranks |= packet(table, choice) & ~rank_bit(drafted[choice])
    return ranks


def _quotes(table: Table) -> Data:
    """Every legal move with its figures, then the refused ones that a player might reach for."""
    quotes: Data = {}
    legal: list[Move] = table.step.moves(table)
    for listed in legal:
        quotes[listed.text] = _figures(table, cast("Action", listed))
    for move in _within_reach(table):
        refusal = None if move.text in quotes else table.refusal(move)
        if refusal is not None:
            quote: Data = {"refusal": refusal.as_data()}
            if refusal.reason.endswith("too_dear"):
                quote["price"] = refusal.facts["price"]
            quotes[move.text] = quote
    return quotes


def _within_reach(table: Table) -> list[Action]:
    """The moves that the things on the table stand for in this step, legal or not."""
    step = table.step
    if step is PLAYING:
        return _turn_moves(table)
    if step is STOLEN:
        return [moves.BUILD.of(table.current.drawn[0])]
    if step is BEWITCHING:
        return _aimed(table, moves.BEWITCH)
    if step is CROWNING:
        return _aimed(table, moves.CROWN)
    if step is DESTROYING or isinstance(step, Armory):
        return _aimed(table, moves.DESTROY)
    if step is CLAIMING:
        return _aimed(table, moves.CLAIM)
    if step is OFFERING:
        return [moves.OFFER.of(building) for building in table.player.city]
    return []


def _turn_moves(table: Table) -> list[Action]:
    turn, player = table.current, table.player
    reach = [moves.BUILD.of(card) for card in player.hand]
    if not turn.acted:
        reach.append(moves.TAKE_CARDS)
    if turn.is_short():
        return reach
    for workshop in WORKSHOPS:
        if player.owns(workshop.district) and not turn.purples_used & workshop.district.bit:
            reach.append(moves.USE.of(workshop.district))
    if not turn.power_used:
        for verb in role_of(turn.character).verbs:
            reach += _aimed(table, verb)
    return reach


def _aimed(table: Table, verb: Verb) -> list[Action]:
    """The verb with each thing on the table that it could name."""
    seats = range(table.players)
    if isinstance(verb, CharacterVerb):
        return [verb.of(character) for character in table.cast]
    if isinstance(verb, SeatVerb):
        return [verb.of(seat) for seat in seats]
    if isinstance(verb, TargetVerb):
        return [verb.of(seat, built) for seat in seats for built in table.seats[seat].city]
    if verb is moves.DECORATE:
        return [moves.DECORATE.of(built.district) for built in table.player.city]
    return [moves.TITHE] if verb is moves.TITHE.verb else []


def _figures(table: Table, move: Action) -> Data:
    verb, step = move.verb, table.step
    if verb is moves.BUILD:
        return _building(table, move.district)
    if verb is moves.DESTROY:
        free = step is not DESTROYING
        return {"price": 0 if free else DESTROYING.price(table, move.seat, move.building)}
    if verb is moves.CLAIM:
        return {"price": CLAIMING.price(table, move.seat, move.building)}
    if verb is moves.OFFER:
        owner = table.seats[table.current.target]
        return {"price": exchange_price(owner, claimed(table), move.building)}
    if verb is moves.DECORATE:
        return {"price": DECORATION_PRICE}
    if verb is moves.USE and isinstance(workshop_of(move.district), Smithy):
        return {"price": SMITHY_PRICE, "cards": min(SMITHY_CARDS, table.deck.size())}
    if move is moves.RECOVER:
        return {"price": GRAVEYARD_PRICE}
    if move is moves.END:
        return _ending(table)
    return _takings(table, move)


def ending_attacks(table: Table) -> list[Action]:
    """Rank 8's moves once the turn is ended, when its income may bring more within reach."""
    trial = cast("Table", table.copy())
    trial.apply(table.seat, moves.END)
    if trial.step is not DESTROYING and trial.step is not CLAIMING:
        return []
    return [cast("Action", move) for move in trial.step.moves(trial) if move is not moves.PASS]


def _ending(table: Table) -> Data:
    attacks = ending_attacks(table)
    return {"leads_to": attacks[0].verb.word} if attacks else {}


def _takings(table: Table, move: Action) -> Data:
    if move is moves.TAKE_GOLD:
        return {"gold": ACTION_GOLD}
    if move is moves.TAKE_CARDS:
        drawn = min(cards_drawn(table.player), table.deck.size())
        return {"cards": drawn, "kept": min(cards_kept(table.player), drawn)}
    if move is moves.SAIL_GOLD:
        return {"gold": NAVIGATOR_HAUL}
    if move is moves.SAIL_CARDS:
        return {"cards": min(NAVIGATOR_HAUL, table.deck.size())}
    if move is moves.INCOME:
        return {"gold": income_due(table)}
    if move is moves.TITHE:
        return {"target": richest(table, table.seat)}
    return {}


def _once_built(table: Table, district: District) -> Table:
    """A copy, in which every bonus counts as it will."""
    trial = cast("Table", table.copy())
    cards = trial.current.drawn if table.step is STOLEN else trial.player.hand
    build(trial, district, cards, hand_of(table.seat))
    return trial


def points_of_building(table: Table, district: District) -> int:
    trial = _once_built(table, district)
    return score(trial, trial.player) - score(table, table.player)


def _building(table: Table, district: District) -> Data:
    trial = _once_built(table, district)
    quote: Data = {
        "price": build_price(table.player, district),
        "points": points_of_building(table, district),
        "completes": trial.player.is_complete() and not table.player.is_complete(),
    }
    if income_due(trial) > income_due(table):
        quote["income"] = income_due(trial)
    return quote
