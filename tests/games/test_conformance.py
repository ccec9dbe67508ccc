"""The Python contract, for every registered game."""

import copy
import json
import pickle
import random
from importlib import import_module

import numpy as np
import orjson
import pytest
from pydantic import TypeAdapter

import tablee
from tablee.core.game import state_of
from tablee.core.parts import FRESH, Parts
from tablee.core.seats import SPECTATOR
from tablee.core.words import LANGUAGES, words_for
from tablee.games import rules_of
from tests.games.support import (
    all_setups,
    all_twins,
    conformance_of,
    described,
    drawn,
    everything,
    positions,
    some_positions,
    viewers,
)

every_setup = pytest.mark.parametrize(
    "setup", all_setups(), ids=lambda setup: f"{setup[0]}-{setup[1]}"
)
every_twins = pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)


def finished(setup, seed=1):
    game = tablee.new(*setup, seed=seed)
    game.playout(seed=seed)
    return game


def played_out(game):
    """How a game goes on, which shows any difference in its secrets."""
    game = game.copy()
    game.playout(seed=3)
    return game.scores, game.view(0)


@every_setup
def test_random_games_end_and_conserve_their_pieces(setup):
    check_pieces = conformance_of(setup[0]).check_pieces
    for game in positions(*setup, seed=1):
        check_pieces(game)
        assert isinstance(game.to_act, tuple)
        for seat in range(game.players):
            notations = [str(move) for move in game.moves(seat)]
            assert bool(notations) == (seat in game.to_act)
            assert len(set(notations)) == len(notations)

    assert game.to_act == ()
    assert game.winners == sorted(game.winners) != []
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}


@every_setup
def test_a_refused_move_changes_nothing_and_says_why(setup):
    met = sorted(
        {line.split(" ", 1)[1] for line in finished(setup).record().splitlines()[-300:] if line}
    )
    rng = random.Random(1)
    for game in some_positions(*setup, seed=2, count=6):
        before = everything(game), game.record()
        nonsense = ["", "fly away", "\x00", "9" * 5000, 7, None]
        cut = [move.rpartition(" ")[0] + end for move in rng.sample(met, 4) for end in ("", " ²")]
        for seat in range(game.players):
            for move in [*rng.sample(met, min(12, len(met))), *cut, *nonsense]:
                try:
                    game.copy().play(seat, move)
                except tablee.IllegalMove:
                    with pytest.raises(tablee.IllegalMove) as refusal:
                        game.play(seat, move)
                    assert refusal.value.message("fr") != refusal.value.message("en")
                else:
                    assert move not in nonsense
        assert (everything(game), game.record()) == before


@every_setup
def test_a_record_replays(setup):
    for game in [finished(setup), *some_positions(*setup, seed=3, count=2)]:
        replayed = tablee.load(game.record())

        assert replayed.record() == game.record()
        assert everything(replayed) == everything(game)
        assert replayed.log(0) == game.log(0)


@every_setup
def test_equal_seeds_and_moves_give_equal_games(setup):
    *_, one = positions(*setup, seed=4)
    *_, other = positions(*setup, seed=4)

    assert one.record() == other.record()
    assert finished(setup, seed=5).record() != finished(setup, seed=6).record()


