import json

import pytest

from shrinehold.core import places
from shrinehold.core.troubles import troubles
from tests.engine import ROOT


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from scenes.settings.current import Settings

    def open_settings(**how):
        settings = Settings()
        settings.open(**how)
        return settings

    return open_settings


def test_a_change_lasts_and_a_trial_does_not(opened):
    settings = opened()
    settings.try_out(interface_scale=70)
    settings.change(music_volume=5, keys={"undo": ("U",)})
    settings.add("tutorials_done", "first")
    settings.add("tutorials_done", "first")
    again = opened()
    assert (again.music_volume, again.keys, again.tutorials_done) == (5, {"undo": ("U",)}, ("first",))
    assert (settings.interface_scale, again.interface_scale) == (70, 100)


def test_two_running_games_keep_each_others_changes(opened):
    one, other = opened(), opened()
    one.change(ties="dice")
    other.change(reduced_motion=True)
    assert (opened().ties, opened().reduced_motion) == ("dice", True)


def test_a_bots_game_neither_reads_nor_writes_them(opened):
    opened().change(ties="dice")
    settings = opened(personal=False)
    settings.change(master_volume=1)
    assert settings.ties == "ask" and opened().master_volume == 90


def test_a_scale_that_would_hide_the_menu_is_refused_and_the_last_good_settings_return(opened):
    opened().change(interface_scale=90)
    opened().change(interface_scale=80)
    file = places.data() / "settings.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"interface_scale": 5000}))
    assert opened().interface_scale == 90 and "interface_scale" in troubles.pop()


def test_a_watcher_hears_of_each_real_change_while_its_owner_lives(opened):
    settings, owner, heard = opened(), ["alive"], []
    settings.watch(owner, lambda: heard.append(settings.music_volume))
    settings.change(music_volume=10)
    settings.change(music_volume=10)
    owner.clear()
    settings.change(music_volume=20)
    assert heard == [90, 10]


def test_two_running_games_keep_each_others_finished_tutorials(opened):
    one, other = opened(), opened()
    one.add("tutorials_done", "siege_tutorial")
    other.add("tutorials_done", "duel_tutorial")
    assert opened().tutorials_done == ("siege_tutorial", "duel_tutorial")
