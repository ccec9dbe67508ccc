"""Each seat's final score, added up from its supply, its regions and their likely mergers."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.evaluator import Forecast
from tablee.core.learned import LearnedEvaluator, Tally
from tablee.core.network import Inputs, Memory
from tablee.core.state import State
from tablee.games.carcassonne.bot import features
from tablee.games.carcassonne.bot.additions import NO_EXTRAS, extras_of
from tablee.games.carcassonne.bot.features import Table, Unclaimed, supply_of
from tablee.games.carcassonne.bot.manner import LEARNED, Manner
from tablee.games.carcassonne.bot.prospects import Prospects, measured
from tablee.games.carcassonne.bot.region import Contact, Region, followers_of, force, most_in
from tablee.games.carcassonne.rules.additions.traders import has_pig
from tablee.games.carcassonne.rules.components import BIG, FOLLOWERS_EACH
from tablee.games.carcassonne.rules.faces import CITY, FIELD
from tablee.games.carcassonne.rules.position import OVER, Position
from tablee.games.carcassonne.rules.scoring import has_majority

# Among several rivals, one that is this many points further ahead matters e times more.
_THREAT: Final = 12.0


@final
class Outlook:
    """Evaluates the positions that one turn can lead to. Each new board needs a survey first."""

    def __init__(self, position: Position, manner: Manner, memory: Memory | None = None) -> None:
        self._players: Final[i64] = position.players
        self._manner: Final = manner
        self._tally: Final = Tally(position.players, memory=memory)
        self.prospects: Final = Prospects(position, manner.learned)
        self.held: list[Region] = []
        self.positions = 0

    def lead(self, position: Position, seat: int) -> float:
        """How far the seat should finish above its rivals."""
        self.positions += 1
        if position.step == OVER:
            points = [float(score) for score in position.scores()]
        else:
            self.assess(position, self._tally)
            points = self._tally.take()
        if self._manner.learned:
            return Forecast(points, _THREAT, []).margin(seat)
        lead, spite = 0.0, self._manner.spite / float(self._players - 1)
        for other, value in enumerate(points):
            lead += value if other == seat else -spite * value
        return lead

    def assess(self, position: Position, tally: Tally) -> None:
        table = Table(position)
        self.muster(position)
        for contact in self.prospects.contacts:
            self._assess_contact(table, contact, tally)
        farmers: i64 = 0
        for region in self.held:
            self._assess_region(table, region, tally)
            farmers += region.forces if region.feature == FIELD else 0
        free = self._unclaimed(position)
        for seat in range(self._players):
            guess = float(position.score(seat))
            guess += self._manner.in_hand(supply_of(position, seat), table.early)
            extras = NO_EXTRAS
            if len(position.followers.others) > 0:
                extras = extras_of(position, seat, self.prospects)
                guess += self._manner.extras(extras, table.early)
            tally.guessed[seat] += guess
            if self._manner.learned:
                own = followers_of(farmers, seat)
                features.put_seat(tally.inputs, table, seat, free, own, extras)
                tally.credit(features.SEAT, seat)

    def muster(self, position: Position) -> None:
        """Lists the regions that hold followers, and counts them."""
        for region in self.held:
            region.forces = 0
            region.contacts = region.annexes = 0.0
        self.held = []
        nodes = position.followers.nodes
        for follower in range(i64(len(nodes))):
            if nodes[follower] >= 0:
                self._station(position, nodes[follower], force(follower // FOLLOWERS_EACH, 1))
        for seat in range(self._players if position.variant.inns else 0):
            if position.followers.node_of(seat, BIG) >= 0:
                self._station(position, position.followers.node_of(seat, BIG), force(seat, 2))

    def _station(self, position: Position, node: i64, forces: i64) -> None:
        region = self.prospects.region(position.board, node)
        if region.forces == 0:
            self.held.append(measured(position, region))
        region.forces += forces

    def _assess_region(self, table: Table, region: Region, tally: Tally) -> None:
        position, manner = table.position, self._manner
        most = most_in(region.forces)
        for seat in range(self._players):
            own = followers_of(region.forces, seat)
            if own == 0:
                continue
            big = position.followers.stands_in(seat, BIG, region.root, position.board.regions)
            heads = float(own - i64(big))
            holds = has_majority(own, most)
            pig = holds and position.variant.traders and has_pig(position, seat, region.root)
            tally.guessed[seat] += manner.coming_back(region, heads, table.early)
            if holds:
                tally.guessed[seat] += manner.held(region, pig, table.early)
            if manner.learned:
                edge = own - most_in(region.forces - force(seat, own))
                features.put_region(tally.inputs, table, seat, region, heads, edge, pig)
                tally.credit(features.REGIONS[region.feature], seat)

    def _assess_contact(self, table: Table, contact: Contact, tally: Tally) -> None:
        one, other = contact.one, contact.other
        if one.forces == 0 or other.forces == 0:
            held = one if other.forces == 0 else other
            if held.forces != 0:
                held.contacts += contact.speed
                held.annexes += contact.speed * (contact.worth - held.worth())
            return
        both = one.forces + other.forces
        for seat in range(self._players):
            gain = contact.worth * _share(both, seat)
            gain -= one.worth() * _share(one.forces, seat)
            gain -= other.worth() * _share(other.forces, seat)
            if abs(gain) > 0.01:
                features.put_merger(tally.inputs, table, seat, contact, gain)
                tally.credit(features.MERGER, seat)

    def _unclaimed(self, position: Position) -> Unclaimed:
        free = Unclaimed()
        if self._manner.learned:
            for region in self.prospects.regions:
                wanted = region.feature == CITY or (region.feature == FIELD and position.farmers)
                if wanted and region.forces == 0 and region.openings > 0:
                    free.add(measured(position, region))
        return free


def _share(forces: i64, seat: i64) -> float:
    return float(has_majority(followers_of(forces, seat), most_in(forces)))


class CarcassonneEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__(features.MODEL, features.DOUBT)

    def describe(self, state: State, tally: Tally) -> None:
        position = cast(Position, state)
        _surveyed(position).assess(position, tally)

    def describe_doubt(self, state: State, inputs: Inputs) -> None:
        position = cast(Position, state)
        outlook = _surveyed(position)
        outlook.muster(position)
        features.put_doubt(inputs, Table(position), outlook.held, outlook.prospects.contacts)


def _surveyed(position: Position) -> Outlook:
    outlook = Outlook(position, LEARNED)
    outlook.prospects.survey(position)
    return outlook
