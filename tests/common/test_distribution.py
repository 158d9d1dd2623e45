import pytest

from survival_core.common.distribution import Distribution, all_of, any_of, chance


def test_summaries():
    odds = Distribution.of_parts([(3, 0.25), (1, 0.5), (2, 0.0), (3, 0.25)])
    assert dict(odds) == {1: 0.5, 3: 0.5}
    assert (odds.mean, odds.at_least(2), odds.at_most(3), odds[2]) == (2, 0.5, 1, 0)
    assert [odds.quantile(level) for level in (0, 0.5, 0.51, 1)] == [1, 1, 3, 3]
    assert 2 not in odds


def test_a_quantile_is_not_moved_by_rounding():
    assert Distribution(dict.fromkeys(range(1, 11), 0.1)).quantile(0.9) == 9


def test_a_level_outside_0_to_1_is_refused():
    with pytest.raises(ValueError, match="from 0 to 1"):
        Distribution({1: 1.0}).quantile(90)


def test_only_the_certain_is_1_and_only_the_impossible_is_0():
    nearly = Distribution({0: 1e-30, 1: 1.0})
    assert nearly[1] < 1
    assert nearly.at_least(1) < 1
    assert Distribution(dict.fromkeys(range(10), 0.1)).at_least(0) == 1
    assert chance(1, 1e-300) < 1
    assert all_of([1e-90] * 10) > 0
    assert any_of([0.999] * 500) < 1
    assert (any_of([0.2, 1]), any_of([0, 0]), all_of([0.5, 0]), all_of([1, 1])) == (1, 0, 0, 1)


def test_a_distribution_is_read_only():
    with pytest.raises(TypeError):
        Distribution({1: 1.0})[1] = 0.5
