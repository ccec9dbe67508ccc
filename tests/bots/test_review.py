"""A review's verdicts and reasons, and the pasts that a game is played on from."""

import json
from functools import cache
from importlib.util import find_spec

import pytest

import tablee
from tablee.bots.review.course import Review, reviewed
from tablee.bots.review.explaining import explained
from tablee.bots.review.judging import Line, Verdict, judge
from tablee.bots.review.turns import Turn, moments
from tablee.core.another_past import another_past
from tablee.core.events import log_of
from tablee.core.game import state_of
from tablee.core.record import write_record
from tablee.core.record_reader import read_record
from tablee.core.rng import seeded
from tablee.core.traits import Deed, traits_of
from tablee.core.words import words_for
from tablee.games import NAMES, rules_of
from tests.cli.support import run
from tests.games.carcassonne.support import DOOMED_CITY, UNCLAIMED_CITY, played
from tests.games.support import PLAYERS, all_twins, table_near
from tests.server.scenes import finished

GLANCE = 0.01


def turns_of(record):
    return [moment.turn for moment in moments(*read_record(record, rules_of)) if moment.turn]


@cache
def review_of(record):
    return reviewed(Review(*read_record(record, rules_of), depth=GLANCE))


def reasons_of(turn):
    state = turn.before.copy()
    events, states = state.narrate(), [turn.before]
    for move in turn.moves:
        state.apply(turn.seat, move)
        states.append(state.copy())
    texts = tuple(map(str, turn.moves))
    deed = Deed(turn.seat, texts, states, log_of(events, turn.seat))
    return [trait.reason for trait in traits_of(deed)]


def test_a_forgone_city_is_marked_at_its_follower_with_the_whole_turn_and_the_reason():
    report = review_of(played(*UNCLAIMED_CITY).record())

    mark = report["marks"][-1]
    assert (mark["turn"], mark["frame"], mark["seat"]) == (6, 7, 1)
    assert (mark["played"], mark["better"]) == ("follower none", "follower city S")
    assert mark["grade"] != "inaccuracy"
    assert mark["lines"][0]["moves"] == ["place 0,-4 180", "follower city S"]
    assert mark["lines"][0]["reason"] == {"type": "scores", "feature": "city", "points": 14}
    assert report["seats"][1]["lost"] >= mark["loss"]
    assert [point["seat"] for point in report["chart"]] == [0, 1, 0, 1, None]
    assert [sum(point["chances"]) for point in report["chart"]] == pytest.approx([1] * 5, abs=0.05)


def test_a_seat_that_takes_the_city_is_more_accurate_and_was_lucky_to_draw_the_tile():
    claimed = [*UNCLAIMED_CITY[:-1], "draw E; place 0,-4 180; follower city S"]

    missed, taken = (review_of(played(*turns).record()) for turns in (UNCLAIMED_CITY, claimed))

    assert [mark for mark in taken["marks"] if mark["turn"] == 6] == []
    assert taken["seats"][1]["accuracy"] > missed["seats"][1]["accuracy"]
    assert taken["chart"][3]["luck"] == missed["chart"][3]["luck"]
    assert taken["chart"][3]["luck"][1] > 0 > taken["chart"][3]["luck"][0]


def test_the_terminal_prints_the_same_review_in_words_or_as_json(monkeypatch):
    tactics = rules_of("carcassonne").tactics
    record = played(*UNCLAIMED_CITY).record()
    expected = review_of(record)
    monkeypatch.setattr(tactics, "effort", round(tactics.effort * GLANCE))

    as_json = run("review", "-", "--json", typed=record).stdout
    in_words = run("review", "-", "--lang", "en", "--seed", 5, typed=record).stdout

    assert json.loads(as_json) == expected
    assert "Scores 14 points for a city." in in_words
    assert run("review", "-", typed="a shopping list").exit_code == 1


