"""The learned draft: what each character is worth to a seat, and so who is likely to pick it."""

from typing import Final, cast

from tablee.core.arithmetic import exp, total
from tablee.core.learned import Menu
from tablee.core.move import Move
from tablee.core.network import Inputs
from tablee.games.citadels.bot import networks
from tablee.games.citadels.bot.characters import Needs, appeal
from tablee.games.citadels.bot.readings import Readings
from tablee.games.citadels.bot.situation import put_situation
from tablee.games.citadels.bot.worth import useful_cards
from tablee.games.citadels.rules.components import HIGHEST_RANK, MERCHANT, Character
from tablee.games.citadels.rules.draft import choices, chooser, face_up_count, in_play, packet
from tablee.games.citadels.rules.moves import DROP, PICK, Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD, income
from tablee.games.citadels.rules.rounds import rank_bit

_WHIM: Final = 0.22
# A rival's hand and packet are hidden, so its pick seems more of a whim than it is.
_SEEMING_WHIM: Final = 0.62
_FURTHEST: Final = 4.0
# Some people pick the obvious character, however likely it is to be killed.
OBVIOUS_PICKS: Final = 0.1
_USUAL_COSTS: Final = [3, 4, 5]


def fill_draft(
    menu: Menu, position: Position, seat: int, moves: list[Move], readings: Readings
) -> None:
    picker = _Picker(menu, position, seat, len(position.round.drafted), readings, own=True)
    menu.whim = _WHIM
    for move in moves:
        action = cast("Action", move)
        if action.verb is DROP:
            denied = _best_rival_income(position, seat, action.character)
            menu.trait(networks.DROPPED + action.character.index)
            menu.trait(networks.INCOME_DROPPED, denied)
            menu.offer(move, 0.4 * denied)
        else:
            picker.offer(action.character)


def learned_odds(readings: Readings, seat: int) -> list[float]:
    """By rank, how readily the seat picks each character, judging by what anyone can see."""
    if seat not in readings.learned:
        readings.learned[seat] = _learned_odds(readings, seat)
    return readings.learned[seat]


def _learned_odds(readings: Readings, seat: int) -> list[float]:
    position, menu, choice = readings.position, Menu(), 1
    while chooser(position, choice) != seat:
        choice += 1
    picker = _Picker(menu, position, seat, choice, readings, own=False)
    cast_left = [card for card in position.cast if not position.round.is_face_up(card.rank)]
    for character in cast_left:
        picker.offer(character)
    best, odds = max(menu.values), [0.0] * (len(position.cast) + 1)
    for index, value in enumerate(menu.values):
        odds[cast_left[index].rank] = exp(max(value - best, -_FURTHEST) / _SEEMING_WHIM)
    obvious = readings.obvious()[seat]
    learned, plain = (1.0 - OBVIOUS_PICKS) / total(odds), OBVIOUS_PICKS / total(obvious)
    return [learned * odds[rank] + plain * obvious[rank] for rank in range(len(odds))]


class _Picker:
    """A seat about to pick: with its hand and its packet if `own`, else as anyone sees it."""

    def __init__(
        self, menu: Menu, position: Position, seat: int, choice: int, readings: Readings, own: bool
    ) -> None:
        player, scores = position.seats[seat], readings.scores()
        handed = packet(position, choice) if own else in_play(position)
        self._menu: Final = menu
        self._position: Final = position
        self._seat: Final = seat
        self._needs: Final = Needs(position, seat, own)
        self._risks: Final = readings.risks(seat, handed)
        self._costs: Final = (
            sorted([card.cost for card in useful_cards(player)])
            if own
            else _USUAL_COSTS[: len(player.hand)]
        )
        inputs = Inputs()
        put_situation(inputs, position, seat, scores)
        inputs.put(min(self._needs.cards, 5.0))
        inputs.put(self._needs.build)
        inputs.put(float(self._costs[0]) if self._costs else 7.0)
        inputs.put(float(self._costs[-1]) if self._costs else 0.0)
        inputs.put_count(self._builds(player.gold + ACTION_GOLD), 3)
        inputs.put(float(choice - 1) / float(choices(position)))
        inputs.put_flag(choice == choices(position))
        inputs.put_flag(choice > position.players)
        usual = 1.0 - float(choice - 1) / float(len(position.cast) - face_up_count(position))
        for rank in range(1, HIGHEST_RANK + 1):
            inputs.put((1.0 if own else usual) if handed & rank_bit(rank) else 0.0)
            inputs.put_flag(position.round.is_face_up(rank))
        menu.read(networks.DRAFT, inputs)

    def offer(self, card: Character) -> None:
        menu, position, player = self._menu, self._position, self._position.seats[self._seat]
        worth = max(-8.0, min(appeal(position, self._seat, self._needs, card), 8.0))
        earned = income(player, card)
        gained = ACTION_GOLD + earned + int(card is MERCHANT)
        build = self._dearest(player.gold + gained)
        killed = self._risks.killed[card.rank]
        robbed = self._risks.robbed[card.rank] * float(min(player.gold, 9))
        menu.trait(networks.PICKED + card.index)
        menu.trait(networks.APPEAL, worth / 2.0)
        menu.trait(networks.INCOME, float(earned))
        menu.trait(networks.INCOME_DENIED, _best_rival_income(position, self._seat, card))
        menu.trait(networks.RISKS, 3.0 * killed)
        menu.trait(networks.RISKS + 1, killed * worth)
        menu.trait(networks.RISKS + 2, robbed)
        menu.trait(networks.BUILDS, float(build) / 2.0)
        menu.trait(networks.BUILDS + 1, float(build > 0) * (1.0 - killed))
        menu.trait(networks.BUILDS + 2, float(self._dearest(gained) > 0) * robbed)
        menu.offer(PICK.of(card), 0.5 * worth)

    def _dearest(self, gold: int) -> int:
        dearest = 0
        for cost in self._costs:
            dearest = cost if cost <= gold else dearest
        return dearest

    def _builds(self, gold: int) -> int:
        """How many districts that much gold would pay for."""
        builds = 0
        for cost in self._costs:
            gold -= cost
            builds += int(gold >= 0)
        return builds


def _best_rival_income(position: Position, seat: int, character: Character) -> float:
    best = 0
    for other, rival in enumerate(position.seats):
        if other != seat:
            best = max(best, income(rival, character))
    return float(best)
