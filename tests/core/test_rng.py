from collections import Counter

from tablee.core.rng import Rng, seeded


def test_the_generator_is_sfc32():
    # By hand from (1, 2, 3, 1): 1 + 2 + 1, then 2 + 27 + 2, then 27 + 9 × (3 × 2**21 + 4) + 3.
    rng = Rng(1, 2, 3, 1)

    assert [rng.word() for _ in range(3)] == [4, 31, 27 + 9 * (3 * 2**21 + 4) + 3]


def test_shuffles_are_even():
    rng = seeded(1)
    orders = Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        rng.shuffle(items)
        orders[tuple(items)] += 1

    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_weighted_pick_follows_its_weights():
    rng = seeded(1)
    picks = Counter(rng.weighted([1.0, 0.0, 3.0]) for _ in range(4000))

    assert picks[1] == 0
    assert 2900 < picks[2] < 3100


def test_a_pick_by_count_follows_its_counts_whether_or_not_their_total_is_given():
    one, other = seeded(1), seeded(1)
    picks = [one.by_count([1, 0, 3]) for _ in range(4000)]

    assert picks == [other.by_count([1, 0, 3], 4) for _ in range(4000)]
    assert picks.count(1) == 0
    assert 2900 < picks.count(2) < 3100
