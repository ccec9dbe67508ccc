"""The moments at which a character may act."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.games.citadels.rules.cities import ALLOWED
from tablee.games.citadels.rules.components import Character
from tablee.games.citadels.rules.events import Announcement
from tablee.games.citadels.rules.moves import END, Action, CharacterVerb, Verb
from tablee.games.citadels.rules.position import Position


class Role:
    """A character's power. The player is its holder, or the Witch who bewitched it."""

    def __init__(
        self, character: Character, verbs: list[Verb] | None = None, *, builds: int = 1
    ) -> None:
        self.character: Final = character
        # Those of the moves that it offers during the turn.
        self.verbs: Final = verbs or []
        self.builds: Final = builds

    def claim_crown(self, position: Position, holder: int) -> None:
        """When its holder is revealed, even bewitched; at the round's end if it was killed."""

    def open(self, position: Position) -> None:
        """Before the action."""

    def offer(self, position: Position, moves: list[Move]) -> None:
        """Adds the moves of a power that is not yet used."""

    def offer_ending(self, moves: list[Move]) -> None:
        """Adds the moves that end the turn, once the action is taken."""
        moves.append(END)

    def use(self, position: Position, move: Action) -> None:
        """Plays one of those moves. The power counts as used, unless this says otherwise."""

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        """The rule against a move with one of its verbs, the power being unused."""
        return None

    def collect(self, position: Position) -> None:
        """After `end`: takes what an unused power is owed."""

    def close(self, position: Position) -> None:
        """After `end` and any income, before the tax."""


def naming_obstacle(position: Position, victim: Character) -> str:
    """The Assassin, the Witch and the Thief name a higher rank of the cast that is not face up."""
    if victim.rank > len(position.cast) or position.character_at(victim.rank) is not victim:
        return "not_in_cast"
    if victim.rank <= position.character.rank:
        return "rank_too_low"
    if position.round.is_face_up(victim.rank):
        return "face_up"
    if victim.rank == position.round.killed:
        return "victim_killed"
    return "victim_bewitched" if victim.rank == position.round.bewitched else ALLOWED


def offer_victims(position: Position, verb: CharacterVerb, moves: list[Move]) -> None:
    for victim in position.cast:
        if not naming_obstacle(position, victim):
            moves.append(verb.of(victim))


def naming_refusal(position: Position, victim: Character) -> IllegalMove:
    reason = naming_obstacle(position, victim)
    return IllegalMove(reason, character=victim.key, rank=position.character.rank)


def announce(position: Position, kind: Announcement, character: Character) -> None:
    if position.narrating:
        position.tell({"type": kind, "seat": position.seat, "character": character.key})
