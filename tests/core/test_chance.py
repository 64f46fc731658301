from collections import Counter

import pytest

from core.chance import MAX_SEED, Chance


def draws(chance, count, limit=32362):
    return [chance.below(limit) for _ in range(count)]


def chi_squared(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_stream_is_lecuyers_and_never_changes():
    """Stored games and replays depend on it. Seed 0 starts the generators at 1, 2 and 6."""
    expected = [
        (pow(157, n, 32363) - 2 * pow(146, n, 31727) % 31727 + 6 * pow(142, n, 31657) % 31657)
        % 32362
        for n in range(1, 201)
    ]
    assert draws(Chance(0), 200) == expected


def test_different_seeds_give_different_streams():
    seeds = [*range(500), *range(32362, 32362 * 500, 32362), MAX_SEED]
    assert len({tuple(draws(Chance(seed), 4)) for seed in seeds}) == len(seeds)


def test_pairs_of_draws_are_even():
    chance = Chance(1)
    pairs = Counter(tuple(draws(chance, 2, 7)) for _ in range(20_000))
    assert chi_squared(pairs, 49) < 84  # 0.1% for 48 degrees of freedom


def test_neighbouring_seeds_open_unrelated():
    firsts = [Chance(seed).below(7) for seed in range(10_000)]
    assert chi_squared(Counter(zip(firsts, firsts[1:], strict=False)), 49) < 84


def test_a_shuffle_gives_every_order_as_often():
    chance = Chance(2)
    orders = Counter()
    for _ in range(6000):
        items = bytearray(range(4))
        chance.shuffle(items)
        orders[bytes(items)] += 1
    assert chi_squared(orders, 24) < 50  # 0.1% for 23 degrees of freedom


@pytest.mark.parametrize("seed", [0, 32361, 32362, MAX_SEED])
def test_new_seeds_are_small_integers_and_no_generator_sticks_at_zero(seed):
    chance = Chance(seed)
    for _ in range(300):
        assert 0 <= chance.seed() <= MAX_SEED
        assert all(chance.snapshot())


def test_a_restored_generator_goes_on_alike():
    first, second = Chance(3), Chance(4)
    draws(first, 10)
    second.restore(first.snapshot())
    assert draws(first, 10) == draws(second, 10)
