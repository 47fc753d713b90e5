"""Godot from Debian's `testing`, unpacked into a folder. The system is not changed, and no root is needed."""

import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from shrinehold.core import system
from shrinehold_tools.engine.patching import patchelf
from shrinehold_tools.engine.version import SUPPORTED, is_supported
from shrinehold_tools.missing import Unavailable

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
ENGINE = ["godot", "godot-template-debug", "godot-template-release"]
# Godot opens these while it runs, so its package does not depend on them.
OPENED_LATER = [
    *("libgl1", "libglx-mesa0", "libgl1-mesa-dri", "libfontconfig1"),
    *("libxcursor1", "libxinerama1", "libxi6", "libxrandr2", "libxkbcommon0"),
]
OWN_SOURCES = ("sources.list", "debian.sources")  # The files in which Debian's installer and images name the mirror.
PROGRAM = "usr/bin/godot"
TEMPLATE = "usr/bin/godot-template-{kind}"


def libraries(prefix: Path) -> Path:
    return prefix / "usr/lib" / system.multiarch()


def loader(prefix: Path) -> Path:
    return next(libraries(prefix).glob("ld-linux*.so.*"))


def fetch(staging: Path, home: Path) -> None:
    """Fill `staging` with an engine that will run once the folder is renamed to `home`."""
    with tempfile.TemporaryDirectory(dir=staging) as state:
        apt = private_apt(Path(state), "deb", "testing")
        click.echo("Reading the list of Debian's packages", err=True)
        _run([*apt, "update"])
        offered = _run(["apt-cache", *apt[1:], "show", "--no-all-versions", "godot"])
        version = offered.partition("\nVersion: ")[2].partition("\n")[0]
        if not is_supported(version):
            raise Unavailable(f"it has Godot {version}, and {SUPPORTED} is needed")
        click.echo(f"Downloading Godot {version} and its libraries", err=True)
        _run([*apt, "install", "--yes", "--download-only", "--no-install-recommends", *ENGINE, *OPENED_LATER])
        for package in track(sorted(Path(state).glob("archives/*.deb")), "Unpacking", console=Console(stderr=True)):
            _run(["dpkg-deb", "--extract", str(package), str(staging)])
    _use_own_libraries(staging, home)


def mirror() -> str:
    if not (shutil.which("apt-get") and KEYRING.exists()):
        raise Unavailable("this system has no apt with Debian's keys")
    listing = [
        "apt-get",
        "indextargets",
        "--format",
        "$(RELEASE)\t$(COMPONENT)\t$(REPO_URI)\t$(LABEL)\t$(SOURCESENTRY)",
    ]
    # Only a source whose lists have been read has a label, and a new container has read none.
    targets = _run(listing) + _run([*listing, "--no-release-info"])
    return own_mirror(targets, platform.freedesktop_os_release().get("VERSION_CODENAME", ""))


def own_mirror(targets: str, release: str) -> str:
    """Other publishers call their suites `stable main` too, so a source must be Debian's by label or by file."""
    rows = [line.split("\t") for line in targets.splitlines() if line.count("\t") == 4]
    foreign = {address for _, _, address, label, _ in rows if label not in ("Debian", "$(LABEL)")}
    for suite, component, address, label, entry in rows:
        own = label == "Debian" or (address not in foreign and Path(entry.rpartition(":")[0]).name in OWN_SOURCES)
        if own and component == "main" and suite in (release, "oldstable", "stable", "testing", "unstable", "sid"):
            return address
    raise Unavailable("apt has no Debian mirror among its sources")


def private_apt(state: Path, kind: str, suite: str) -> list[str]:
    """The command of an apt that knows only this suite's `deb` or `deb-src` packages, and keeps all in `state`."""
    address = mirror()
    for folder in ("lists/partial", "archives/partial", "empty"):
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    (state / "sources.list").write_text(f"{kind} [signed-by={KEYRING}] {address} {suite} main\n")
    options = {
        "Dir::Etc::sourcelist": state / "sources.list",
        "Dir::Etc::sourceparts": state / "empty",
        "Dir::Etc::preferences": state / "status",
        "Dir::Etc::preferencesparts": state / "empty",
        "Dir::State::lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "Dir::Cache::archives": state / "archives",
        "APT::Sandbox::User": "root",
        "APT::Default-Release": "",
        "APT::Update::Error-Mode": "any",
        "Acquire::Languages": "none",
        "Acquire::Retries": "3",
        "Debug::NoLocking": "true",
    }
    # The system's hooks look after the system's own apt: a container's would empty its package cache.
    hooks = ("APT::Update::Pre-Invoke", "APT::Update::Post-Invoke", "APT::Update::Post-Invoke-Success")
    (state / "apt.conf").write_text("".join(f"#clear {hook};\n" for hook in hooks))
    return ["apt-get", "-c", str(state / "apt.conf"), *(f"-o{name}={value}" for name, value in options.items())]


def _use_own_libraries(staging: Path, home: Path) -> None:
    """The engine is built against a newer glibc than most systems have, so it runs on the one that came with it."""
    interpreter = home / loader(staging).relative_to(staging)
    search = f"{libraries(home)}:{libraries(home) / 'pulseaudio'}"
    patchelf("--set-interpreter", interpreter, "--force-rpath", "--set-rpath", search, (staging / PROGRAM).resolve())
    # A library with a search path of its own would stop using the program's, and pull in the system's libraries.
    for pattern in ("libpulse*", "pulseaudio/libpulse*", "libLLVM*"):
        for library in libraries(staging).glob(pattern):
            if not library.is_symlink():
                patchelf("--remove-rpath", library)


def _run(command: list[str]) -> str:
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env={**os.environ, "LC_ALL": "C"},
    )
    if done.returncode:
        raise Unavailable(f"{Path(command[0]).name} failed: {done.stderr.strip()[-400:]}")
    return done.stdout
