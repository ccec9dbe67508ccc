"""How much each character appeals to a seat, and so who probably holds it."""

from collections.abc import Callable
from typing import Final

from tablee.core.arithmetic import exp
from tablee.core.seats import NOBODY
from tablee.games.citadels.bot.worth import useful_cards
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules import sampling
from tablee.games.citadels.rules.components import CHARACTERS, THIEF, Character
from tablee.games.citadels.rules.draft import chooser, is_drop, packet
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD, income
from tablee.games.citadels.rules.rounds import rank_bit

# A rival is thought e times less likely to pick a character that appeals this much less.
_WHIM: Final = 0.9
# Appeals are held between these, so that no purse makes a pick seem impossible, or certain.
_LEAST_APPEAL: Final = -40.0
_MOST_APPEAL: Final = 8.0
_BALANCING_PASSES: Final = 3
_USUAL_COST: Final = 3.5

# By rank, how readily a seat is thought to pick each character.
Odds = Callable[[int], list[float]]


class Needs:
    """A seat's situation: with its hand if `own`, else as anyone sees it."""

    def __init__(self, position: Position, seat: int, own: bool) -> None:
        player = position.seats[seat]
        self.gold = float(player.gold)
        self.missing = position.city_size - len(player.city)
        self.rivals = float(position.players - 1)
        self.cards = 0.8 * float(len(player.hand))
        # The dearest district that it could build this turn.
        self.build = min(self.gold + float(ACTION_GOLD), _USUAL_COST) if player.hand else 0.0
        if own:
            useful = useful_cards(player)
            costs = [card.cost for card in useful if card.cost <= player.gold + ACTION_GOLD]
            self.cards = float(len(useful))
            self.build = float(max(costs)) if costs else 0.0
        self.rival_gold = 0.0
        self.rival_cards = 0.0
        self.rival_missing = position.city_size
        for other, rival in enumerate(position.seats):
            if other != seat:
                self.rival_gold += float(rival.gold) / self.rivals
                self.rival_cards = max(self.rival_cards, float(len(rival.hand)))
                self.rival_missing = min(self.rival_missing, position.city_size - len(rival.city))

    def card_worth(self) -> float:
        return max(0.4, 1.8 - 0.6 * self.cards)

    def is_ending(self) -> bool:
        return min(self.missing, self.rival_missing) <= 1


def _magician(needs: Needs) -> float:
    return 0.3 + min(3.0, max(0.0, needs.rival_cards - needs.cards)) * 0.8 * needs.card_worth()


def _wizard(needs: Needs) -> float:
    return 0.8 + needs.card_worth() + min(1.5, 0.25 * needs.gold) if needs.rival_cards else 0.0


def _architect(needs: Needs) -> float:
    rush = 1.0 if 2 <= needs.missing <= 3 and needs.gold >= 6.5 else 0.0
    return 2.2 * needs.card_worth() + min(2.0, 0.15 * needs.gold) + rush


def _navigator(needs: Needs) -> float:
    return 0.0 if needs.is_ending() else 3.2 - 0.6 * needs.build - 0.15 * needs.gold


# What each power is worth, in gold.
_APPEAL_OF: Final[dict[Character, Callable[[Needs], float]]] = {
    cards.ASSASSIN: lambda needs: 2.0 if needs.is_ending() else 1.0,
    cards.WITCH: lambda needs: 5.5 if needs.rival_missing <= 1 else 4.0,
    cards.THIEF: lambda needs: 0.3 + (0.3 if needs.is_ending() else 1.3) * needs.rival_gold,
    cards.TAX_COLLECTOR: lambda needs: 0.3 * max(3.0, needs.rivals),
    cards.MAGICIAN: _magician,
    cards.WIZARD: _wizard,
    cards.KING: lambda needs: 1.0 if min(needs.missing, needs.rival_missing) == 2 else 0.8,
    cards.EMPEROR: lambda needs: 1.0,
    cards.BISHOP: lambda needs: 1.2 if needs.missing <= 3 else 0.3,
    cards.ABBOT: lambda needs: 0.5,
    cards.MERCHANT: lambda needs: 1.4,
    cards.ALCHEMIST: lambda needs: 0.0 if needs.is_ending() else 0.85 * needs.build,
    cards.ARCHITECT: _architect,
    cards.NAVIGATOR: _navigator,
    cards.WARLORD: lambda needs: 1.5 if needs.rival_missing <= 2 else 0.5,
    cards.DIPLOMAT: lambda needs: 1.5 if needs.rival_missing <= 2 else 0.5,
    cards.ARTIST: lambda needs: min(1.0, 0.25 * (needs.gold + float(ACTION_GOLD) - needs.build)),
    cards.QUEEN: lambda needs: 5.0 / needs.rivals,
}
_APPEALS: Final = [_APPEAL_OF[character] for character in CHARACTERS]


