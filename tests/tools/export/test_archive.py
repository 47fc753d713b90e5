"""The archive, as a player gets it."""

import os
import shlex
import shutil

import pytest
from PIL import Image

from shrinehold import __version__
from shrinehold.core import system
from shrinehold.modes import MODES
from shrinehold_tools.engine import debian
from shrinehold_tools.export import archives
from tests.engine import run, shrinehold
from tests.programs import require


def test_an_archive_of_several_pieces_unpacks_to_one_folder_that_anyone_can_run(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "PIECE", 4096)
    (tmp_path / "made").mkdir(mode=0o700)
    (tmp_path / "made/stärt").write_bytes(data := os.urandom(20_000))
    (tmp_path / "made/stärt").chmod(0o700)
    archives.write_tar(tmp_path / "made", "game-1")
    run(["tar", "-xpf", "made/game-1.tar.xz"], cwd=tmp_path).clean()
    (only,) = (tmp_path / "game-1").iterdir()
    assert (only.name, only.read_bytes(), only.stat().st_mode & 0o777) == ("stärt", data, 0o755)


@pytest.mark.slow
def test_it_plays_every_mode_for_a_plain_user_in_a_bare_debian_with_no_python(tmp_path, display):
    assert os.geteuid() == 0, "Making and entering a Debian root takes root."
    root, title = tmp_path / "root", f"shrinehold-{__version__}-linux-{system.processor()}"
    making = [require("debootstrap", "debootstrap"), "--variant=minbase", "bookworm", root, debian.mirror()]
    assert run(making, timeout=3600).status == 0
    assert shrinehold("export", "--out", tmp_path / "out", timeout=3600).status == 0
    print(f"{title}: {(tmp_path / f'out/{title}.tar.xz').stat().st_size / 2**20:.0f} MB")
    (root / "opt/my gämes").mkdir()
    run(["tar", "-xf", tmp_path / f"out/{title}.tar.xz", "-C", root / "opt/my gämes"]).clean()
    shutil.rmtree(tmp_path / "out")

    def inside(*command, user="65534:65534"):
        """/proc is mounted where only this command sees it."""
        entered = ["chroot", f"--userspec={user}", root, "/usr/bin/env", "HOME=/tmp", *command]
        script = f"mount -t proc proc {shlex.quote(str(root))}/proc && exec {shlex.join(map(str, entered))}"
        bare = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
        return run(["unshare", "--mount", "sh", "-c", script], env=bare, timeout=3600)

    game = f"/opt/my gämes/{title}/shrinehold"
    for mode in MODES:
        flags = ["--seed", "7", "--bot", "random"]
        played = inside(game, "--mode", mode, *flags, "--headless").clean()
        assert played.stdout == shrinehold("sim", mode, *flags, "--json").stdout

    # A player's machine has a graphics driver, and that is all that a window needs.
    driver = ["apt-get", "install", "--yes", "--no-install-recommends", "libgl1", "libgl1-mesa-dri"]
    assert inside("DEBIAN_FRONTEND=noninteractive", *driver, user="0:0").status == 0
    assert not [*root.glob("usr/bin/python*"), *root.glob("usr/lib/*/libpython*")]
    inside(f"DISPLAY={display.name}", game, "--frames", "10", "--screenshot", "/tmp/title.png").clean()
    assert len(Image.open(root / "tmp/title.png").convert("RGB").getcolors(1 << 24)) > 5000
    shutil.copy(root / "tmp/title.png", tmp_path)
    shutil.rmtree(root)
