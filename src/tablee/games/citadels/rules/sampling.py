"""Redraws what a viewer does not know, from what it knows and nothing else."""

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.rng import Rng
from tablee.core.seats import NOBODY
from tablee.core.vectors import filled
from tablee.games.citadels.rules.characters.magician_wizard import STEALING, STOLEN, show_hand
from tablee.games.citadels.rules.cities import LIGHTHOUSE_SEARCH, show_deck
from tablee.games.citadels.rules.components import DISTRICTS, District
from tablee.games.citadels.rules.draft import adds_face_down, choices, chooser, is_drop, packet
from tablee.games.citadels.rules.hands import places_in_sight
from tablee.games.citadels.rules.matching import FREE, Matching
from tablee.games.citadels.rules.memory import DRAWN, POOL, Clue, hand_of
from tablee.games.citadels.rules.player import in_table_order
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.rounds import rank_bit


def redraw_cards(position: Position, viewer: int, rng: Rng) -> None:
    """Deals the hidden cards again, each remembered one to a place that fits."""
    deck = position.deck
    hidden: list[list[District]] = [deck.queue.cards, deck.museum.cards]
    places = deck.queue.slots + deck.museum.slots
    if viewer != position.seat:
        hidden.append(position.current.drawn)
        places += [DRAWN] * len(position.current.drawn)
    for seat, player in enumerate(position.seats):
        if seat != viewer:
            hidden.append(player.hand)
            places += [hand_of(seat)] * len(player.hand)
    places += [POOL] * deck.pool_size

    # Which cards are hidden is known to the viewer, who can count those in sight.
    unseen = deck.pool[:]
    for cards in hidden:
        for card in cards:
            unseen[card.index] += 1
    dealt = _deal(unseen, places, position.memory_of(viewer).clues, rng)

    at = 0
    for cards in hidden:
        for index in range(len(cards)):
            cards[index] = dealt[at]
            at += 1
    deck.pool = filled(0, len(DISTRICTS))
    for card in dealt[at:]:
        deck.pool[card.index] += 1
    for player in position.seats:
        player.hand = in_table_order(player.hand)
    _reset_memories(position, viewer)


def _deal(unseen: vec[i64], places: list[int], clues: list[Clue], rng: Rng) -> list[District]:
    """A card for each of `places`."""
    matching = Matching(places, rng)
    placed: list[District] = []
    # Sure clues go first, so that vague ones seldom have to be moved.
    for sure in (True, False):
        for clue in clues:
            card = clue.district
            is_sure = clue.places & (clue.places - 1) == 0
            if is_sure == sure and unseen[card.index] > 0 and matching.grant(clue.places):
                unseen[card.index] -= 1
                placed.append(card)
    rest = [card for card in DISTRICTS for _ in range(unseen[card.index])]
    rng.shuffle(rest)
    return [rest.pop() if tenant == FREE else placed[tenant] for tenant in matching.tenants]


def _reset_memories(position: Position, viewer: int) -> None:
    """The other seats remember what everyone saw, and what they are looking at."""
    common = position.memories[position.players]
    for seat in range(position.players):
        if seat != viewer:
            position.memories[seat] = common.without(places_in_sight(position, seat))
    if viewer != position.seat:
        if position.step is STEALING:
            show_hand(position)
        elif position.step is LIGHTHOUSE_SEARCH:
            show_deck(position)
    victim = position.current.target
    if position.step is STOLEN and viewer != victim:
        stolen = position.current.drawn
        position.memories[victim] = position.memories[victim].saw_all(DRAWN, stolen, stolen)


def redraw_characters(position: Position, viewer: int, rng: Rng) -> None:
    """Plays the draft again in a way that fits the viewer's packets and what the calls revealed."""
    calls = position.round
    if not calls.drafted:
        return
    last = choices(position)
    may_take_face_down = len(calls.drafted) > last and adds_face_down(position, last)
    if may_take_face_down and chooser(position, last) == viewer:
        ways = [calls.drafted[last] == calls.drafted[0]]
    elif may_take_face_down:
        ways = [True, False] if rng.below(2) else [False, True]
    else:
        ways = [False]
    for took_face_down in ways:
        if _redraft(position, viewer, took_face_down, rng):
            return
    raise AssertionError("the real draft fits what the viewer knows")


def ranks_in_play(position: Position) -> list[int]:
    return [card.rank for card in position.cast if not position.round.is_face_up(card.rank)]


def slot_owners(position: Position, slots: int, took_face_down: bool) -> list[int]:
    """Slot 0 is the first face-down card, slot n the nth choice, and any later one a leftover."""
    owners, last = [NOBODY] * slots, choices(position)
    for choice in range(1, len(position.round.drafted)):
        if not is_drop(position, choice):
            owners[0 if took_face_down and choice == last else choice] = chooser(position, choice)
    return owners


def _redraft(position: Position, viewer: int, took_face_down: bool, rng: Rng) -> bool:
    calls, ranks = position.round, ranks_in_play(position)
    owners = slot_owners(position, len(ranks), took_face_down)
    matching = Matching([1 << slot for slot in range(len(ranks))], rng)
    remembered = slots_by_packets(position, viewer)
    for rank in ranks:
        if not matching.grant(remembered[rank] & slots_by_calls(position, rank, owners)):
            return False

    calls.drafted = [ranks[tenant] for tenant in matching.tenants[: len(calls.drafted)]]
    if took_face_down:
        calls.drafted[-1] = calls.drafted[0]
    for slot, tenant in enumerate(matching.tenants):
        calls.holders[ranks[tenant]] = owners[slot]
    return True


def slots_by_packets(position: Position, viewer: int) -> list[int]:
    """For each rank, the slots that it may have, given what the viewer was handed and chose."""
    drafted = position.round.drafted
    slots = [-1] * (len(position.cast) + 1)
    for choice in range(1, min(len(drafted), choices(position)) + 1):
        if chooser(position, choice) != viewer:
            continue
        handed, earlier, later = packet(position, choice), (1 << choice) - 1, -1 << choice
        if choice < len(drafted) and drafted[choice] != drafted[0]:
            later <<= 1
        for rank in range(1, len(slots)):
            slots[rank] &= later if handed & rank_bit(rank) else earlier
        if choice < len(drafted):
            slots[drafted[choice]] = 1 << choice
        if adds_face_down(position, choice):
            slots[drafted[0]] = 1
    return slots


def slots_by_calls(position: Position, rank: int, owners: list[int]) -> int:
    """The slots that a rank may have, given who answered its call."""
    calls = position.round
    cleared = calls.hospital_owner if rank == calls.killed else NOBODY
    slots = 0
    for slot, owner in enumerate(owners):
        if calls.is_settled(rank):
            fits = owner == calls.holders[rank]
        else:
            fits = owner == NOBODY or owner != cleared
        if fits:
            slots |= 1 << slot
    return slots
