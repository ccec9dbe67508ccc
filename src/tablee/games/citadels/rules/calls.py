"""The course of a game: the deal, then rounds of a draft, the calls and the round's end."""

from typing import Final

from tablee.core.move import Move
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules import rounds
from tablee.games.citadels.rules.characters.artist_queen import pay_queen
from tablee.games.citadels.rules.characters.assassin_witch import BEWITCHING
from tablee.games.citadels.rules.characters.role import announce
from tablee.games.citadels.rules.characters.roles import role_of
from tablee.games.citadels.rules.characters.thief_tax_collector import suffer_theft
from tablee.games.citadels.rules.components import Character
from tablee.games.citadels.rules.draft import SETTING_FACE_UP
from tablee.games.citadels.rules.hands import draw_cards
from tablee.games.citadels.rules.moves import OMIT, Action
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.rounds import NO_RANK, PARTS, Round, Turn, rank_bit
from tablee.games.citadels.rules.turn import PLAYING, open_turn

STARTING_CARDS: Final = 4


class Omitting(Step):
    """A base purple card leaves for each starred one added."""

    def begin(self, position: Position) -> int:
        if len(position.omitted) < len(position.setup.options["add_districts"]):
            return CHANCE
        position.schedule(DEALING)
        return NOBODY

    def chances(self, position: Position) -> list[tuple[Move, int]]:
        pool = position.deck.pool
        return [
            (OMIT.of(card), int(pool[card.index]))
            for card in cards.BASE_PURPLES
            if pool[card.index] > 0
        ]

    def play(self, position: Position, move: Action) -> None:
        position.deck.take_from_pool(move.district)
        position.omitted = [*position.omitted, move.district]
        if position.narrating:
            position.tell({"type": "omitted", "district": move.district.key})
        position.schedule(self)


class Dealing(Step):
    def begin(self, position: Position) -> int:
        for seat, player in enumerate(position.seats):
            if not player.hand:
                position.current.seat = seat
                position.schedule(self)
                draw_cards(position, STARTING_CARDS, "deal", STARTING_CARDS)
                return NOBODY
        begin_round(position)
        return NOBODY


def begin_round(position: Position) -> None:
    number = position.round.number + 1
    position.round = Round(number, position.crown)
    if position.narrating:
        position.tell({"type": "round_began", "round": number, "seat": position.crown})
    position.schedule(CALLING)
    position.schedule(SETTING_FACE_UP)


class Calling(Step):
    """The next rank. One that nobody holds and one that was killed pass in the same silence."""

    def begin(self, position: Position) -> int:
        calls = position.round
        position.disclosures += 1
        if calls.called == len(position.cast):
            _end_round(position)
            return NOBODY
        calls.called += 1
        position.schedule(self)
        character, holder = position.character_at(calls.called), calls.holders[calls.called]
        killed = calls.called == calls.killed
        if killed:
            calls.hospital_owner = position.owner_of(cards.HOSPITAL)
        if holder != NOBODY and (not killed or holder == calls.hospital_owner):
            _reveal(position, holder, character)
        elif position.narrating:
            position.tell({"type": "silent", "character": character.key})
        return NOBODY


def _part_of(position: Position, character: Character) -> int:
    if character.rank == position.round.killed:
        return rounds.HOSPITAL_PART
    if character.rank == position.round.bewitched:
        return rounds.BEWITCHED_PART
    return rounds.WITCH_PART if character is cards.WITCH else rounds.FULL_PART


def _reveal(position: Position, seat: int, character: Character) -> None:
    part = _part_of(position, character)
    position.round.answered |= rank_bit(character.rank)
    position.current = Turn(seat, character, part)
    position.turn += 1
    if position.narrating:
        key = character.key
        position.tell({"type": "called", "seat": seat, "character": key, "part": PARTS[part]})
        _ball_room(position)
    suffer_theft(position)
    if part != rounds.HOSPITAL_PART:
        role_of(character).claim_crown(position, seat)
    if part == rounds.FULL_PART:
        open_turn(position)
        return
    if part != rounds.HOSPITAL_PART:
        position.schedule(BEWITCHING if part == rounds.WITCH_PART else RESUMING)
    position.schedule(PLAYING)


def _ball_room(position: Position) -> None:
    """The thanks owed to its crowned owner are said for everyone, so nobody loses a turn."""
    if position.seat != position.crown and position.seats[position.crown].owns(cards.BALL_ROOM):
        position.tell({"type": "thanked", "seat": position.seat, "target": position.crown})


class Resuming(Step):
    """The Witch finishes her victim's turn, with her own hand, gold and city."""

    def begin(self, position: Position) -> int:
        position.current = Turn(position.round.witch, position.character, rounds.RESUMED_PART)
        position.turn += 1
        announce(position, "resumed", position.character)
        open_turn(position)
        return NOBODY


def _end_round(position: Position) -> None:
    calls = position.round
    calls.unmasked = True
    if calls.killed != NO_RANK and calls.holders[calls.killed] != NOBODY:
        victim, holder = position.character_at(calls.killed), calls.holders[calls.killed]
        if position.narrating and not calls.has_answered(calls.killed):
            position.tell({"type": "unmasked", "seat": holder, "character": victim.key})
        role_of(victim).claim_crown(position, holder)
    if calls.waiting_queen != NOBODY:
        pay_queen(position, calls.waiting_queen)
    if not position.is_last_round():
        begin_round(position)
    elif position.narrating:
        position.tell({"type": "ended", "round": calls.number})


OMITTING: Final = Omitting("omit")
DEALING: Final = Dealing("deal")
CALLING: Final = Calling("call")
RESUMING: Final = Resuming("resume")
