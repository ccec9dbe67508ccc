"""The draft: characters set aside, then picked in secret."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.citadels.rules.components import ROYAL_RANK
from tablee.games.citadels.rules.events import Choice, Chosen
from tablee.games.citadels.rules.moves import DROP, FACE_DOWN, FACE_UP, PICK, Action, CharacterVerb
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.rounds import rank_bit

# At 2 or 3 players a seat has two characters. Choices count from 1, after the face-down card.
SMALL_TABLE_CHOICES: Final = 6
TWO_PLAYER_CHOOSERS: Final = [0, 1, 1, 0, 0, 1]
TWO_PLAYER_DROPS: Final = (3, 5)


def choices(position: Position) -> int:
    """How many picks and drops a draft has."""
    return SMALL_TABLE_CHOICES if position.players <= 3 else position.players


def chooser(position: Position, choice: int) -> int:
    offset = TWO_PLAYER_CHOOSERS[choice - 1] if position.players == 2 else choice - 1
    return (position.round.first_picker + offset) % position.players


def is_drop(position: Position, choice: int) -> bool:
    return position.players == 2 and choice in TWO_PLAYER_DROPS


def face_up_count(position: Position) -> int:
    """As many as leave two cards face down."""
    return max(0, len(position.cast) - choices(position) - 2)


def adds_face_down(position: Position, choice: int) -> bool:
    """A last picker who is handed a single card also takes up the face-down one."""
    return choice == len(position.cast) - 1 and choice == choices(position)


def in_play(position: Position) -> int:
    """The ranks that are not face up."""
    return rank_bit(len(position.cast) + 1) - rank_bit(1) - position.round.face_up


def packet(position: Position, choice: int) -> int:
    """The ranks among which a choice is made."""
    ranks = in_play(position)
    for earlier in range(1 if adds_face_down(position, choice) else 0, choice):
        ranks &= ~rank_bit(position.round.drafted[earlier])
    return ranks


def keys_in(position: Position, ranks: int) -> list[str]:
    return [character.key for character in position.cast if ranks & rank_bit(character.rank)]


def _moves_for(position: Position, verb: CharacterVerb, ranks: int) -> list[Move]:
    return [verb.of(character) for character in position.cast if ranks & rank_bit(character.rank)]


class SettingAside(Step):
    def draw(self, position: Position, rng: Rng) -> Move:
        return rng.pick(self.moves(position))


class FaceUp(SettingAside):
    def begin(self, position: Position) -> int:
        if position.round.face_up.bit_count() < face_up_count(position):
            return CHANCE
        position.schedule(SETTING_FACE_DOWN)
        return NOBODY

    def moves(self, position: Position) -> list[Move]:
        return _moves_for(position, FACE_UP, in_play(position) & ~rank_bit(ROYAL_RANK))

    def play(self, position: Position, move: Action) -> None:
        position.round.face_up |= rank_bit(move.character.rank)
        if position.narrating:
            position.tell({"type": "face_up", "character": move.character.key})
        position.schedule(self)


class FaceDown(SettingAside):
    def begin(self, position: Position) -> int:
        return CHANCE

    def moves(self, position: Position) -> list[Move]:
        return _moves_for(position, FACE_DOWN, in_play(position))

    def play(self, position: Position, move: Action) -> None:
        position.round.drafted.append(move.character.rank)
        if position.narrating:
            position.tell({"type": "face_down"})
        _hand_on(position)


class Choosing(Step):
    def __init__(self, verb: CharacterVerb, event: Choice) -> None:
        super().__init__(verb.word)
        self.verb: Final = verb
        self._event: Final = event

    def begin(self, position: Position) -> int:
        return chooser(position, len(position.round.drafted))

    def moves(self, position: Position) -> list[Move]:
        return _moves_for(position, self.verb, packet(position, len(position.round.drafted)))

    def play(self, position: Position, move: Action) -> None:
        seat, drafted = position.decider, position.round.drafted
        if position.narrating:
            public: Chosen = {"type": self._event, "seat": seat, "character": None, "packet": None}
            key, among = move.character.key, keys_in(position, packet(position, len(drafted)))
            position.confide((seat,), {**public, "character": key, "packet": among}, public)
        drafted.append(move.character.rank)
        if self.verb is PICK:
            position.round.holders[move.character.rank] = seat
        _hand_on(position)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not self.verb:
            return None
        return IllegalMove("not_in_packet", character=move.character.key)


def _hand_on(position: Position) -> None:
    choice = len(position.round.drafted)
    if choice > choices(position):
        return
    if is_drop(position, choice):
        position.schedule(DROPPING)
    else:
        # Another seat sees the packet.
        position.turn += 1
        position.disclosures += 1
        position.schedule(PICKING)


SETTING_FACE_UP: Final = FaceUp("faceup")
SETTING_FACE_DOWN: Final = FaceDown("facedown")
PICKING: Final = Choosing(PICK, "picked")
DROPPING: Final = Choosing(DROP, "dropped")
