import numpy as np

from scenes.siege.world.crowding import ELBOW_ROOM, pushes_in
from scenes.siege.world.squads import DENSE, THICK, leaders_of


def leaders(columns, kinds=0, looks=0, so_far=None):
    """Of enemies in those columns of one row."""
    spots, count = np.column_stack([columns, np.full(len(columns), 5.1)]), len(columns)
    so_far = np.arange(count) if so_far is None else np.array(so_far)
    return leaders_of(spots, np.broadcast_to(kinds, count), np.broadcast_to(looks, count), so_far).tolist()


def test_a_few_enemies_each_keep_a_figure_and_a_throng_is_one_squad_of_each_kind():
    assert leaders([4.1] * (THICK - 1)) == list(range(THICK - 1))
    assert leaders([4.1] * 4 + [9.1] * 3, kinds=[0, 1, 0, 1, 0, 0, 0]) == [0, 1, 0, 1, 4, 4, 4]


def test_one_that_has_lost_a_piece_steps_out_of_its_squad_unless_the_throng_is_dense():
    assert leaders([4.1] * 3, looks=[0, 0, 1], so_far=[0, 0, 0]) == [0, 0, 2]
    assert leaders([4.1] * DENSE, looks=range(DENSE)) == [0] * DENSE


def test_a_squad_holds_as_it_thins_and_lets_go_of_one_that_falls_behind():
    assert leaders([4.1, 4.1], so_far=[0, 0]) == [0, 0]
    assert leaders([8.1, 8.1, 4.1, 4.1], so_far=[0, 0, 0, 0]) == [0, 0, 2, 3]


def test_when_two_squads_meet_all_follow_one_leader():
    assert leaders([4.1] * 4, so_far=[0, 0, 2, 2]) == [0] * 4


def test_figures_that_overlap_are_pushed_just_clear_of_each_other():
    places = np.array([(0, 0), (20, 0), (500, 0)], float)
    pushes = pushes_in(places)
    assert (places + pushes)[1, 0] - (places + pushes)[0, 0] == ELBOW_ROOM and not pushes[2].any()
