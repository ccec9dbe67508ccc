"""How likely each character is to be named by a rival who goes for the obvious victim."""

from typing import Final

from tablee.core.arithmetic import exp
from tablee.games.citadels.rules.components import ASSASSIN, THIEF
from tablee.games.citadels.rules.draft import in_play
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import income
from tablee.games.citadels.rules.rounds import rank_bit

# A seat this many points ahead is e times more of a target.
_THREAT_SCALE: Final = 7.5
_WHIM: Final = 0.4


class Risks:
    """For a seat that is handed these ranks. By rank: of being killed, and of being robbed."""

    def __init__(
        self, position: Position, seat: int, handed: int, scores: list[int], odds: list[list[float]]
    ) -> None:
        self._ranks: Final = len(position.cast) + 1
        self._handed: Final = handed
        self._gone: Final = in_play(position) & ~handed
        self._face_up: Final = position.round.face_up
        # By rank, what naming it would gain: from this seat alone, and from the others.
        own_kills, own_loot = [0.0] * self._ranks, [0.0] * self._ranks
        kills, loot = [0.0] * self._ranks, [0.0] * self._ranks
        first, players = position.round.first_picker, position.players
        mean = sum(scores) / players
        for other, player in enumerate(position.seats):
            earlier = (other - first) % players < (seat - first) % players
            among = self._gone if earlier and self._gone != 0 else handed
            threat = min(2.5, exp((scores[other] - mean) / _THREAT_SCALE))
            loss = 7.0 if len(player.city) + 1 == position.city_size else 3.0
            for rank, share in enumerate(self._shares(odds[other].copy(), among)):
                if share > 0.0:
                    turn = loss + income(player, position.character_at(rank))
                    (own_kills if other == seat else kills)[rank] += share * threat * turn
                    (own_loot if other == seat else loot)[rank] += share * min(player.gold, 9)
        self.killed: Final = self._named(ASSASSIN.rank, own_kills, kills)
        self.robbed: Final = self._named(THIEF.rank, own_loot, loot)

    def _shares(self, odds: list[float], among: int) -> list[float]:
        whole = 1e-30
        for rank in range(self._ranks):
            odds[rank] = odds[rank] if among & rank_bit(rank) else 0.0
            whole += odds[rank]
        return [each / whole for each in odds]

    def _named(self, namer: int, own: list[float], others: list[float]) -> list[float]:
        """A namer who picks later sees which ranks are gone; an earlier one, which are left."""
        risks = [0.0] * self._ranks
        if self._face_up & rank_bit(namer):
            return risks
        later = self._handed & rank_bit(namer) != 0 and self._gone != 0
        decoys = 0.0
        for rank in range(namer + 1, self._ranks):
            if self._handed & rank_bit(rank):
                risks[rank] = exp((0.5 + own[rank] if later else own[rank] + others[rank]) / _WHIM)
                decoys += 0.0 if later else risks[rank]
            elif later and self._gone & rank_bit(rank):
                decoys += exp(others[rank] / _WHIM)
        return [risk / (decoys + (risk if later else 0.0)) if risk else 0.0 for risk in risks]
