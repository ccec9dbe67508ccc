"""What every system promises, whatever the results."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tablee.games import NAMES, rules_of
from tablee.server.tournaments import entries, showing
from tablee.server.tournaments.rounds import carry_on
from tests.server.tournaments.paper import (
    NOW,
    all_seatings,
    arrive,
    by_luck,
    favourites,
    finish,
    meetings,
    on_paper,
    order,
    pair,
    play_out,
    withdraw,
)


def partitions(people, sizes):
    if not sizes:
        yield []
    for table in combinations(people, sizes[0]) if sizes else ():
        for rest in partitions([one for one in people if one not in table], sizes[1:]):
            yield [table, *rest]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("count", "rounds"), [(2, 1), (3, 2), (5, 4), (6, 5), (7, 6), (8, 7), (10, 9), (13, 5), (32, 5)]
)
def test_swiss_has_no_repeat_fair_byes_and_balanced_starts(count, rounds, seed):
    tournament = on_paper(count, rounds=rounds)
    starts, byes = Counter(), []

    for seatings, before in play_out(tournament, by_luck(seed)):
        assert sorted(entrant for seating in seatings for entrant in seating) == list(range(count))
        for first, *second in seatings:
            if second:
                assert starts[first] <= starts[second[0]]
                starts[first] += 1
                continue
            if rounds <= count // 2:
                assert first == [entrant for entrant in before if entrant not in byes][-1]
            byes.append(first)

    assert len(tournament.rounds) == rounds
    assert max(meetings(all_seatings(tournament)).values()) == 1
    assert len(set(byes)) == len(byes) == rounds * (count % 2)


def test_swiss_pairs_neighbours_and_passes_over_one_already_met():
    tournament = on_paper(6, rounds=2)
    assert pair(tournament) == [(0, 1), (2, 3), (4, 5)]

    finish(tournament, {0: 90, 1: 60, 2: 80, 3: 60, 4: 70, 5: 60}.get)

    # 4 is the last winner and 5 the first loser, but they have just met.
    assert order(tournament) == [0, 2, 4, 5, 3, 1]
    assert pair(tournament) == [(0, 2), (3, 4), (5, 1)]


def test_swiss_repeats_a_game_only_when_withdrawals_leave_no_choice():
    tournament = on_paper(4, rounds=3)
    pair(tournament)
    finish(tournament, favourites)
    withdraw(tournament, 2)
    withdraw(tournament, 3)

    assert pair(tournament) == [(1, 0)]


def test_a_latecomer_gets_a_game_rather_than_the_bye():
    tournament = on_paper(4, rounds=3)
    pair(tournament)
    finish(tournament, lambda entrant: 1)
    arrive(tournament)

    assert order(tournament)[-1] == 4
    assert pair(tournament)[-1] == (3,)


@pytest.mark.parametrize("league", [False, True])
@pytest.mark.parametrize("count", [2, 3, 4, 7, 12])
def test_in_a_round_robin_all_meet_once_and_start_half_their_games(count, league):
    tournament = on_paper(count, "round_robin", league=league)

    played = [seatings for seatings, _ in play_out(tournament, by_luck(0))]

    games = [seating for seating in all_seatings(tournament) if len(seating) == 2]
    starts = Counter(first for first, _ in games)
    assert meetings(games) == Counter(combinations(range(count), 2))
    assert {starts[entrant] for entrant in range(count)} <= {(count - 1) // 2, count // 2}
    assert len(played) == (1 if league else count - 1 + count % 2)
    for seatings in [] if league else played:
        assert sorted(entrant for seating in seatings for entrant in seating) == list(range(count))


def test_a_latecomer_takes_a_round_robins_empty_chair_and_a_leavers_rivals_have_byes():
    tournament = on_paper(3, "round_robin")
    assert pair(tournament) == [(1, 2), (0,)]
    finish(tournament, favourites)

    arrive(tournament)
    assert meetings(pair(tournament)) == Counter([(0, 1), (2, 3)])
    finish(tournament, favourites)

    withdraw(tournament, 2)
    assert pair(tournament) == [(3, 1), (0,)]


def test_a_leagues_newcomer_gets_a_game_against_everyone():
    tournament = on_paper(4, "round_robin", league=True)
    pair(tournament)

    arrive(tournament)

    assert meetings(all_seatings(tournament)) == Counter(combinations(range(5), 2))


def test_a_bracket_gives_byes_to_the_best_seeds_and_keeps_the_best_two_apart():
    tournament = on_paper(6, "knockout")

    assert [seatings for seatings, _ in play_out(tournament, favourites)] == [
        [(0,), (3, 4), (1,), (2, 5)],
        [(0, 3), (1, 2)],
        [(0, 1)],
    ]


def test_a_winner_who_withdraws_leaves_a_bye_in_the_same_bracket():
    tournament = on_paper(8, "knockout")
    pair(tournament)
    finish(tournament, favourites)
    withdraw(tournament, 0)

    assert pair(tournament) == [(3,), (1, 2)]


@pytest.mark.parametrize(("tie", "winner"), [("better_seed", 0), ("later_seat", 1)])
def test_who_wins_a_tied_knockout_game_is_an_option(tie, winner):
    tournament = on_paper(2, "knockout", tie=tie)
    assert pair(tournament) == [(0, 1)]

    finish(tournament, lambda entrant: 70)

    assert order(tournament)[0] == winner


def test_the_top_of_the_swiss_are_seeded_by_rank_and_end_by_how_far_they_went():
    tournament = on_paper(12, rounds=3, top=4)
    for _ in range(3):
        pair(tournament)
        finish(tournament, by_luck(1))
    first, second, third, fourth, *others = order(tournament)

    assert pair(tournament) == [(first, fourth), (second, third)]
    finish(tournament, {first: 1, fourth: 2, second: 2, third: 1}.get)
    assert pair(tournament) == [(second, fourth)]
    finish(tournament, {second: 1, fourth: 2}.get)

    assert tournament.status == "over"
    assert order(tournament) == [fourth, second, first, third, *others]


@pytest.mark.parametrize("system", ["swiss", "knockout"])
@pytest.mark.parametrize("game", NAMES)
def test_larger_tables_differ_by_one_seat_at_most_and_can_all_be_played(game, system):
    allowed = rules_of(game).players
    for size in (3, 4):
        for count in (*range(3, 12), 21):
            tournament = on_paper(count, system, game, players=size)
            fields = []
            for seatings, _ in play_out(tournament, by_luck(count)):
                sizes = {len(seating) for seating in seatings} - {1}
                seated = [entrant for seating in seatings for entrant in seating]
                assert max(sizes) - min(sizes) <= 1
                assert sizes <= set(allowed)
                assert len(set(seated)) == len(seated)
                assert allowed[0] > 2 or max(sizes) <= size
                fields.append(len(seated))
            if system == "swiss":
                assert set(fields) == {count}
            else:
                assert fields == sorted(set(fields), reverse=True)
                assert len(seatings) == 1


def test_a_knockout_at_tables_of_four_keeps_the_best_two_of_each():
    tournament = on_paper(8, "knockout", players=4)

    assert [seatings for seatings, _ in play_out(tournament, favourites)] == [
        [(0, 3, 4, 7), (1, 2, 5, 6)],
        [(0, 1, 2, 3)],
    ]


@pytest.mark.parametrize(("count", "size"), [(7, 3), (8, 4), (9, 3)])
def test_no_other_seating_would_have_people_meet_again_less(count, size):
    tournament = on_paper(count, players=size, rounds=4)
    met = Counter()

    def again(seatings):
        return sum(met[pair] ** 2 for pair in meetings(seatings))

    for seatings, _ in play_out(tournament, by_luck(2)):
        others = partitions(range(count), [len(seating) for seating in seatings])
        assert again(seatings) == min(map(again, others))
        met += meetings(seatings)


def test_with_room_enough_nobody_meets_again_at_tables_of_four():
    tournament = on_paper(32, players=4, rounds=4)

    list(play_out(tournament, by_luck(3)))

    assert max(meetings(all_seatings(tournament)).values()) == 1


@pytest.mark.parametrize(
    "plan",
    [
        {"rounds": 3, "top": 4},
        {"rounds": 2, "top": 4, "game": "aztec", "players": 3},
        {"system": "round_robin"},
        {"system": "knockout"},
        {"system": "knockout", "game": "aztec", "players": 4},
        {"system": "knockout", "game": "pillars", "players": 3},
    ],
    ids=str,
)
def test_however_people_come_and_go_it_ends_and_nobody_who_withdrew_is_paired(plan):
    for seed in range(25):
        rng = random.Random(seed)
        tournament = on_paper(rng.randrange(4, 14), **plan)
        while tournament.status != "over":
            gone = {at for at, one in enumerate(tournament.entrants) if one.out == "withdrew"}
            seated = [entrant for seating in pair(tournament) for entrant in seating]
            assert len(set(seated)) == len(seated) > 0
            assert not gone & set(seated)
            assert len(tournament.rounds) <= 13
            if entries.are_open(tournament) and rng.random() < 0.4:
                arrive(tournament)
            for entrant in rng.sample(tournament.entrants, rng.randrange(3)):
                entrant.out = rng.choice(["withdrew", "absent", None])
            carry_on(tournament, NOW)
            finish(tournament, by_luck(seed))
            assert len(showing.show(tournament, {}, 0)["bracket"]) >= len(tournament.knockout)
