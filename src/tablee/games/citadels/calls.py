"""The course of a game: the deal, then rounds of a draft, the calls and the round's end."""

from typing import Final

from tablee.core.move import Move
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.citadels.cards import BALL_ROOM, HOSPITAL, WITCH, Character
from tablee.games.citadels.characters.artist_queen import pay_queen
from tablee.games.citadels.characters.assassin_witch import BEWITCHING
from tablee.games.citadels.characters.roles import role_of
from tablee.games.citadels.characters.thief_tax_collector import suffer_theft
from tablee.games.citadels.draft import SETTING_FACE_UP
from tablee.games.citadels.hands import draw_cards
from tablee.games.citadels.moves import OMIT, Action
from tablee.games.citadels.options import BASE_PURPLES
from tablee.games.citadels.rounds import (
    BEWITCHED_PART,
    FULL_PART,
    HOSPITAL_PART,
    NO_RANK,
    PARTS,
    RESUMED_PART,
    WITCH_PART,
    Round,
    Turn,
    rank_bit,
)
from tablee.games.citadels.table import Step, Table
from tablee.games.citadels.turn import PLAYING, open_turn

STARTING_CARDS: Final = 4


class Omitting(Step):
    """A base purple card leaves for each starred one added."""

    def begin(self, table: Table) -> int:
        if len(table.omitted) < len(table.setup.options["add_districts"]):
            return CHANCE
        table.schedule(DEALING)
        return NOBODY

    def chances(self, table: Table) -> list[tuple[Move, int]]:
        pool = table.deck.pool
        return [(OMIT.of(card), pool[card.index]) for card in BASE_PURPLES if pool[card.index] > 0]

    def play(self, table: Table, move: Action) -> None:
        table.deck.take_from_pool(move.district)
        table.omitted = [*table.omitted, move.district]
        if table.narrating:
            table.tell({"type": "omitted", "district": move.district.key})
        table.schedule(self)


class Dealing(Step):
    def begin(self, table: Table) -> int:
        for seat, player in enumerate(table.seats):
            if not player.hand:
                table.current.seat = seat
                table.schedule(self)
                draw_cards(table, STARTING_CARDS, "deal", STARTING_CARDS)
                return NOBODY
        begin_round(table)
        return NOBODY


def begin_round(table: Table) -> None:
    table.round = Round(table.round.number + 1, table.crown)
    if table.narrating:
        table.tell({"type": "round_began", "round": table.round.number, "seat": table.crown})
    table.schedule(CALLING)
    table.schedule(SETTING_FACE_UP)


class Calling(Step):
    """The next rank. One that nobody holds and one that was killed pass in the same silence."""

    def begin(self, table: Table) -> int:
        calls = table.round
        table.disclosures += 1
        if calls.called == len(table.cast):
            _end_round(table)
            return NOBODY
        calls.called += 1
        table.schedule(self)
        character, holder = table.character_at(calls.called), calls.holders[calls.called]
        killed = calls.called == calls.killed
        if killed:
            calls.hospital_owner = table.owner_of(HOSPITAL)
        if holder != NOBODY and (not killed or holder == calls.hospital_owner):
            _reveal(table, holder, character)
        elif table.narrating:
            table.tell({"type": "silent", "character": character.key})
        return NOBODY


def _part_of(table: Table, character: Character) -> int:
    if character.rank == table.round.killed:
        return HOSPITAL_PART
    if character.rank == table.round.bewitched:
        return BEWITCHED_PART
    return WITCH_PART if character is WITCH else FULL_PART


def _reveal(table: Table, seat: int, character: Character) -> None:
    part = _part_of(table, character)
    table.round.answered |= rank_bit(character.rank)
    table.current = Turn(seat, character, part)
    table.turn += 1
    if table.narrating:
        event = {"type": "called", "seat": seat, "character": character.key}
        table.tell({**event, "part": PARTS[part]})
        _ball_room(table)
    suffer_theft(table)
    if part != HOSPITAL_PART:
        role_of(character).claim_crown(table, seat)
    if part == FULL_PART:
        open_turn(table)
        return
    if part != HOSPITAL_PART:
        table.schedule(BEWITCHING if part == WITCH_PART else RESUMING)
    table.schedule(PLAYING)


def _ball_room(table: Table) -> None:
    """The thanks owed to its crowned owner are said for everyone, so nobody loses a turn."""
    if table.seat != table.crown and table.seats[table.crown].owns(BALL_ROOM):
        table.tell({"type": "thanked", "seat": table.seat, "target": table.crown})


class Resuming(Step):
    """The Witch finishes her victim's turn, with her own hand, gold and city."""

    def begin(self, table: Table) -> int:
        table.current = Turn(table.round.witch, table.character, RESUMED_PART)
        table.turn += 1
        if table.narrating:
            table.tell({"type": "resumed", "seat": table.seat, "character": table.character.key})
        open_turn(table)
        return NOBODY


def _end_round(table: Table) -> None:
    calls = table.round
    calls.unmasked = True
    if calls.killed != NO_RANK and calls.holders[calls.killed] != NOBODY:
        victim, holder = table.character_at(calls.killed), calls.holders[calls.killed]
        if table.narrating and not calls.has_answered(calls.killed):
            table.tell({"type": "unmasked", "seat": holder, "character": victim.key})
        role_of(victim).claim_crown(table, holder)
    if calls.waiting_queen != NOBODY:
        pay_queen(table, calls.waiting_queen)
    if not table.is_last_round():
        begin_round(table)
    elif table.narrating:
        table.tell({"type": "ended", "round": calls.number})


OMITTING: Final = Omitting("omit")
DEALING: Final = Dealing("deal")
CALLING: Final = Calling("call")
RESUMING: Final = Resuming("resume")
