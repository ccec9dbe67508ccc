"""The moments at which a character may act."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.games.citadels.cards import Character
from tablee.games.citadels.cities import ALLOWED
from tablee.games.citadels.moves import END, Action, CharacterVerb, Verb
from tablee.games.citadels.table import Table


class Role:
    """A character's power. The player is its holder, or the Witch who bewitched it."""

    def __init__(
        self, character: Character, verbs: list[Verb] | None = None, *, builds: int = 1
    ) -> None:
        self.character: Final = character
        # Those of the moves that it offers during the turn.
        self.verbs: Final = verbs or []
        self.builds: Final = builds

    def claim_crown(self, table: Table, holder: int) -> None:
        """When its holder is revealed, even bewitched; at the round's end if it was killed."""

    def open(self, table: Table) -> None:
        """Before the action."""

    def offer(self, table: Table, moves: list[Move]) -> None:
        """Adds the moves of a power that is not yet used."""

    def offer_ending(self, moves: list[Move]) -> None:
        """Adds the moves that end the turn, once the action is taken."""
        moves.append(END)

    def use(self, table: Table, move: Action) -> None:
        """Plays one of those moves. The power counts as used, unless this says otherwise."""

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        """The rule against a move with one of its verbs, the power being unused."""
        return None

    def collect(self, table: Table) -> None:
        """After `end`: takes what an unused power is owed."""

    def close(self, table: Table) -> None:
        """After `end` and any income, before the tax."""


def naming_obstacle(table: Table, victim: Character) -> str:
    """The Assassin, the Witch and the Thief name a higher rank of the cast that is not face up."""
    if victim.rank > len(table.cast) or table.character_at(victim.rank) is not victim:
        return "not_in_cast"
    if victim.rank <= table.character.rank:
        return "rank_too_low"
    if table.round.is_face_up(victim.rank):
        return "face_up"
    if victim.rank == table.round.killed:
        return "victim_killed"
    return "victim_bewitched" if victim.rank == table.round.bewitched else ALLOWED


def offer_victims(table: Table, verb: CharacterVerb, moves: list[Move]) -> None:
    for victim in table.cast:
        if not naming_obstacle(table, victim):
            moves.append(verb.of(victim))


def naming_refusal(table: Table, victim: Character) -> IllegalMove:
    reason = naming_obstacle(table, victim)
    return IllegalMove(reason, character=victim.key, rank=table.character.rank)


def announce(table: Table, kind: str, victim: Character) -> None:
    if table.narrating:
        table.tell({"type": kind, "seat": table.seat, "character": victim.key})
