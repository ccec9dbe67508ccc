"""What the shared suites need to know of Les Piliers de la Terre."""

import tablee
from tests.games.support import Twins

SETUPS = [(2, {}), (3, {"dm": True}), (4, {})]

ROOM = {"priory": 2, "court": 3, "market": 4}


def check_pieces(game):
    view = game.view()
    seats = view["seats"]
    for space, builders in view["spaces"].items():
        assert len(builders) <= ROOM.get(space, 1)
    assert all(0 <= count <= 4 for count in view["stock"].values())
    for seat, holdings in enumerate(seats):
        _check_holdings(view, seat, holdings)

    hired = [card for one in seats for card in one["craftsmen"] if not card.endswith("0")]
    taken = [card for one in seats for card in one["resource_cards"] + one["advantages"]]
    waiting = [card for card in view["offer"] + view["shiring"] + view["kingsbridge"] if card]
    assert len({*hired, *taken, *waiting}) == len(hired) + len(taken) + len(waiting)
    assert len(set(view["past_events"])) == view["round"] - 1


def _check_holdings(view, seat, holdings):
    assert 0 <= holdings["gold"] <= 30
    assert 0 <= holdings["points"] == sum(holdings["points_from"].values())
    assert 0 <= holdings["workers"] <= holdings["workforce"] <= 15
    assert min(holdings["cubes"].values()) >= 0
    if view["phase"] < 3:
        assert sum(holdings["cubes"].values()) <= 5
    firing = view["step"] == "fire" and view["to_act"] == [seat]
    assert len(holdings["craftsmen"]) <= 5 + ("jack" in holdings["advantages"]) + firing

    placed = sum(builders.count(seat) for builders in view["spaces"].values())
    parked = [builder["seat"] for builder in view["parked"]].count(seat)
    builders = placed + parked + holdings["bag"] + (view["drawn"] == seat)
    walled = view["past_events"][-1:] == ["wall"]
    third_waits = view["options"]["dm"] and view["phase"] < 3
    assert 3 - walled - third_waits <= builders <= 3


def _ellen_foresees(event):
    """Seat 0 takes Ellen in round 1, sees `event` in round 2, and passes."""
    game = tablee.new("pillars", players=3, chance="manual")
    game.play(tablee.CHANCE, "advantage ellen")
    while (view := game.view())["round"] < 2 or len(view["offer"]) < 9:
        seat = game.to_act[0]
        moves = [str(move) for move in game.moves(seat)]
        if seat == 0 and "place adv1" in moves:
            game.play(seat, "place adv1")
        else:
            game.play(seat, moves[0 if view["step"] in ("draw", "event") else -1])
    game.play(tablee.CHANCE, f"event {event}")
    while game.to_act != (0,):
        game.play(game.to_act[0], game.moves(game.to_act[0])[0])
    game.play(0, "pass")
    return game.record()


TWINS = [Twins("pillars-ellen", _ellen_foresees("winter"), _ellen_foresees("ore"), unaware=(1, 2))]
