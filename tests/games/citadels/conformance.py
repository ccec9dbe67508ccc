"""What the shared suites need to know of Citadels."""

from collections import Counter

from tablee.core.game import state_of
from tablee.games.citadels.rules.components import DISTRICTS
from tests.games.citadels.scenes import DARK_CAST, STARRED, dealt, play
from tests.games.support import Twins

SETUPS = [
    (2, {"city_size": 6, "rank9": "artist", "rank3": "wizard"}),
    (4, {}),
    (5, {**DARK_CAST, "rank9": "queen", "add_districts": STARRED, "city_size": 7}),
    (8, {"city_size": 6, "add_districts": ["hospital", "lighthouse", "museum"]}),
]


def check_pieces(game):
    table = state_of(game)
    cards = [*table.omitted, *table.current.drawn, *table.deck.pool_cards()]
    cards += table.deck.queue.cards + table.deck.museum.cards
    if table.step.name == "graveyard":
        cards.append(table.current.building.district)
    for player in table.seats:
        cards += player.hand + [building.district for building in player.city]
        assert player.gold >= 0
        assert player.is_complete() == (len(player.city) >= table.city_size)
    added = game.options["add_districts"]
    box = {card: card.copies for card in DISTRICTS if not card.starred or card.key in added}
    assert Counter(cards) == box

    held = Counter(holder for holder in table.round.holders if holder >= 0)
    if table.round.called:
        assert held == dict.fromkeys(range(game.players), 2 if game.players <= 3 else 1)


HANDS = [
    "manor castle temple tavern",
    "church market prison palace",
    "docks harbor barracks keep",
    "monastery cathedral fortress library",
]


def twins(name, one, other, unaware, other_hands=HANDS, **options):
    games = dealt(HANDS, **options), dealt(other_hands, **options)
    records = [
        play(game, script).record() for game, script in zip(games, (one, other), strict=True)
    ]
    return Twins(f"citadels-{name}", *records, unaware)


def with_hand(seat, hand):
    return [hand if owner == seat else cards for owner, cards in enumerate(HANDS)]


SET_ASIDE = "faceup thief, faceup architect"
MURDER = (
    f"{SET_ASIDE}, facedown {{down}}, pick assassin, pick magician, pick {{held}}, pick merchant,"
    "kill king, take gold, end, take gold, end"
)
RANK_3 = (
    f"{SET_ASIDE}, facedown assassin, pick {{}}, pick king, pick bishop, pick merchant, take gold,"
)
MAGICIAN, WIZARD = RANK_3.format("magician"), RANK_3.format("wizard")
OTHER_HAND = with_hand(1, "church market town_hall university")

TWINS = [
    twins(
        "draft",
        f"{SET_ASIDE}, facedown king, pick warlord, pick bishop",
        f"{SET_ASIDE}, facedown bishop, pick king, pick warlord",
        unaware=(2, 3),
    ),
    twins(
        "later-picks",
        f"{SET_ASIDE}, facedown king, pick assassin, pick bishop, pick warlord, pick merchant",
        f"{SET_ASIDE}, facedown king, pick assassin, pick merchant, pick magician, pick bishop",
        unaware=(0,),
    ),
    twins(
        "assassin",
        MURDER.format(down="warlord", held="king"),
        MURDER.format(down="king", held="warlord"),
        unaware=(3,),
    ),
    twins(
        "drawn-cards",
        f"{RANK_3.format('magician')} end, take cards, draw manor, draw smithy, keep smithy",
        f"{RANK_3.format('magician')} end, take cards, draw tavern, draw temple, keep tavern",
        unaware=(0, 2, 3),
    ),
    twins("magician-swap", f"{MAGICIAN} swap 1", f"{MAGICIAN} swap 1", (2, 3), OTHER_HAND),
    twins(
        "magician-redraw",
        f"{MAGICIAN} discard manor, redraw, draw smithy, end",
        f"{MAGICIAN} discard tavern, redraw, draw manor, end",
        unaware=(1, 2, 3),
    ),
    twins(
        "wizard-look",
        f"{WIZARD} look 1, steal church",
        f"{WIZARD} look 1, steal university",
        unaware=(2, 3),
        other_hands=OTHER_HAND,
        rank3="wizard",
    ),
    twins(
        "wizard-then-gift",
        f"{WIZARD.replace('king', 'emperor')} look 2, steal keep, pass, end, crown 2, give docks",
        f"{WIZARD.replace('king', 'emperor')} look 2, steal keep, pass, end, crown 2, give harbor",
        unaware=(0, 3),
        rank3="wizard",
        rank4="emperor",
    ),
]
