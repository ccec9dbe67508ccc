"""What a viewer sees and remembers. `docs/engines/citadels.md` lists the keys."""

from typing import Literal, cast

from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import draft
from tablee.games.citadels.rules.characters.magician_wizard import STEALING
from tablee.games.citadels.rules.cities import LIGHTHOUSE_SEARCH, is_first
from tablee.games.citadels.rules.components import MUSEUM, Character, District, keys_of
from tablee.games.citadels.rules.deck import Pile
from tablee.games.citadels.rules.draft import DROPPING, PICKING, keys_in, packet
from tablee.games.citadels.rules.memory import FIRST_SLOT, Memory, hand_of
from tablee.games.citadels.rules.player import Player, in_table_order
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.purples import WORKSHOPS
from tablee.games.citadels.rules.rounds import NO_RANK, PARTS
from tablee.games.citadels.view.types import Facts, Pick, Role, Seat, Status, Step, Turn


def facts_for(position: Position, viewer: int) -> Facts:
    calls, step, memory = position.round, position.step, position.memory_of(viewer)
    choosing = viewer == position.decider and (step is PICKING or step is DROPPING)
    return {
        "step": cast("Step", step.name),
        "round": calls.number,
        "last_round": position.is_last_round(),
        "city_size": position.city_size,
        "bell_rung": position.bell_rung,
        "crown": position.crown,
        "deck": position.deck.size(),
        "queue": remembered(position.deck.queue, memory),
        "omitted": keys_of(in_table_order(position.omitted)),
        "museum": remembered(position.deck.museum, memory),
        "cast": [_character(position, character, viewer) for character in position.cast],
        "killed": _named(position, calls.killed),
        "robbed": _named(position, calls.robbed),
        "bewitched": _named(position, calls.bewitched),
        "thief": _seat(calls.thief),
        "collector": _seat(calls.collector),
        "witch": _seat(calls.witch),
        "seats": [_player(position, seat, memory) for seat in range(position.players)],
        "hand": keys_of(position.seats[viewer].hand) if viewer >= 0 else [],
        "drawn": keys_of(position.current.drawn) if viewer == position.seat else [],
        "drawn_count": len(position.current.drawn),
        "shown": keys_of(shown_cards(position)) if viewer == position.decider else [],
        "packet": keys_in(position, packet(position, len(calls.drafted))) if choosing else [],
        "picks": _picks(position, viewer),
        "face_down": face_down_seen(position, viewer),
        "turn": _turn(position) if in_calls(position) else None,
    }


def in_calls(position: Position) -> bool:
    return position.round.called != NO_RANK and position.decider != NOBODY


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _named(position: Position, rank: int) -> str | None:
    return None if rank == NO_RANK else position.character_at(rank).key


def remembered(pile: Pile, memory: Memory) -> list[str | None]:
    keys: list[str | None] = [None] * len(pile.slots)
    for clue in memory.clues:
        if clue.places >= FIRST_SLOT:
            for at, slot in enumerate(pile.slots):
                if slot == clue.places:
                    keys[at] = clue.district.key
                    break
    return keys


def _character(position: Position, character: Character, viewer: int) -> Role:
    rank = character.rank
    return {
        "id": character.key,
        "rank": rank,
        "status": status_of(position, rank),
        "holder": _seat(known_holder(position, rank, viewer)),
    }


def known_holder(position: Position, rank: int, viewer: int) -> int:
    holder = position.round.holders[rank]
    return holder if holder == viewer or position.round.is_settled(rank) else NOBODY


def status_of(position: Position, rank: int) -> Status:
    calls = position.round
    if calls.is_face_up(rank):
        return "face_up"
    if rank > calls.called:
        return "waiting"
    if not calls.has_answered(rank):
        return "silent"
    return "playing" if rank == calls.called and in_calls(position) else "played"


def _player(position: Position, seat: int, memory: Memory) -> Seat:
    player = position.seats[seat]
    return {
        "gold": player.gold,
        "cards": len(player.hand),
        "city": [building.key for building in player.city],
        "museum": len(position.deck.museum.cards) if player.owns(MUSEUM) else 0,
        "characters": sum(1 for holder in position.round.holders if holder == seat),
        "complete": _completion(position, player),
        "protected": seat == position.round.protected,
        "seen": keys_of(in_table_order(memory.surely_in(hand_of(seat)))),
    }


def _completion(position: Position, player: Player) -> Literal["first", "later"] | None:
    if not player.is_complete():
        return None
    return "first" if is_first(position, player) else "later"


def shown_cards(position: Position) -> list[District]:
    if position.step is STEALING:
        return position.seats[position.current.target].hand
    return position.deck.pool_cards() if position.step is LIGHTHOUSE_SEARCH else []


def _picks(position: Position, viewer: int) -> list[Pick]:
    drafted = position.round.drafted
    return [
        {
            "verb": "drop" if draft.is_drop(position, choice) else "pick",
            "character": position.character_at(drafted[choice]).key,
            "packet": keys_in(position, packet(position, choice)),
        }
        for choice in range(1, len(drafted))
        if draft.chooser(position, choice) == viewer
    ]


def face_down_seen(position: Position, viewer: int) -> str | None:
    last, drafted = draft.choices(position), position.round.drafted
    if (
        len(drafted) >= last
        and draft.adds_face_down(position, last)
        and draft.chooser(position, last) == viewer
    ):
        return position.character_at(drafted[0]).key
    return None


def _turn(position: Position) -> Turn:
    turn = position.current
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
