"""Points and tie-breaks, worked out by hand, and the standings as a file."""

import csv
from fractions import Fraction

import pytest

from tablee.server.tournaments.model import Decision, Pairing
from tablee.server.tournaments.ranking import differences_of, points_of, standings
from tablee.server.tournaments.spreadsheet import standings_file
from tests.server.tournaments.paper import on_paper

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
BYE = Decision("bye", (1,))


def game(scores):
    """`scores` is by entrant, in seat order."""
    if len(scores) == 1:
        return Pairing(1, tuple(scores), result=BYE)
    places = tuple(1 + sum(other > own for other in scores.values()) for own in scores.values())
    return Pairing(1, tuple(scores), result=Decision("played", places, tuple(scores.values())))


@pytest.mark.parametrize(
    ("places", "forfeits", "points"),
    [
        ((2, 1), (), [0, 1]),
        ((1, 1), (), [HALF, HALF]),
        ((1,), (), [1]),
        ((1, 2, 3), (), [1, HALF, 0]),
        ((4, 3, 2, 1), (), [0, THIRD, 2 * THIRD, 1]),
        ((1, 2, 2, 4), (), [1, HALF, HALF, 0]),
        ((1, 2, 3), (1, 2), [1, 0, 0]),
    ],
)
def test_places_give_points(places, forfeits, points):
    assert points_of(Decision("played", places, forfeits=forfeits)) == points


def test_giving_up_keeps_a_deficit_and_earns_no_lead():
    assert differences_of(Decision("resigned", (2, 1), (10, 40), forfeits=(0,))) == [-30, 30]
    assert differences_of(Decision("time", (2, 1), (40, 10), forfeits=(0,))) == [0, 0]
    assert differences_of(Decision("played", (1, 2, 3), (30, 20, 10))) == [15, 0, -15]


def test_the_ranking_is_by_wins_then_buchholz_less_the_weakest_then_difference():
    tournament = on_paper(5, rounds=3)
    tournament.rounds = [
        [game({0: 80, 1: 70}), game({2: 90, 3: 40}), game({4: 0})],
        [game({2: 60, 0: 61}), game({1: 75, 4: 75}), game({3: 0})],
        [game({4: 70, 0: 50}), game({3: 55, 1: 65}), game({2: 0})],
    ]

    # Points are 2, 1.5, 2, 1 and 2.5. Entrant 0 met 1.5, 2 and 2.5; entrant 2 met 1, 2 and a bye.
    assert [tuple(rank) for rank in standings(tournament)] == [
        (4, 1, 2.5, 1.5 + 2, 20),
        (0, 2, 2, 2 + 2.5, 10 + 1 - 20),
        (2, 3, 2, 1 + 2, 50 - 1),
        (1, 4, 1.5, 2 + 2.5, -10 + 10),
        (3, 5, 1, 2 + 1.5, -50 - 10),
    ]


def test_those_whom_nothing_separates_share_a_place():
    tournament = on_paper(4)
    tournament.rounds = [[game({0: 50, 1: 60}), game({2: 70, 3: 60})]]

    assert [(rank.entrant, rank.place) for rank in standings(tournament)] == [
        (1, 1),
        (2, 1),
        (0, 3),
        (3, 3),
    ]


def file_with(name, separator="comma"):
    rank = {"place": 1, "person": "p", "name": name, "points": 2.5, "buchholz": 4}
    return standings_file([{**rank, "difference": -12}], separator)


def cells(file, delimiter):
    return list(csv.reader(file.decode("utf-8-sig").splitlines(), delimiter=delimiter))[1]


def test_the_file_says_that_it_is_utf8_and_writes_figures_as_the_spreadsheet_expects():
    assert file_with("Zoé").startswith(b"\xef\xbb\xbfplace,name,points,buchholz,difference,")
    assert cells(file_with("Zoé"), ",") == ["1", "Zoé", "2.5", "4", "-12", "p"]
    assert cells(file_with("Zoé", "semicolon"), ";") == ["1", "Zoé", "2,5", "4", "-12", "p"]


@pytest.mark.parametrize("name", ['Léa "la Reine", 2e', "李雷", "🦊 Renard", "Jean-Noël", "Max 2"])
def test_a_plain_name_is_written_as_typed(name):
    assert cells(file_with(name), ",")[1] == name


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+33", "-Max", "@Tom", "\u200b=1+1", "\uff1d1+1", "007", "1/2", "TRUE", "June 2"],
)
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    assert cells(file_with(name), ",")[1] == f"'{name}"


@pytest.mark.parametrize(("separator", "expected"), [("comma", ";"), ("semicolon", ",")])
def test_no_formula_appears_in_a_spreadsheet_that_splits_elsewhere(separator, expected):
    split = cells(file_with("Max;=1+1,=2+2", separator), expected)

    assert [cell for cell in split if cell.startswith("=")] == []
