"""Ways to reach a position: by a script of real moves, or by laying out cities and purses."""

import tablee
from tablee.core.game import state_of
from tablee.games.citadels.rules.cities import update_completion
from tablee.games.citadels.rules.components import CHARACTER_BY_KEY, building_named, district_named
from tablee.games.citadels.rules.player import in_table_order
from tablee.games.citadels.rules.position import step_named
from tests.games.support import game_around

DARK_CAST = {
    "rank1": "witch",
    "rank2": "tax_collector",
    "rank3": "wizard",
    "rank4": "emperor",
    "rank5": "abbot",
    "rank6": "alchemist",
    "rank7": "navigator",
    "rank8": "diplomat",
}
STARRED = [
    *("lighthouse", "armory", "museum", "poor_house", "bell_tower", "quarry"),
    *("factory", "park", "hospital", "throne_room", "ball_room"),
]
# Seven names, for a city that is one short.
SEVEN = "manor temple church tavern market watchtower prison"


def new(players=4, **options):
    return tablee.new("citadels", players=players, options=options, chance="manual")


def play(game, script):
    """Plays comma-separated moves, each by whoever is to act."""
    for move in filter(None, map(str.strip, script.split(","))):
        game.play(game.to_act[0], move)
    return game


def moves(game, verb=""):
    return [text for text in map(str, game.moves(game.to_act[0])) if text.startswith(verb)]


def refusal(game, move):
    """The reason for which a move is refused, having checked that both languages can word it."""
    try:
        game.copy().play(game.to_act[0], move)
    except tablee.IllegalMove as refused:
        wordings = {refused.message("fr"), refused.message("en")}
        return refused.reason if len(wordings) == 2 else "untranslated"
    return None


def draw_first_outcomes(game):
    while game.to_act == (tablee.CHANCE,):
        game.play(tablee.CHANCE, game.chances()[0][0])
    return game


def dealt(hands, **options):
    """A game with a whole record, at its first draft."""
    game = new(len(hands), **options)
    return play(game, ",".join(f"draw {card}" for hand in hands for card in hand.split()))


def seat(characters, gold=2, hand="", city=""):
    return {"characters": characters.split(), "gold": gold, "hand": hand, "city": city}


def scene(*seats, players=4, crown=0, pool=None, queue="", round_number=1, **options):
    """The first call of a round. Seats left out hold no character, no card and no gold."""
    seats = [*seats, *[seat("", gold=0)] * (players - len(seats))]
    for key in (key for layout in seats for key in layout["characters"]):
        options.setdefault(f"rank{CHARACTER_BY_KEY[key].rank}", key)
    table = state_of(new(players, **options)).copy()
    table.crown = crown
    table.round.number = round_number
    for number, (player, layout) in enumerate(zip(table.seats, seats, strict=True)):
        player.gold = layout["gold"]
        player.hand = in_table_order(districts(layout["hand"]))
        for key in layout["city"].split():
            player.add(building_named(key))
        for key in layout["characters"]:
            table.round.holders[CHARACTER_BY_KEY[key].rank] = number
        table.builds += 1
        update_completion(table)
    if pool is not None:
        for card in table.deck.pool_cards():
            table.deck.take_from_pool(card)
        for card in districts(pool):
            table.deck.put(card, table.deck.queue)
        table.deck.shuffle()
    for card in districts(queue):
        table.deck.put(card, table.deck.queue)
    table.current.draws_left = table.current.keeps_left = 0
    table.agenda = None
    table.schedule(step_named("call"))
    table.advance()
    return game_around(table, None)


def districts(keys):
    return [district_named(key) for key in keys.split()]


def gold(game):
    return [player["gold"] for player in game.view(None)["seats"]]


def hand(game, owner):
    return game.view(owner)["hand"]


def city(game, owner):
    return game.view(None)["seats"][owner]["city"]


def queue(game):
    return [card.key for card in state_of(game).deck.queue.cards]


def events(game, kind, viewer=None):
    return [event for event in game.log(viewer) if event["type"] == kind]
