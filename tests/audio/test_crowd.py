from shrinehold.audio.crowd import AT_ONCE, Crowd
from shrinehold.content.sound.sounds import Sound


def test_a_hundred_hits_in_one_frame_are_one(content):
    crowd = Crowd()
    assert [crowd.admit(content["hit_body"], 1.0) for _ in range(100)] == [0] + [None] * 99


def test_a_sound_that_keeps_coming_grows_softer_and_recovers_in_a_lull(content):
    crowd = Crowd()
    assert [crowd.admit(content["hit_body"], time) for time in (0, 0.1, 0.2, 0.3, 0.4, 0.5, 2)] == [
        0,
        1.5,
        3,
        4.5,
        6,
        6,
        0,
    ]


def test_a_breach_is_heard_in_a_crowd_that_keeps_a_footstep_out(content):
    crowd = Crowd()
    shots = [sound for id, sound in content.of(Sound).items() if id.startswith("shot_")]
    shots.sort(key=lambda each: -each.loudness)
    assert sum(crowd.admit(each, 1.0) is not None for each in shots) == AT_ONCE
    assert crowd.admit(content["unit_step"], 1.0) is None
    assert crowd.admit(content["siege_breach"], 1.0) == 0
