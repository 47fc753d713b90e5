from scenes.siege.world.rota import ALL, THRONG, Rota


def frames(enemies, ticks):
    rota = Rota()
    return [rota.chores(enemies, bool(ticked)) for ticked in ticks]


def test_in_a_throng_a_frame_has_a_tick_or_one_chore_and_two_ticks_see_every_chore_done():
    chores = frames(THRONG + 1, [1, 0, 0, 1, 0, 0])
    assert [len(each) for each in chores] == [0, 1, 1, 0, 1, 1]
    assert {chore for each in chores for chore in each} == set(ALL)


def test_nothing_is_put_off_in_a_small_crowd_or_when_every_frame_has_a_tick():
    assert frames(THRONG, [1, 0, 0]) == [ALL] * 3
    assert frames(THRONG + 1, [1, 1, 1])[1:] == [ALL] * 2
