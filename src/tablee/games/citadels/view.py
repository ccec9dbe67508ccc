"""What a viewer sees and remembers. `docs/engines/citadels.md` lists the keys."""

from tablee.core.data import Data
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import MUSEUM, Character, District, keys_of
from tablee.games.citadels.characters.magician_wizard import STEALING
from tablee.games.citadels.cities import LIGHTHOUSE_SEARCH, is_first
from tablee.games.citadels.deck import Pile
from tablee.games.citadels.draft import (
    DROPPING,
    PICKING,
    adds_face_down,
    choices,
    chooser,
    is_drop,
    keys_in,
    packet,
)
from tablee.games.citadels.memory import FIRST_SLOT, Memory, hand_of
from tablee.games.citadels.player import Player, in_table_order
from tablee.games.citadels.purples import WORKSHOPS
from tablee.games.citadels.rounds import NO_RANK, PARTS
from tablee.games.citadels.table import Table


def facts_of(table: Table, viewer: int) -> Data:
    calls, memory = table.round, table.memory_of(viewer)
    choosing = viewer == table.decider and (table.step is PICKING or table.step is DROPPING)
    return {
        "step": table.step.name,
        "round": calls.number,
        "last_round": table.is_last_round(),
        "city_size": table.city_size,
        "bell_rung": table.bell_rung,
        "crown": table.crown,
        "deck": table.deck.size(),
        "queue": _remembered(table.deck.queue, memory),
        "omitted": keys_of(in_table_order(table.omitted)),
        "museum": _remembered(table.deck.museum, memory),
        "cast": [_character(table, character, viewer) for character in table.cast],
        "killed": _named(table, calls.killed),
        "robbed": _named(table, calls.robbed),
        "bewitched": _named(table, calls.bewitched),
        "thief": _seat(calls.thief),
        "collector": _seat(calls.collector),
        "witch": _seat(calls.witch),
        "seats": [_player(table, seat, memory) for seat in range(table.players)],
        "hand": keys_of(table.seats[viewer].hand) if viewer >= 0 else [],
        "drawn": keys_of(table.current.drawn) if viewer == table.seat else [],
        "drawn_count": len(table.current.drawn),
        "shown": keys_of(_shown(table)) if viewer == table.decider else [],
        "packet": keys_in(table, packet(table, len(calls.drafted))) if choosing else [],
        "picks": _picks(table, viewer),
        "face_down": _face_down(table, viewer),
        "turn": _turn(table) if _in_calls(table) else None,
    }


def _in_calls(table: Table) -> bool:
    return table.round.called != NO_RANK and table.decider != NOBODY


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _named(table: Table, rank: int) -> str | None:
    return None if rank == NO_RANK else table.character_at(rank).key


def _remembered(pile: Pile, memory: Memory) -> list[str | None]:
    keys: list[str | None] = [None] * len(pile.slots)
    for clue in memory.clues:
        if clue.places >= FIRST_SLOT:
            for position, slot in enumerate(pile.slots):
                if slot == clue.places:
                    keys[position] = clue.district.key
                    break
    return keys


def _character(table: Table, character: Character, viewer: int) -> Data:
    rank = character.rank
    holder = table.round.holders[rank]
    return {
        "id": character.key,
        "rank": rank,
        "status": _status(table, rank),
        "holder": _seat(holder) if holder == viewer or table.round.is_settled(rank) else None,
    }


def _status(table: Table, rank: int) -> str:
    calls = table.round
    if calls.is_face_up(rank):
        return "face_up"
    if rank > calls.called:
        return "waiting"
    if not calls.has_answered(rank):
        return "silent"
    return "playing" if rank == calls.called and _in_calls(table) else "played"


def _player(table: Table, seat: int, memory: Memory) -> Data:
    player = table.seats[seat]
    return {
        "gold": player.gold,
        "cards": len(player.hand),
        "city": [building.key for building in player.city],
        "museum": len(table.deck.museum.cards) if player.owns(MUSEUM) else 0,
        "characters": sum(1 for holder in table.round.holders if holder == seat),
        "complete": _completion(table, player),
        "protected": seat == table.round.protected,
        "seen": keys_of(in_table_order(memory.surely_in(hand_of(seat)))),
    }


def _completion(table: Table, player: Player) -> str | None:
    if not player.is_complete():
        return None
    return "first" if is_first(table, player) else "later"


def _shown(table: Table) -> list[District]:
    if table.step is STEALING:
        return table.seats[table.current.target].hand
    return table.deck.pool_cards() if table.step is LIGHTHOUSE_SEARCH else []


def _picks(table: Table, viewer: int) -> list[Data]:
    drafted = table.round.drafted
    return [
        {
            "verb": "drop" if is_drop(table, choice) else "pick",
            "character": table.character_at(drafted[choice]).key,
            "packet": keys_in(table, packet(table, choice)),
        }
        for choice in range(1, len(drafted))
        if chooser(table, choice) == viewer
    ]


def _face_down(table: Table, viewer: int) -> str | None:
    last, drafted = choices(table), table.round.drafted
    if len(drafted) >= last and adds_face_down(table, last) and chooser(table, last) == viewer:
        return table.character_at(drafted[0]).key
    return None


def _turn(table: Table) -> Data:
    turn = table.current
    used = [shop.district.key for shop in WORKSHOPS if turn.purples_used & shop.district.bit]
    if turn.power_used:
        used.append("power")
    if turn.income_taken:
        used.append("income")
    return {
        "seat": turn.seat,
        "character": turn.character.key,
        "part": PARTS[turn.part],
        "acted": turn.acted,
        "builds_left": turn.builds_left,
        "keeps_left": turn.keeps_left,
        "decorations_left": turn.decorations_left,
        "used": used,
        "built": turn.built,
        "spent": turn.spent,
        "discarded": turn.discarded,
        "target": _seat(turn.target),
        "district": None if turn.building is None else turn.building.key,
    }
