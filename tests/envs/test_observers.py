"""Each of OpenSpiel's kinds of observation, on twin games that differ in a secret."""

import json

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.generate_playthrough import playthrough
from open_spiel.python.observation import make_observation

import tablee
from tablee.core.game import steps_of
from tablee.games import NAMES
from tests.games.carcassonne.support import played
from tests.games.support import all_twins

NONE, OWN, ALL = (
    getattr(pyspiel.PrivateInfoType, name) for name in ("NONE", "SINGLE_PLAYER", "ALL_PLAYERS")
)
each_twin = pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)
each_recall = pytest.mark.parametrize("recall", [False, True], ids=["present", "recall"])


def state_after(record):
    game = tablee.load(record, chance="manual")
    state = tablee.envs.spiel(game.name, game.players, game.options).new_initial_state()
    for seat, move in steps_of(game):
        state.game.play(seat, str(move))  # Twins may choose at once in any order.
    return state


def seen(state, player, private, *, public=True, recall=False):
    kind = pyspiel.IIGObservationType(
        public_info=public, perfect_recall=recall, private_info=private
    )
    observer = make_observation(state.get_game(), kind)
    observer.set_from(state, player)
    tensor = None if observer.tensor is None else observer.tensor.tolist()
    return observer.string_from(state, player), tensor


@each_twin
@each_recall
def test_the_public_observation_is_the_same_for_all_and_holds_no_secret(twins, recall):
    states = [state_after(twins.one), state_after(twins.other)]
    players = range(states[0].num_players())

    first, *others = [seen(state, who, NONE, recall=recall) for state in states for who in players]

    assert all(other == first for other in others)
    assert json.loads(first[0].splitlines()[-1]).items() <= states[0].game.view(None).items()


@each_twin
@each_recall
@pytest.mark.parametrize("public", [True, False], ids=["with public", "private alone"])
def test_a_secret_shows_only_to_those_who_know_it(twins, public, recall):
    one, other = state_after(twins.one), state_after(twins.other)

    def tells(player, private):
        kind = {"public": public, "recall": recall}
        return seen(one, player, private, **kind) != seen(other, player, private, **kind)

    assert not any(tells(seat, OWN) for seat in twins.unaware)
    assert any(tells(seat, OWN) for seat in range(one.num_players()))
    assert tells(0, ALL)


@pytest.mark.parametrize("name", NAMES)
def test_the_tensor_of_all_players_has_a_row_for_each(name):
    state = state_after(tablee.new(name, seed=1).record())
    rows = [state.observation_tensor(seat) for seat in range(state.num_players())]

    assert seen(state, 0, ALL)[1] == np.concatenate(rows).tolist()


def test_a_private_observation_holds_the_secrets_alone():
    state = state_after(played("draw U; draw A", hand=2).record())
    hand = '{"/hands/0/0": "A", "/hands/0/1": "U"}'

    assert seen(state, 0, OWN, public=False) == (hand, None)
    assert seen(state, 0, OWN, public=False, recall=True)[0].splitlines() == [
        '{"type": "drew", "seat": 0, "tile": "U"}',
        '{"type": "drew", "seat": 0, "tile": "A"}',
        hand,
    ]
    assert seen(state, 1, OWN, public=False) == ("", None)
    assert seen(state, 0, NONE, public=False, recall=True) == ("", None)


@each_twin
def test_resampling_keeps_the_public_history_and_the_players_own(twins):
    state = state_after(twins.one)
    twin = state.resample_from_infostate(0, np.random.RandomState(1).random_sample)

    for private, public in ((NONE, True), (OWN, False)):
        kind = {"public": public, "recall": True}
        assert seen(twin, 0, private, **kind) == seen(state, 0, private, **kind)


def test_open_spiels_playthrough_writes_every_kind():
    text = playthrough(str(tablee.envs.spiel("aztec")), None, seed=1)

    assert "PublicObservationString() = " in text
    assert "PrivateObservationString(0) = " in text


def test_an_observers_parameters_are_refused():
    with pytest.raises(ValueError, match="takes no parameters"):
        make_observation(tablee.envs.spiel("aztec"), params={"name": "public"})
