from itertools import product

import pytest

import tablee
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.core.seats import CHANCE
from tablee.games.carcassonne.rules.faces import FIELD, face_of
from tablee.games.carcassonne.view.completion import Completion


@pytest.mark.parametrize("seed", range(2))
def test_a_feature_is_completable_if_some_way_to_lay_the_last_two_tiles_completes_it(seed):
    state, dice = state_of(tablee.new("carcassonne", players=5, chance="manual")), seeded(seed)
    while state.bag.size > 2 or state.actor() != CHANCE:
        seat = state.actor()
        state.apply(seat, state.draw(dice) if seat == CHANCE else state.random_move(seat, dice))
    board = state.board
    roots = {board.regions.find(node) for node in range(board.regions.size())}
    roots = {root for root in roots if board.segment(root).feature != FIELD}

    endings = list(
        boards_after(board, [t for t, n in enumerate(state.bag.copies) for _ in range(n)])
    )
    expected = {root for end in endings for root in roots if end.complete(end.regions.find(root))}

    completion = Completion(board, state.bag.copies)
    assert {root for root in roots if completion.is_possible(root)} == expected
    assert any(not board.complete(root) for root in expected)


def boards_after(board, tiles):
    yield board
    frontier = board.frontier
    for tile, slot, turns in product(set(tiles), range(frontier.size), range(4)):
        if face_of(tile, turns).clash(frontier.gap(slot)) < 0:
            after, rest = board.copy(), list(tiles)
            after.lay(tile, turns, frontier.square(slot))
            rest.remove(tile)
            yield from boards_after(after, rest)