def test_the_terminal_states_in_points_what_was_given_away_in_a_decided_game(monkeypatch):
    record = played(*UNCLAIMED_CITY).record()
    report = review_of(record)
    mark = report["marks"][-1]
    lines = [{**line, "margin": 26 if line["played"] else 40} for line in mark["lines"]]
    decided = {**report, "marks": [{**mark, "loss": 0.002, "lines": lines}]}
    monkeypatch.setattr("tablee.bots.review.course.reviewed", lambda *_: decided)

    assert "(−14 points)" in run("review", "-", "--lang", "en", typed=record).stdout


def test_the_last_turn_of_a_game_is_judged_exactly():
    def lead_after(game, move):
        seat, after = game.to_act[0], game.copy()
        after.play(seat, move)
        return after.scores[seat] - after.scores[1 - seat] if after.over else None

    def the_last_move_matters(game):
        leads = {lead_after(game, move) for move in game.moves(game.to_act[0])[:3]}
        return None not in leads and len(leads) > 1

    # Random players soon run out of followers, so these keep theirs until the last tile.
    game = tablee.new("carcassonne", seed=1)
    while not the_last_move_matters(game):
        moves = list(map(str, game.moves(game.to_act[0])))
        game.play(game.to_act[0], "follower none" if "follower none" in moves else moves[0])
    seat, state = game.to_act[0], state_of(game)
    best = max(lead_after(game, move) for move in game.moves(seat))

    verdict = judge(Turn(0, seat, [state.check(seat, "follower none")], state), 0, 1000)

    assert verdict.lines[0].margin == best > 0
    assert verdict.grade == "blunder"


@pytest.mark.parametrize(
    ("loss", "noise", "grade"),
    [
        (0.03, 0.0, None),
        (0.05, 0.01, "inaccuracy"),
        (0.1, 0.01, "mistake"),
        (0.2, 0.01, "blunder"),
        (0.2, 0.15, None),
    ],
)
def test_a_loss_is_graded_if_it_stands_clear_of_its_noise(loss, noise, grade):
    best, own = Line(("best",), 0.6, 0.0), Line(("played",), 0.6 - loss, 0.0)

    assert Verdict([best, own], own, noise, waste=0.0).grade == grade


def test_a_knight_with_no_tile_that_fits_is_said_to_be_trapped():
    doomed = turns_of(played(*DOOMED_CITY).record())[-1]

    assert {"strands", "traps_rival"} & {reason["type"] for reason in reasons_of(doomed)}


@pytest.mark.parametrize("name", [n for n in NAMES if find_spec(f"tablee.games.{n}.reasons")])
def test_every_reason_has_its_words_in_both_languages(name):
    turns = turns_of(finished(name, table_near(name, 3)).record())[:90]
    reasons = {reason["type"]: reason for turn in turns for reason in reasons_of(turn)}

    assert len(reasons) > 2
    for language in ("en", "fr"):
        words = words_for(language, name, f"{name}.reasons")
        for reason in reasons.values():
            said = words.event(reason, PLAYERS, None, "reason")
            assert said.endswith(".")
            assert "{" not in said


@pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)
def test_a_turn_is_judged_on_what_its_seat_knew(twins):
    def opinion(record, seat):
        turn = Turn(0, seat, [], state_of(tablee.load(record, chance="manual")))
        return explained(turn, judge(turn, 0, 50))

    for seat in {*tablee.load(twins.one, chance="manual").to_act} & {*twins.unaware}:
        assert opinion(twins.one, seat) == opinion(twins.other, seat)


@pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)
def test_another_past_looks_the_same_to_its_seat_and_has_other_secrets(twins):
    seat, real = twins.unaware[0] if twins.unaware else 0, tablee.load(twins.one, chance="manual")
    origin, steps = read_record(twins.one, rules_of)

    def redrawn(seed):
        past = another_past(origin, steps, seat, seeded(seed))
        game = tablee.load(write_record(origin.setup, past), chance="manual")
        assert (game.view(seat), game.log(seat)) == (real.view(seat), real.log(seat))
        return game.record()

    assert any(redrawn(seed) != real.record() for seed in range(8)) or not twins.unaware
