"""The draft: characters set aside, then picked in secret."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.citadels.cards import ROYAL_RANK
from tablee.games.citadels.moves import DROP, FACE_DOWN, FACE_UP, PICK, Action, CharacterVerb
from tablee.games.citadels.rounds import rank_bit
from tablee.games.citadels.table import Step, Table

# At 2 or 3 players a seat has two characters. Choices count from 1, after the face-down card.
SMALL_TABLE_CHOICES: Final = 6
TWO_PLAYER_CHOOSERS: Final = [0, 1, 1, 0, 0, 1]
TWO_PLAYER_DROPS: Final = (3, 5)


def choices(table: Table) -> int:
    """How many picks and drops a draft has."""
    return SMALL_TABLE_CHOICES if table.players <= 3 else table.players


def chooser(table: Table, choice: int) -> int:
    offset = TWO_PLAYER_CHOOSERS[choice - 1] if table.players == 2 else choice - 1
    return (table.round.first_picker + offset) % table.players


def is_drop(table: Table, choice: int) -> bool:
    return table.players == 2 and choice in TWO_PLAYER_DROPS


def face_up_count(table: Table) -> int:
    """As many as leave two cards face down."""
    return max(0, len(table.cast) - choices(table) - 2)


def adds_face_down(table: Table, choice: int) -> bool:
    """A last picker who is handed a single card also takes up the face-down one."""
    return choice == len(table.cast) - 1 and choice == choices(table)


def in_play(table: Table) -> int:
    """The ranks that are not face up."""
    return rank_bit(len(table.cast) + 1) - rank_bit(1) - table.round.face_up


def packet(table: Table, choice: int) -> int:
    """The ranks among which a choice is made."""
    ranks = in_play(table)
    for earlier in range(1 if adds_face_down(table, choice) else 0, choice):
        ranks &= ~rank_bit(table.round.drafted[earlier])
    return ranks


def keys_in(table: Table, ranks: int) -> list[str]:
    return [character.key for character in table.cast if ranks & rank_bit(character.rank)]


def _moves_for(table: Table, verb: CharacterVerb, ranks: int) -> list[Move]:
    return [verb.of(character) for character in table.cast if ranks & rank_bit(character.rank)]


class FaceUp(Step):
    def begin(self, table: Table) -> int:
        if len(keys_in(table, table.round.face_up)) < face_up_count(table):
            return CHANCE
        table.schedule(SETTING_FACE_DOWN)
        return NOBODY

    def moves(self, table: Table) -> list[Move]:
        return _moves_for(table, FACE_UP, in_play(table) & ~rank_bit(ROYAL_RANK))

    def play(self, table: Table, move: Action) -> None:
        table.round.face_up |= rank_bit(move.character.rank)
        if table.narrating:
            table.tell({"type": "face_up", "character": move.character.key})
        table.schedule(self)


class FaceDown(Step):
    def begin(self, table: Table) -> int:
        return CHANCE

    def moves(self, table: Table) -> list[Move]:
        return _moves_for(table, FACE_DOWN, in_play(table))

    def play(self, table: Table, move: Action) -> None:
        table.round.drafted.append(move.character.rank)
        if table.narrating:
            table.tell({"type": "face_down"})
        _hand_on(table)


class Choosing(Step):
    def __init__(self, verb: CharacterVerb, event: str) -> None:
        super().__init__(verb.word)
        self.verb: Final = verb
        self._event: Final = event

    def begin(self, table: Table) -> int:
        return chooser(table, len(table.round.drafted))

    def moves(self, table: Table) -> list[Move]:
        return _moves_for(table, self.verb, packet(table, len(table.round.drafted)))

    def play(self, table: Table, move: Action) -> None:
        seat, drafted = table.decider, table.round.drafted
        if table.narrating:
            event = {"type": self._event, "seat": seat}
            among = keys_in(table, packet(table, len(drafted)))
            private = {**event, "character": move.character.key, "packet": among}
            table.confide((seat,), private, {**event, "character": None, "packet": None})
        drafted.append(move.character.rank)
        if self.verb is PICK:
            table.round.holders[move.character.rank] = seat
        _hand_on(table)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not self.verb:
            return None
        return IllegalMove("not_in_packet", character=move.character.key)


def _hand_on(table: Table) -> None:
    choice = len(table.round.drafted)
    if choice > choices(table):
        return
    if is_drop(table, choice):
        table.schedule(DROPPING)
    else:
        # Another seat sees the packet.
        table.turn += 1
        table.disclosures += 1
        table.schedule(PICKING)


SETTING_FACE_UP: Final = FaceUp("faceup")
SETTING_FACE_DOWN: Final = FaceDown("facedown")
PICKING: Final = Choosing(PICK, "picked")
DROPPING: Final = Choosing(DROP, "dropped")
