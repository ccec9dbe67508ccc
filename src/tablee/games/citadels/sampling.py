"""Redraws what a viewer does not know, from what it knows and nothing else."""

from tablee.core.rng import Rng
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import DISTRICTS, District
from tablee.games.citadels.characters.magician_wizard import STEALING, STOLEN, show_hand
from tablee.games.citadels.cities import LIGHTHOUSE_SEARCH, show_deck
from tablee.games.citadels.draft import adds_face_down, choices, chooser, is_drop, packet
from tablee.games.citadels.hands import places_in_sight
from tablee.games.citadels.matching import FREE, Matching
from tablee.games.citadels.memory import DRAWN, POOL, Clue, hand_of
from tablee.games.citadels.player import in_table_order
from tablee.games.citadels.rounds import rank_bit
from tablee.games.citadels.table import Table


def redraw_cards(table: Table, viewer: int, rng: Rng) -> None:
    """Deals the hidden cards again, each remembered one to a place that fits."""
    deck = table.deck
    hidden: list[list[District]] = [deck.queue.cards, deck.museum.cards]
    places = deck.queue.slots + deck.museum.slots
    if viewer != table.seat:
        hidden.append(table.current.drawn)
        places += [DRAWN] * len(table.current.drawn)
    for seat, player in enumerate(table.seats):
        if seat != viewer:
            hidden.append(player.hand)
            places += [hand_of(seat)] * len(player.hand)
    places += [POOL] * deck.pool_size

    # Which cards are hidden is known to the viewer, who can count those in sight.
    unseen = deck.pool.copy()
    for cards in hidden:
        for card in cards:
            unseen[card.index] += 1
    dealt = _deal(unseen, places, table.memory_of(viewer).clues, rng)

    position = 0
    for cards in hidden:
        for index in range(len(cards)):
            cards[index] = dealt[position]
            position += 1
    deck.pool = [0] * len(DISTRICTS)
    for card in dealt[position:]:
        deck.pool[card.index] += 1
    for player in table.seats:
        player.hand = in_table_order(player.hand)
    _reset_memories(table, viewer)


def _deal(unseen: list[int], places: list[int], clues: list[Clue], rng: Rng) -> list[District]:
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


def _reset_memories(table: Table, viewer: int) -> None:
    """The other seats remember what everyone saw, and what they are looking at."""
    common = table.memories[table.players]
    for seat in range(table.players):
        if seat != viewer:
            table.memories[seat] = common.without(places_in_sight(table, seat))
    if viewer != table.seat:
        if table.step is STEALING:
            show_hand(table)
        elif table.step is LIGHTHOUSE_SEARCH:
            show_deck(table)
    victim = table.current.target
    if table.step is STOLEN and viewer != victim:
        stolen = table.current.drawn
        table.memories[victim] = table.memories[victim].saw_all(DRAWN, stolen, stolen)


def redraw_characters(table: Table, viewer: int, rng: Rng) -> None:
    """Plays the draft again in a way that fits the viewer's packets and what the calls revealed."""
    calls = table.round
    if not calls.drafted:
        return
    last = choices(table)
    may_take_face_down = len(calls.drafted) > last and adds_face_down(table, last)
    if may_take_face_down and chooser(table, last) == viewer:
        ways = [calls.drafted[last] == calls.drafted[0]]
    elif may_take_face_down:
        ways = [True, False] if rng.below(2) else [False, True]
    else:
        ways = [False]
    for took_face_down in ways:
        if _redraft(table, viewer, took_face_down, rng):
            return
    raise AssertionError("the real draft fits what the viewer knows")


def ranks_in_play(table: Table) -> list[int]:
    return [card.rank for card in table.cast if not table.round.is_face_up(card.rank)]


def slot_owners(table: Table, slots: int, took_face_down: bool) -> list[int]:
    """Slot 0 is the first face-down card, slot n the nth choice, and any later one a leftover."""
    owners, last = [NOBODY] * slots, choices(table)
    for choice in range(1, len(table.round.drafted)):
        if not is_drop(table, choice):
            owners[0 if took_face_down and choice == last else choice] = chooser(table, choice)
    return owners


def _redraft(table: Table, viewer: int, took_face_down: bool, rng: Rng) -> bool:
    calls, ranks = table.round, ranks_in_play(table)
    owners = slot_owners(table, len(ranks), took_face_down)
    matching = Matching([1 << slot for slot in range(len(ranks))], rng)
    remembered = slots_by_packets(table, viewer)
    for rank in ranks:
        if not matching.grant(remembered[rank] & slots_by_calls(table, rank, owners)):
            return False

    calls.drafted = [ranks[tenant] for tenant in matching.tenants[: len(calls.drafted)]]
    if took_face_down:
        calls.drafted[-1] = calls.drafted[0]
    for slot, tenant in enumerate(matching.tenants):
        calls.holders[ranks[tenant]] = owners[slot]
    return True


def slots_by_packets(table: Table, viewer: int) -> list[int]:
    """For each rank, the slots that it may have, given what the viewer was handed and chose."""
    drafted = table.round.drafted
    slots = [-1] * (len(table.cast) + 1)
    for choice in range(1, min(len(drafted), choices(table)) + 1):
        if chooser(table, choice) != viewer:
            continue
        handed, earlier, later = packet(table, choice), (1 << choice) - 1, -1 << choice
        if choice < len(drafted) and drafted[choice] != drafted[0]:
            later <<= 1
        for rank in range(1, len(slots)):
            slots[rank] &= later if handed & rank_bit(rank) else earlier
        if choice < len(drafted):
            slots[drafted[choice]] = 1 << choice
        if adds_face_down(table, choice):
            slots[drafted[0]] = 1
    return slots


def slots_by_calls(table: Table, rank: int, owners: list[int]) -> int:
    """The slots that a rank may have, given who answered its call."""
    calls = table.round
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
