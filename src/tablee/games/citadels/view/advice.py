"""What the screen needs in order to restate no rule. `docs/engines/citadels.md` lists the keys."""

from tablee.games.citadels.rules import draft, moves, prices, purples
from tablee.games.citadels.rules.characters.architect_navigator import NAVIGATOR_HAUL
from tablee.games.citadels.rules.characters.artist_queen import DECORATION_PRICE
from tablee.games.citadels.rules.characters.assassin_witch import BEWITCHING
from tablee.games.citadels.rules.characters.king_emperor import CROWNING
from tablee.games.citadels.rules.characters.magician_wizard import STOLEN
from tablee.games.citadels.rules.characters.roles import role_of
from tablee.games.citadels.rules.characters.thief_tax_collector import is_taxed
from tablee.games.citadels.rules.characters.warlord_diplomat import CLAIMING, DESTROYING, OFFERING
from tablee.games.citadels.rules.components import COLOURLESS, SMITHY, District
from tablee.games.citadels.rules.moves import Action, CharacterVerb, SeatVerb, TargetVerb, Verb
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.refusals import refusal_of
from tablee.games.citadels.rules.rounds import rank_bit
from tablee.games.citadels.rules.scoring import colours_of, score_parts, tiebreaks
from tablee.games.citadels.rules.turn import PLAYING, income_due
from tablee.games.citadels.view.box import box_of
from tablee.games.citadels.view.forecast import ending_attacks, gain, legal_actions, once_built
from tablee.games.citadels.view.types import Advice, Quote, Tie


def advice_for(position: Position, viewer: int) -> Advice:
    seated = viewer >= 0
    returns = draft.adds_face_down(position, draft.choices(position))
    return {
        "standings": [
            {
                "parts": score_parts(position, seat),
                "colours": colours_of(position, seat),
                "tiebreaks": tiebreaks(position.seats[seat]),
            }
            for seat in range(position.players)
        ],
        "tie": _tie(position),
        "incomes": _incomes(position, viewer) if seated else {},
        "taxed": is_taxed(position),
        "unheld": draft.keys_in(position, unheld(position, viewer)),
        "for_last": draft.keys_in(position, _first_face_down(position, viewer) if returns else 0),
        "quotes": _quotes(position) if seated and viewer == position.decider else {},
        "box": box_of(position.setup) if not seated and _is_opening(position) else None,
    }


def _tie(position: Position) -> Tie | None:
    """What parted the best final scores, if several seats have it."""
    winners = position.winners()
    if not winners:
        return None
    scores = position.scores()
    tied = [seat for seat, points in enumerate(scores) if points == max(scores)]
    rivals = [tiebreaks(position.seats[seat]) for seat in tied if seat != winners[0]]
    if not rivals:
        return None
    for measure, own in tiebreaks(position.seats[winners[0]]).items():
        beaten = [rival[measure] for rival in rivals]
        rivals = [rival for rival in rivals if rival[measure] == own]
        if not rivals:
            return {"measure": measure, "figures": [own, *beaten]}
    return {"measure": None, "figures": []}


def _is_opening(position: Position) -> bool:
    """Nobody has picked yet: the first card drafted is the face-down one."""
    return position.round.number == 1 and len(position.round.drafted) == 1


def _incomes(position: Position, seat: int) -> dict[str, int]:
    earners = [character for character in position.cast if character.colour != COLOURLESS]
    return {character.key: prices.income(position.seats[seat], character) for character in earners}


def _first_face_down(position: Position, viewer: int) -> int:
    """Its rank's bit, for the first picker, whose draft.packet lacks no other card in play."""
    drafted = position.round.drafted
    return rank_bit(drafted[0]) if drafted and draft.chooser(position, 1) == viewer else 0


def unheld(position: Position, viewer: int) -> int:
    """The ranks that the viewer's own packets show to be face down for the whole round."""
    drafted, last = position.round.drafted, draft.choices(position)
    ranks = 0 if draft.adds_face_down(position, last) else _first_face_down(position, viewer)
    for choice in range(1, len(drafted)):
        if draft.chooser(position, choice) != viewer:
            continue
        if draft.is_drop(position, choice):
            ranks |= rank_bit(drafted[choice])
        if choice == last:
            ranks |= draft.packet(position, choice) & ~rank_bit(drafted[choice])
    return ranks


