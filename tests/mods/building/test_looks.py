import shutil

from shrinehold.art import Studio
from shrinehold.core import places
from shrinehold.mods.building.looks import check_pictures

PART = '<svg xmlns="http://www.w3.org/2000/svg" data-part="building"><use href="{}"/></svg>'


def test_a_picture_that_has_passed_is_drawn_again_only_when_it_or_a_part_has_changed(tmp_path, monkeypatch):
    shutil.copytree(places.content() / "art", tmp_path / "art")
    part = shutil.copy(tmp_path / "art/parts/tower.svg", tmp_path / "art/coin.svg")
    monkeypatch.setattr(places, "content", lambda: tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    drawn, read = [], Studio.read
    monkeypatch.setattr(Studio, "read", lambda studio, data: drawn.append(data) or read(studio, data))

    def mistakes(used):
        (tmp_path / "a.svg").write_text(PART.format(used))
        return len(list(check_pictures([tmp_path / "a.svg"])))

    assert (mistakes("coin"), mistakes("coin"), len(drawn)) == (0, 0, 1)
    assert (mistakes("cion"), mistakes("cion"), mistakes("coin")) == (1, 1, 0)
    part.write_text("<svg")
    assert mistakes("coin") == 1
