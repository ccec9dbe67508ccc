"""The table as the deciding seat sizes it up."""

from typing import Final

from tablee.core.arithmetic import exp, total
from tablee.games.citadels.bot.characters import Needs, Odds, appeal, guess_holders
from tablee.games.citadels.bot.worth import built_worth, held_worth, useful_cards
from tablee.games.citadels.rules.components import District
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import build_price
from tablee.games.citadels.rules.scoring import score

# A rival this many points further ahead is e times more of a threat.
_THREAT_SCALE: Final = 7.5


def future_of(position: Position) -> float:
    """The share of the game still to play, judged by the largest city."""
    largest = 0
    for player in position.seats:
        largest = max(largest, len(player.city))
    return max(0.0, 1.0 - float(largest) / float(position.city_size))


class Outlook:
    """What takes time to work out is kept for the rest of the decision."""

    def __init__(self, position: Position, seat: int, odds_of: Odds) -> None:
        self.position: Final = position
        self._odds_of: Final = odds_of
        self.seat: Final = seat
        self.player: Final = position.seats[seat]
        self.useful: Final = useful_cards(self.player)
        self.future: Final = future_of(position)
        self.last_round: Final = position.is_last_round()
        self._needs: Needs | None = None
        self._threats: list[float] | None = None
        self._holders: list[list[float]] | None = None

    def gold_worth(self) -> float:
        """Of a gold that is still held when the turn ends."""
        return 0.05 if self.last_round else 0.9

    def missing(self, seat: int) -> int:
        return self.position.city_size - len(self.position.seats[seat].city)

    def built_worth(self, card: District) -> float:
        return built_worth(self.player, card, self.future)

    def gain_worth(self, card: District) -> float:
        """Of one more card in hand."""
        return 0.1 if card in self.useful else held_worth(self.player, card, self.future)

    def loss_worth(self, card: District) -> float:
        """Of a card that leaves the hand."""
        if self.player.hand.count(card) > 1:
            return 0.0
        worth = held_worth(self.player, card, self.future)
        return worth * min(1.0, float(self.missing(self.seat)) / float(len(self.useful) + 1))

    def cheapest_loss(self) -> float:
        if self.last_round and self.position.current.builds_left == 0:
            return 0.0
        return min([self.loss_worth(card) for card in self.player.hand])

    def best_build(self, gold: int) -> float:
        """The worth of the best district in hand that this much gold pays for; else 0."""
        best = 0.0
        for card in self.useful:
            if build_price(self.player, card) <= gold:
                best = max(best, self.built_worth(card))
        return best

    def lead(self) -> int:
        """Over the best rival, in points."""
        position = self.position
        rivals = [score(position, rival) for rival in position.seats if rival is not self.player]
        return score(position, self.player) - max(rivals)

    def appeal(self, rank: int) -> float:
        if self._needs is None:
            self._needs = Needs(self.position, self.seat, own=True)
        return appeal(self.position, self.seat, self._needs, self.position.character_at(rank))

    def threat(self, seat: int) -> float:
        """What a point lost by a seat is worth: shares of 1 among rivals, and -1 for oneself."""
        if self._threats is None:
            odds = [self._menace(other) for other in range(self.position.players)]
            whole = total(odds)
            self._threats = [share / whole for share in odds]
            self._threats[self.seat] = -1.0
        return self._threats[seat]

    def _menace(self, seat: int) -> float:
        if seat == self.seat:
            return 0.0
        rival = self.position.seats[seat]
        standing = score(self.position, rival) + min(rival.gold, 6) + len(rival.city)
        return exp(float(standing) / _THREAT_SCALE)

    def holders(self, rank: int) -> list[float]:
        """Each seat's chance of holding a rank."""
        if self._holders is None:
            self._holders = guess_holders(self.position, self.seat, self._odds_of)
        return self._holders[rank]