def appeal(position: Position, seat: int, needs: Needs, character: Character) -> float:
    """What playing the character would bring, in gold, less the risk of being robbed."""
    worth = _APPEALS[character.index](needs) + 0.9 * float(income(position.seats[seat], character))
    exposed = character.rank > THIEF.rank and position.character_at(THIEF.rank) is THIEF
    if exposed and not position.round.is_face_up(THIEF.rank):
        worth -= 0.6 * needs.gold
    return worth


def pick_odds(position: Position, seat: int) -> list[float]:
    """By rank, how readily anyone would expect the seat to pick each character."""
    needs = Needs(position, seat, own=False)
    odds = [0.0] * (len(position.cast) + 1)
    for character in position.cast:
        if not position.round.is_face_up(character.rank):
            worth = max(_LEAST_APPEAL, min(_MOST_APPEAL, appeal(position, seat, needs, character)))
            odds[character.rank] = exp(worth / _WHIM)
    return odds


def draft_likelihood(position: Position, odds: list[list[float]], viewer: int) -> float:
    """How likely the viewer's rivals were to draft as they did, in an imagined world."""
    likelihood, drafted = 1.0, position.round.drafted
    for choice in range(1, len(drafted)):
        seat = chooser(position, choice)
        if seat != viewer and not is_drop(position, choice):
            handed, total = packet(position, choice), 0.0
            for rank, chance in enumerate(odds[seat]):
                if handed & rank_bit(rank):
                    total += chance
            likelihood *= odds[seat][drafted[choice]] / total
    return likelihood


def guess_holders(position: Position, viewer: int, odds_of: Odds) -> list[list[float]]:
    """By rank and seat, the chance of holding it, from the packets, the calls and the cities."""
    ranks = sampling.ranks_in_play(position)
    owners = sampling.slot_owners(position, len(ranks), False)
    remembered = sampling.slots_by_packets(position, viewer)
    flat = [1.0] * (len(position.cast) + 1)
    odds = [flat if owner in (NOBODY, viewer) else odds_of(owner) for owner in owners]
    rows: list[list[float]] = []
    for rank in ranks:
        slots = remembered[rank] & sampling.slots_by_calls(position, rank, owners)
        rows.append([odds[slot][rank] if slots & 1 << slot else 0.0 for slot in range(len(ranks))])

    # Scale rows and columns in turn, until each rank has one slot and each slot one rank.
    by_slot = [1.0] * len(ranks)
    by_rank = [_inverse_sum(row, by_slot) for row in rows]
    columns = [[row[slot] for row in rows] for slot in range(len(ranks))]
    for _ in range(_BALANCING_PASSES):
        by_slot = [_inverse_sum(column, by_rank) for column in columns]
        by_rank = [_inverse_sum(row, by_slot) for row in rows]

    chances = [[0.0] * position.players for _ in flat]
    for index, rank in enumerate(ranks):
        for slot, owner in enumerate(owners):
            if owner != NOBODY:
                chances[rank][owner] += rows[index][slot] * by_rank[index] * by_slot[slot]
    return chances


def _inverse_sum(values: list[float], scales: list[float]) -> float:
    total = 0.0
    for index, value in enumerate(values):
        total += value * scales[index]
    return 1.0 / total if total > 0.0 else 0.0
