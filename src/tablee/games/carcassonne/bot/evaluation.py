"""Each seat's final score, added up from its supply, its regions and their likely mergers."""

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.evaluator import Forecast
from tablee.core.learned import LearnedEvaluator, Tally
from tablee.core.network import Inputs
from tablee.core.state import State
from tablee.games.carcassonne.bot import features
from tablee.games.carcassonne.bot.additions import NO_EXTRAS, extras_of
from tablee.games.carcassonne.bot.manner import LEARNED, Manner
from tablee.games.carcassonne.bot.prospects import Prospects, measured
from tablee.games.carcassonne.bot.region import Contact, Region, followers_of, force, holders_of
from tablee.games.carcassonne.bot.table import Table
from tablee.games.carcassonne.bot.threats import severing, threatened
from tablee.games.carcassonne.bot.wishes import Unclaimed, Wishes
from tablee.games.carcassonne.rules.additions.traders import has_pig
from tablee.games.carcassonne.rules.components import BIG, FOLLOWERS_EACH
from tablee.games.carcassonne.rules.faces import FIELD, MONASTERY
from tablee.games.carcassonne.rules.position import OVER, Position

# Among several rivals, one that is this many points further ahead matters e times more.
_THREAT: Final = 12.0


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Evaluates the positions that one turn can lead to. Each new board needs a survey first."""

    def __init__(self, position: Position, manner: Manner, tally: Tally) -> None:
        self._players: Final[i64] = position.players
        self._manner: Final = manner
        self._tally: Final = tally
        self.prospects: Final = Prospects(position, manner.learned)
        self.held = vec[Region]()
        self.positions = 0

    def lead(self, position: Position, seat: int) -> float:
        """How far the seat should finish above its rivals."""
        self.positions += 1
        if position.step == OVER:
            points = [float(score) for score in position.scores()]
        else:
            self.assess(position)
            points = self._tally.take()
        if self._manner.learned:
            return Forecast(points, _THREAT, []).margin(seat)
        lead, spite = 0.0, self._manner.spite / float(self._players - 1)
        for other, value in enumerate(points):
            lead += value if other == seat else -spite * value
        return lead

    def assess(self, position: Position) -> None:
        table, tally = Table(position), self._tally
        self.muster(position)
        for region in self.held:
            self._assess_region(table, region)
        for seat in range(self._players):
            guess = float(position.score(seat))
            guess += self._manner.in_hand(table.supply(seat), table.early)
            if len(position.followers.others) > 0:
                guess += self._manner.extras(extras_of(position, seat, self.prospects), table.early)
            tally.guessed[seat] += guess
        if self._manner.learned:
            self._assess_mergers(table)
            self._assess_seats(table)

    def muster(self, position: Position) -> None:
        """Lists the regions that hold followers, counts them, and sees which are at odds."""
        for region in self.held:
            region.forces = region.holders = 0
            region.vacancies = region.allies = region.fights = 0.0
            region.annexes = region.tangles = 0.0
        self.held = vec[Region]()
        nodes = position.followers.nodes
        for follower in range(i64(len(nodes))):
            if nodes[follower] >= 0:
                self._station(position, nodes[follower], force(follower // FOLLOWERS_EACH, 1))
        for seat in range(self._players if position.variant.inns else 0):
            if position.followers.node_of(seat, BIG) >= 0:
                self._station(position, position.followers.node_of(seat, BIG), force(seat, 2))
        for contact in self.prospects.contacts:
            one, other = contact.one, contact.other
            at_odds = one.holders != other.holders and one.forces != 0 and other.forces != 0
            contact.victors = holders_of(one.forces + other.forces) if at_odds else 0
            _note_contact(contact, one, other, contact.other_rest)
            _note_contact(contact, other, one, contact.one_rest)

    def _station(self, position: Position, node: i64, forces: i64) -> None:
        region = self.prospects.region(position.board, node)
        if region.forces == 0:
            self.held = append(self.held, measured(position, region))
        region.forces += forces
        region.holders = holders_of(region.forces)

    def _assess_region(self, table: Table, region: Region) -> None:
        position, manner, tally, odds = (
            table.position,
            self._manner,
            self._tally,
            self.prospects.odds,
        )
        for seat in range(self._players):
            own = followers_of(region.forces, seat)
            if own == 0:
                continue
            big = position.followers.stands_in(seat, BIG, region.root, position.board.regions)
            heads, holds = float(own - i64(big)), region.is_held_by(seat)
            pig = holds and position.variant.traders and has_pig(position, seat, region.root)
            tally.guessed[seat] += manner.coming_back(region, heads, table.early)
            if holds:
                tally.guessed[seat] += manner.held(region, pig, table.early)
            if not manner.learned:
                continue
            threatened(position.board.frontier, odds, region)
            if region.feature == FIELD:
                features.put_field(tally.inputs, table, seat, region, heads, self.held, pig)
            else:
                features.put_feature(tally.inputs, table, odds, seat, region, heads)
            tally.credit(features.REGIONS[region.feature], seat)

    def _assess_mergers(self, table: Table) -> None:
        odds = self.prospects.odds
        for contact in self.prospects.contacts:
            for seat in range(self._players if contact.victors != 0 else 0):
                severing(table.position.board.frontier, odds, contact)
                if abs(contact.gain(seat)) > 0.01:
                    features.put_merger(self._tally.inputs, table, odds, seat, contact)
                    self._tally.credit(features.MERGER, seat)

    def _assess_seats(self, table: Table) -> None:
        position, prospects, inputs = table.position, self.prospects, self._tally.inputs
        free, wishes = Unclaimed(), Wishes()
        for region in prospects.regions:
            wanted = position.farmers if region.feature == FIELD else region.feature < MONASTERY
            if wanted and region.forces == 0 and region.squares > 0:
                free.add(measured(position, region), prospects.odds)
        farmers: i64 = 0
        for region in self.held:
            farmers += region.forces if region.feature == FIELD else 0
        for seat in range(self._players):
            wishes.gather(table, prospects.odds, seat, self.held, prospects.contacts, free)
            own = followers_of(farmers, seat)
            features.put_seat(inputs, table, prospects.odds, seat, wishes, free, own)
            added = len(position.followers.others) > 0
            extras = extras_of(position, seat, prospects) if added else NO_EXTRAS
            features.put_extras(inputs, table, seat, extras)
            self._tally.credit(features.SEAT, seat)

    def put_doubt(self, position: Position, inputs: Inputs) -> None:
        features.put_doubt(inputs, Table(position), self.held, self.prospects.contacts)


def _note_contact(contact: Contact, region: Region, other: Region, others_rest: float) -> None:
    if region.forces == 0:
        return
    region.tangles += contact.speed * (1.0 - others_rest)
    if contact.victors != 0:
        region.fights += contact.speed
    elif other.forces != 0:
        region.allies += contact.speed
    else:
        region.vacancies += contact.speed
        region.annexes += contact.speed * (contact.worth - region.worth())


def surveyed(position: Position, tally: Tally) -> Outlook:
    outlook = Outlook(position, LEARNED, tally)
    outlook.prospects.survey(position)
    return outlook


class CarcassonneEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__(features.MODEL, features.DOUBT)

    def describe(self, state: State, tally: Tally) -> None:
        position = cast(Position, state)
        outlook = surveyed(position, tally)
        outlook.assess(position)
        outlook.put_doubt(position, tally.inputs)
