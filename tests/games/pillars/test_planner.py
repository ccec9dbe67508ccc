"""The planner, against every way of playing the building step."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tablee.games.pillars.benchmarks import BENCHMARKS
from tablee.games.pillars.rules import moves, names
from tablee.games.pillars.view.planner import best_plan, plan_moves
from tests.games.pillars.scenes import A, Scene

PRICES = (2, 3, 4, 5)
# Those who compete for a resource or for gold are the hard ones to plan for.
RIVALS = [
    *("woodworker0", "woodworker1", "carpenter2", "toolmaker1", "goldsmith5", "goldsmith6"),
    *("glassblower4", "glassblower5", "bellmaker6", "organbuilder6", "potter2", "mixer1"),
]


def worth(player):
    cubes = [price for price, count in zip(PRICES, player.cubes, strict=True) for _ in range(count)]
    return player.points, player.gold, sum(cubes[-5:])


def brute_force(state, goldsmiths):
    """The best outcome of single uses in any order, which can copy any larger use."""
    outcomes, seen, waiting = [], set(), [state]
    while waiting:
        state = waiting.pop()
        for move in state.moves(A):
            wanted = move.text.endswith(" 1") and (goldsmiths or "goldsmith" not in move.text)
            if wanted or move is moves.DONE:
                after = state.copy()
                after.apply(A, move)
                player = after.seats[A]
                if move is moves.DONE:
                    outcomes.append(worth(player))
                elif (key := (player.gold, *player.uses)) not in seen:
                    seen.add(key)
                    waiting.append(after)
    return max(outcomes)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    team=st.lists(
        st.sampled_from(names.CRAFTSMEN) | st.sampled_from(RIVALS),
        min_size=3,
        max_size=6,
        unique=True,
    ),
    cubes=st.tuples(*[st.integers(0, 4)] * 4),
    gold=st.integers(0, 10) | st.integers(24, 30),
    hammer=st.booleans(),
    goldsmiths=st.booleans(),
    opening=st.integers(0, 5),
)
@example(["goldsmith5", "toolmaker1", "woodworker1"], (0, 3, 0, 1), 29, True, True, 0)
@example(["woodworker1", "toolmaker1", "mixer0"], (4, 3, 4, 1), 28, False, False, 0)
@example(["glassblower5", "bellmaker6", "organbuilder6", "potter2"], (2, 1, 0, 3), 0, True, True, 0)
@example(["mixer0", "mixer1", "mason1", "stonecutter0"], (9, 0, 7, 0), 0, True, False, 0)
def test_the_planner_agrees_with_brute_force(team, cubes, gold, hammer, goldsmiths, opening):
    holdings = dict(zip(names.RESOURCES, cubes, strict=True))
    scene = Scene().give(A, craftsmen=team, gold=gold, **holdings).to_building(hammer=hammer)
    scene.play(A, *scene.moves(A)[:-1][:opening][-1:])  # A plan may be taken up half way.
    player = scene.state.seats[A]
    points = player.points

    best = brute_force(scene.state, goldsmiths)
    plan = best_plan(player, hammer, goldsmiths)
    scene.play(A, *plan_moves(scene.state, A, plan))

    assert worth(player) == best
    assert (points + plan.points, plan.gold) == best[:2]
    assert scene.of("building")[A] == "finished"


def test_before_building_the_plan_counts_the_architect():
    scene = Scene().give(A, craftsmen=["architect2", "potter2"], sand=1)

    assert best_plan(scene.state.seats[A], False, False).points == 2


def test_goldsmiths_are_suggested_only_in_the_last_round():
    def suggestion(number):
        scene = Scene(round=number).give(A, craftsmen=["goldsmith5"], gold=7)
        return scene.to_building().suggestion(A)

    assert suggestion(5) == ["done"]
    assert suggestion(6) == ["use goldsmith5 2", "done"]


def test_the_benchmark_plans_a_full_workshop():
    (benchmark,) = BENCHMARKS.values()

    # Both glassblowers, the organ and the goldsmith at capacity, and the hammer on a glassblower.
    assert benchmark().points == 3 * 3 + 6 + 8 + 5 + 3
