"""Records that stop at a chosen decision, reached by moves whose figures are easy to follow.

Unless a wish says otherwise, everyone passes, accepts, parks and builds nothing. Seat 0's builders
come out first, and it goes to the cathedral, so it stays first player. The tax is 2.
"""

import tablee

A, B = 0, 1
USUAL = [
    *("pass", "accept", "park", "keep", "leave", "done", "tax 2", "omit sand3 sand4"),
    *("place cathedral", "place castle", "place priory", "place court", "place market"),
    *("event gift", "event wool", "event conflict", "event william", "event ore"),
]


def staged(step, *wishes, round=1, players=2, dm=False, late=()):
    """The record up to seat 0's first real choice in `step` of that round, after all the wishes.

    A wish is a move of seat 0 or of chance, played as soon as it is legal. The `late` ones wait
    for that round.
    """
    game = tablee.new("pillars", players=players, options={"dm": dm}, chance="manual")
    wishes, late = list(wishes), list(late)
    while not game.over:
        if late and game.view(None)["round"] == round:
            wishes, late = wishes + late, []
        seat = game.to_act[0]
        legal = [str(move) for move in game.moves(seat)]
        wished = [wish for wish in wishes if wish in legal and seat in (A, tablee.CHANCE)]
        if seat == A and not wishes and not late and len(legal) > 1:
            view = game.view(A)
            if (view["step"], view["round"]) == (step, round):
                return game.record()
        if wished:
            wishes.remove(wished[0])
        game.play(seat, [*wished, *(move for move in USUAL if move in legal), *legal][0])
    assert step == "over", f"the game ended first, with {wishes} still wished for"
    return game.record()


def view_of(table):
    return table.get(A)["view"]


def holdings(table):
    """Seat 0's, with each resource under its own name."""
    seat = view_of(table)["seats"][A]
    return {**seat, **seat["cubes"]}
