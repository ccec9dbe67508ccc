"""A forecast counts all that the seat knows and nothing more, and it comes true."""

import random

import pytest

from tablee.core.game import state_of
from tablee.games.pillars.rules import names
from tests.games.pillars.scenes import A, B, Scene
from tests.games.support import game_around, positions

DECLINING = ["pass", "accept", "park", "keep", "leave", "tax 5"]


def choice(scene, move, seat=A):
    return scene.game.view(seat)["choices"][move]


def test_the_kings_gift_pays_the_tax_of_a_seat_with_no_gold():
    scene = Scene().give(A, gold=0, workers=1).to_board("gift", bishop=[A])
    cube = choice(scene, "cube sand")

    assert (cube["gold"], cube["event_gold"], cube["gold_after_tax"]) == (0, 5, 0 + 5 + 1 - 5)
    assert cube["warnings"] == []


@pytest.mark.parametrize(
    ("event", "gold", "points", "metal"),
    [
        ("william", 11 - 4, 2, 0),
        ("gift", 11 + 5, 2, 0),
        ("wool", 11 + 3, 2, 0),
        ("conflict", 11, 0, 0),
        ("ore", 11, 2, 1),
        ("wall", 11, 2, 0),
    ],
)
def test_what_ellen_shows_counts_for_her_holder_alone(event, gold, points, metal):
    """Without an event, 20 gold, less 7 for the builder, 3 at the mill and a tax of 5 leave 11."""
    scene = Scene().give_all(gold=20, workers=3).foreseen(A, event).to_builders()
    after = choice(scene.chance("draw 0").play(A, "accept"), "place market")
    rival = scene.game.view(B)["outlook"]

    assert (after["gold"], after["gold_after_tax"]) == (13, gold)
    assert (after["points"], after["cubes"]["metal"]) == (points, metal)
    assert (rival["gold_after_tax"], rival["points"], rival["event_gold"]) == (20 + 3 - 5, 2, 0)


def test_a_foreseen_levy_is_a_debt_except_at_the_bishops_seat():
    scene = Scene().give(A, gold=7, workers=5).foreseen(A, "william").to_builders()
    scene.chance("draw 0").play(A, "accept")

    assert choice(scene, "place market")["warnings"] == [{"reason": "levy_unpaid", "points": 2}]
    assert choice(scene, "place bishop")["warnings"] == []


def test_a_foreseen_collapse_takes_the_craftsman_who_is_best_spared():
    team = ["sculptor3", "architect2", "potter2"]
    scene = Scene().give(A, craftsmen=team, stone=1, sand=2).foreseen(A, "collapse")

    assert scene.game.view(A)["outlook"]["plan_points"] == 2 + 2


def outcomes(game, seat, rng):
    """Each way in which the real game reaches building, if the seat takes nothing more."""
    while (view := state_of(game).lean_view(seat))["step"] != "build":
        actor = game.to_act[0]
        legal = [str(move) for move in game.moves(actor)]
        if actor == seat and view["step"] == "fire":
            for move in legal:
                branch = game.copy()
                branch.play(seat, move)
                yield from outcomes(branch, seat, rng)
            return
        wanted = [*DECLINING, "event wall"]
        if actor == seat:
            wanted += ["protect", "cube sand", "place market", "place castle", "place cathedral"]
        move = next((move for move in wanted if move in legal), rng.choice(legal))
        if actor == seat and move not in wanted:
            return  # Every space left would pay the seat something more.
        game.play(actor, move)
    yield game


def check_forecast(game, seat, move, rng):
    """Returns the event against which the forecast was held, or False if it could not be."""
    view = game.view(seat)
    foreseen, before = view["choices"][move], view["seats"][seat]
    # The wall changes none of this round's figures, so it stands for an unknown event.
    if view["event"] is None and "wall" in view["past_events"]:
        return False
    table = state_of(game).copy()
    if view["event"] is None:
        table.event = names.NONE
    real = game_around(table, None)
    real.play(seat, move)
    if not (ends := list(outcomes(real, seat, rng))):
        return False

    end = max(ends, key=lambda end: built(end, seat))
    after = end.view(seat)["seats"][seat]
    changed = {key: after["points_from"][key] - was for key, was in before["points_from"].items()}
    warned = {warning["reason"]: warning for warning in foreseen["warnings"]}
    debts = sum(warned[why]["points"] for why in ("levy_unpaid", "insolvent") if why in warned)
    bishops_cube = any(
        event["type"] == "cube_taken" and event["seat"] == seat for event in end.log()
    ) and not move.startswith("cube")
    assert foreseen["gold_after_tax"] == after["gold"]
    assert foreseen["points"] - debts == after["points"] - changed["craftsmen"]
    assert debts == -changed["debts"]
    assert foreseen["cubes"] == after["cubes"] | {"sand": after["cubes"]["sand"] - bishops_cube}
    assert bishops_cube or foreseen["plan_points"] == built(end, seat)
    return view["event"]


def built(game, seat):
    """By the suggested plan, and by the architect, who works as building starts."""
    view = game.view(seat)
    return view["workshop"]["plan_points"] + ("architect2" in view["seats"][seat]["craftsmen"])


def test_forecasts_come_true_under_every_event():
    rng, checked = random.Random(1), []
    for seed in range(6):
        for game in positions("pillars", 2 + seed % 3, {"dm": seed % 2 == 1}, seed):
            state = state_of(game)
            if seed < 4 and names.ELLEN not in state.dealt_advantages:
                state.dealt_advantages.append(names.ELLEN)
                state.seats[A].keep_advantage(names.ELLEN)
            if game.over or state.lean_view(A)["step"] == "build":
                continue
            seat = game.to_act[0]
            checked.append(check_forecast(game, seat, str(rng.choice(game.moves(seat))), rng))

    assert set(checked) >= {None, *names.EVENTS}
    assert checked.count(False) < len(checked) / 2