@every_setup
@pytest.mark.parametrize(
    "duplicate",
    [tablee.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_copy_is_independent_and_has_the_same_draws_to_come(setup, duplicate):
    for game in some_positions(*setup, seed=7, count=2):
        before = everything(game)
        twin = duplicate(game)
        played = []
        while not twin.over and len(played) < 60:
            seat = twin.to_act[0]
            played.append((seat, random.Random(len(played)).choice(twin.moves(seat))))
            twin.play(*played[-1])
        assert everything(game) == before

        for seat, move in played:
            game.play(np.int64(seat), pickle.loads(pickle.dumps(move)))
        assert game.record() == twin.record()
        assert everything(game) == everything(twin) == everything(tablee.load(game.record()))


@every_setup
def test_a_sample_agrees_with_its_seats_view_and_depends_on_nothing_else(setup):
    check_pieces = conformance_of(setup[0]).check_pieces
    for index, game in enumerate(some_positions(*setup, seed=8, count=6)):
        for viewer in {game.to_act[0], viewers(game)[index % (game.players + 1)]}:
            sample = game.sample(viewer, seed=1)
            check_pieces(sample)
            assert sample.view(viewer) == game.view(viewer)
            assert list(map(str, sample.moves(viewer))) == list(map(str, game.moves(viewer)))
            assert sample.log(viewer) == []
            with pytest.raises(tablee.BadRecord):
                sample.record()

            # The sample has other secrets than the game, and the seat cannot tell them apart.
            one = game.sample(viewer, seed=2)
            other = pickle.loads(pickle.dumps(sample)).sample(viewer, seed=2)
            assert everything(one) == everything(other)
        assert played_out(one) == played_out(other)


@every_setup
def test_manual_chance_lists_weighted_outcomes(setup):
    game = tablee.new(*setup, chance="manual")
    rng = random.Random(9)
    draws = 0
    while not game.over:
        if game.to_act == (tablee.CHANCE,):
            moves, weights = zip(*game.chances(), strict=True)
            assert min(weights) > 0
            if draws % 16 == 0:
                assert game.sample(0, seed=1).view(0) == game.view(0)
            game.play(tablee.CHANCE, str(rng.choices(moves, weights)[0]))
            draws += 1
        else:
            assert game.chances() == []
            game.play(game.to_act[0], str(rng.choice(game.moves(game.to_act[0]))))

    rules = rules_of(game.name)
    assert (draws > 0) == bool(rules.encoding(rules.setup(*setup[1:])).outcomes)
    assert tablee.load(game.record()).scores == game.scores


@every_setup
def test_a_game_that_says_it_has_no_secrets_shows_everyone_the_same(setup):
    for game in some_positions(*setup, seed=10, count=4):
        if state_of(game).has_no_secrets():
            assert all(
                game.view(seat) == game.view(None) | {"seat": seat} for seat in viewers(game)
            )


@every_setup
def test_the_fixed_part_of_a_view_follows_from_the_setup(setup):
    for state in map(state_of, some_positions(*setup, seed=10, count=2)):
        fixed = rules_of(state.setup.game).start(state.setup).fixed_view()
        assert state.fixed_view() == fixed
        assert fixed.keys().isdisjoint(state.changing_view(0, FRESH))


@every_setup
def test_the_parts_that_a_table_keeps_are_never_stale_nor_another_viewers(setup):
    parts = Parts(lambda part: orjson.Fragment(orjson.dumps(part)))
    for game in positions(*setup, seed=12):
        state = state_of(game)
        for viewer in [SPECTATOR] if state.has_no_secrets() else [*range(game.players), SPECTATOR]:
            kept, fresh = (state.changing_view(viewer, each) for each in (parts, FRESH))
            assert orjson.dumps(kept) == orjson.dumps(fresh)


@every_setup
def test_views_are_json_and_the_callers_own(setup):
    def wreck(data):
        for item in list(data.values() if isinstance(data, dict) else data):
            if isinstance(item, dict | list):
                wreck(item)
        data.clear()

    for game in [finished(setup), *some_positions(*setup, seed=10, count=3)]:
        for viewer in (0, None):
            saved = json.loads(json.dumps([game.view(viewer), game.log(viewer)]))
            assert [game.view(viewer), game.log(viewer)] == saved
            wreck([game.view(viewer), game.log(viewer)])
            assert [game.view(viewer), game.log(viewer)] == saved


@every_setup
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_can_be_put_into_words(setup, language):
    game = finished(setup, seed=11)
    words = words_for(language, game.name)
    names = [f"P{seat}" for seat in range(game.players)]

    for viewer in (0, None):
        assert game.log(viewer)
        for event in game.log(viewer):
            assert words.event(event, names, viewer)


@every_setup
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_terminal_keeps_names_as_text_and_words_every_move(setup, language):
    for game in [finished(setup), *some_positions(*setup, seed=13, count=3)]:
        assert any("[bold]Bob" in line for line in drawn(game, None, language))
        for seat in game.to_act:
            assert drawn(game, seat, language)
            assert all(described(game, seat, language))


@every_setup
def test_a_move_that_discloses_nothing_shows_the_same_whatever_the_secrets(setup):
    """Undo and previews rely on this."""
    for game in some_positions(*setup, seed=12, count=25):
        seat = game.to_act[0]
        move = random.Random(1).choice(game.moves(seat))
        real, imagined = state_of(game).copy(), state_of(game.sample(seat, seed=1))
        before = real.disclosures
        real.apply(seat, move)
        imagined.apply(seat, move)

        if real.disclosures == before:
            assert imagined.disclosures == before
            assert imagined.view(seat) == real.view(seat)


@every_twins
def test_twin_games_look_alike_to_those_not_in_the_secret(twins):
    one, other = tablee.load(twins.one), tablee.load(twins.other)
    assert one.record() != other.record()

    for viewer in (*twins.unaware, None):
        assert one.view(viewer) == other.view(viewer)
        assert one.log(viewer) == other.log(viewer)
        samples = one.sample(viewer, seed=1), other.sample(viewer, seed=1)
        assert everything(samples[0]) == everything(samples[1])
        assert played_out(samples[0]) == played_out(samples[1])
        if viewer in one.to_act:
            for level in ("random", "easy", "medium"):
                bot = tablee.bot(level, seed=1)
                assert bot.choose(one, viewer) is bot.choose(other, viewer)


@pytest.mark.parametrize("setup", all_setups(), ids=lambda setup: f"{setup[0]}-{setup[1]}")
def test_views_and_events_are_what_their_types_say(setup):
    """The page's types are generated from these."""
    package = f"tablee.games.{setup[0]}"
    view = TypeAdapter(pytest.importorskip(f"{package}.view.types").View)
    log = TypeAdapter(list[import_module(f"{package}.rules.events").Event])

    for step, game in enumerate(positions(*setup, seed=1)):
        if game.over or step % 7 == 0:
            for seat in (None, *game.to_act[:1]):
                view.validate_python(game.view(seat), strict=True, extra="forbid")
    for seat in (None, *range(game.players)):
        log.validate_python(game.log(seat), strict=True, extra="forbid")
