import numpy as np

from routing.ranking.crowding import factors


def test_an_agent_that_fits_its_neighbours_examples_counts_less_than_they_do():
    broad, *others = factors(np.eye(3), lambda agent, _: np.full(4, 0.8 if agent == 0 else 0.1))
    assert broad < 1 < min(others)


def test_fitting_the_examples_of_a_stand_in_costs_nothing():
    centres = np.array([[1.0, 0], [1, 0], [0, 1]])
    found = factors(centres, lambda agent, other: np.full(4, float(agent + other == 1)))
    assert found.tolist() == [1, 1, 1]