def _quotes(position: Position) -> dict[str, Quote]:
    """Every legal move with its figures, then the refused ones that a player might reach for."""
    quotes = {
        move.text: _figures(position, move) for move in legal_actions(position, position.step)
    }
    for move in _within_reach(position):
        if move.text not in quotes:
            refusal = refusal_of(position, move.text)
            quote: Quote = {"refusal": refusal.as_data()}
            if refusal.reason.endswith("too_dear"):
                quote["price"] = refusal.facts["price"]
            quotes[move.text] = quote
    return quotes


def _within_reach(position: Position) -> list[Action]:
    """The moves that the things on the table stand for in this step, legal or not."""
    step = position.step
    if step is PLAYING:
        return _turn_moves(position)
    if step is STOLEN:
        return [moves.BUILD.of(position.current.drawn[0])]
    if step is BEWITCHING:
        return _aimed(position, moves.BEWITCH)
    if step is CROWNING:
        return _aimed(position, moves.CROWN)
    if step is DESTROYING or isinstance(step, purples.Armory):
        return _aimed(position, moves.DESTROY)
    if step is CLAIMING:
        return _aimed(position, moves.CLAIM)
    if step is OFFERING:
        return [moves.OFFER.of(building) for building in position.player.city]
    return []


def _turn_moves(position: Position) -> list[Action]:
    turn, player = position.current, position.player
    reach = [moves.BUILD.of(card) for card in player.hand]
    if not turn.acted:
        reach.append(moves.TAKE_CARDS)
    if turn.is_short():
        return reach
    for workshop in purples.WORKSHOPS:
        if player.owns(workshop.district) and not turn.purples_used & workshop.district.bit:
            reach.append(moves.USE.of(workshop.district))
    if not turn.power_used:
        for verb in role_of(turn.character).verbs:
            reach += _aimed(position, verb)
    return reach


def _aimed(position: Position, verb: Verb) -> list[Action]:
    """The verb with each thing on the table that it could name."""
    seats = range(position.players)
    if isinstance(verb, CharacterVerb):
        return [verb.of(character) for character in position.cast]
    if isinstance(verb, SeatVerb):
        return [verb.of(seat) for seat in seats]
    if isinstance(verb, TargetVerb):
        return [verb.of(seat, built) for seat in seats for built in position.seats[seat].city]
    if verb is moves.DECORATE:
        return [moves.DECORATE.of(built.district) for built in position.player.city]
    return [moves.TITHE] if verb is moves.TITHE.verb else []


def _figures(position: Position, move: Action) -> Quote:
    verb, step = move.verb, position.step
    if verb is moves.BUILD:
        return _building(position, move.district)
    if verb is moves.DESTROY:
        free = step is not DESTROYING
        return {"price": 0 if free else DESTROYING.price(position, move.seat, move.building)}
    if verb is moves.CLAIM:
        return {"price": CLAIMING.price(position, move.seat, move.building)}
    if verb is moves.OFFER:
        owner = position.seats[position.current.target]
        return {"price": prices.exchange_price(owner, position.current.at_stake(), move.building)}
    if verb is moves.DECORATE:
        return {"price": DECORATION_PRICE}
    if move is moves.USE.of(SMITHY):
        return {
            "price": purples.SMITHY_PRICE,
            "cards": position.deck.drawable(purples.SMITHY_CARDS),
        }
    if move is moves.RECOVER:
        return {"price": purples.GRAVEYARD_PRICE}
    if move is moves.END:
        attacks = ending_attacks(position)
        return {"leads_to": attacks[0].verb.word} if attacks else {}
    return _takings(position, move)


def _takings(position: Position, move: Action) -> Quote:
    if move is moves.TAKE_GOLD:
        return {"gold": prices.ACTION_GOLD}
    if move is moves.TAKE_CARDS:
        drawn = position.deck.drawable(prices.cards_drawn(position.player))
        return {"cards": drawn, "kept": min(prices.cards_kept(position.player), drawn)}
    if move is moves.SAIL_GOLD:
        return {"gold": NAVIGATOR_HAUL}
    if move is moves.SAIL_CARDS:
        return {"cards": position.deck.drawable(NAVIGATOR_HAUL)}
    if move is moves.INCOME:
        return {"gold": income_due(position)}
    if move is moves.TITHE:
        return {"target": prices.richest(position, position.seat)}
    return {}


def _building(position: Position, district: District) -> Quote:
    trial = once_built(position, district)
    quote: Quote = {
        "price": prices.build_price(position.player, district),
        "points": gain(position, trial),
        "completes": trial.player.is_complete() and not position.player.is_complete(),
    }
    if income_due(trial) > income_due(position):
        quote["income"] = income_due(trial)
    return quote
