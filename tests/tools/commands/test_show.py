import json

from tests.authoring import FRONTIER, awkward_mod, command, sound, write_mod


def test_json_has_the_keys_of_the_yaml_after_inheritance_and_the_card_text():
    shown = json.loads(command("show", "frontier_beacon", "--mod", FRONTIER, "--json").stdout)
    assert "Range 5" in shown.pop("text")
    assert shown == {
        "id": "frontier_beacon",
        "name": "Frontier Beacon",
        "type": "defender",
        "cost": {"timber": 3, "metal": 3},
        "workers": 1,
        "attack": {"damage": "normal", "element": "fire", "range": 5, "cooldown": 1.5},
    }


def test_what_is_shown_can_be_pasted_into_a_mod(tmp_path):
    mod = awkward_mod(tmp_path / "awkward")
    for id in ("awkward_1", "awkward_6", "awkward_7"):
        pasted = write_mod(tmp_path / "m", {"a.yaml": command("show", id, "--mod", mod).stdout})
        assert sound(pasted)[id] == sound(mod)[id]


def test_an_unknown_id_is_a_wrong_call_with_the_nearest_name():
    done = command("show", "watchtowr")
    assert done.exit_code == 2 and "did you mean `watchtower`?" in done.stderr


def test_a_status_is_found_by_its_id_and_a_cards_statuses_are_explained():
    assert "duel_statuses:" in command("show", "web").stdout
    assert "\n# Web" in command("show", "spider_web").stdout
    assert "tags/nature" in command("show", "nature").output
