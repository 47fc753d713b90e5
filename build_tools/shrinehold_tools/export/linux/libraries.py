"""The shared libraries that the engine and Python need."""

import re
import shutil
import subprocess
from pathlib import Path

from shrinehold_tools.engine import debian
from shrinehold_tools.engine.find import Engine
from shrinehold_tools.engine.patching import patchelf
from shrinehold_tools.export.linux.stand_ins import can_stand_in, stand_in

# A Python that was built on an older system asks for these parts of glibc, which must all be of one version.
_OLD_GLIBC = ("libpthread.so.0", "libdl.so.2", "librt.so.1", "libutil.so.1")
_GLIBC = {*_OLD_GLIBC, "libc.so.6", "libm.so.6", "libresolv.so.2", "libstdc++.so.6", "libgcc_s.so.1"}
# Godot opens these as it runs. The graphics driver is not among them: that must be the player's own.
_WINDOWING = ["libX11.so.6", "libXext.so.6", "libXrender.so.1", "libXcursor.so.1", "libXinerama.so.1", "libXi.so.6"]
_WINDOWING += ["libXrandr.so.2", "libxkbcommon.so.0", "libfontconfig.so.1"]


def bundle_libraries(engine: Engine, program: Path, python: Path, lean: bool) -> dict[str, Path]:
    """Copies them to `lib/` beside the program, and says where each came from.

    With Debian's engine, that includes glibc and its loader. A `lean` export gets stand-ins for some.
    """
    modules = [path for path in python.rglob("*") if re.search(r"\.so(\.|$)", path.name) and _is_elf(path)]
    for module in modules:
        _make_portable(module)
    (target := program.with_name("lib")).mkdir()
    lister: list[str | Path] = ["ldd"]
    found, replaced = {}, {}
    if engine.prefix:
        folder = debian.libraries(engine.prefix)
        lister = [debian.loader(engine.prefix), "--library-path", f".:{folder}:{folder / 'pulseaudio'}", "--list"]
        found = {name: folder / name for name in (*_OLD_GLIBC, *_WINDOWING)}
        # Godot finds its pack by the name of the running program, which is the loader when that starts it.
        shutil.copy(debian.loader(engine.prefix), program.with_suffix(""))
        if lean and can_stand_in():
            wanted = _needed_by(program, lister, target)
            replaced = {name: path for name, path in wanted.items() if stand_in(path, target / name)}
    for binary in [program, *modules, *found.values()]:
        found |= _needed_by(binary, lister, target)
    bundled = {
        name: path
        for name, path in found.items()
        if not path.resolve().is_relative_to(program.parent.resolve())
        if not name.startswith(("libpython", "ld-linux")) and (engine.prefix or name not in _GLIBC)
    }
    for name, path in bundled.items():
        _drop_search_path(Path(shutil.copy(path, target / name)))
    return bundled | replaced


def _needed_by(binary: Path, lister: list[str | Path], stand_ins: Path) -> dict[str, Path]:
    """What only a replaced library needs is not listed."""
    listed = subprocess.run([*lister, binary], cwd=stand_ins, capture_output=True, text=True, errors="surrogateescape")
    return {name: Path(path) for name, path in re.findall(r"^\s*([^\s/]+) => (/.*) \(0x", listed.stdout, re.MULTILINE)}


def _is_elf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _make_portable(module: Path) -> None:
    module.chmod(0o755)
    # Stripping corrupts the libraries of wheels that have been through patchelf, so those in packages are left alone.
    if re.fullmatch(r"python[\d.]*|lib-dynload", module.parent.name) and shutil.which("strip"):
        subprocess.run(["strip", "--strip-unneeded", module], check=True)
    _drop_search_path(module)


def _drop_search_path(library: Path) -> None:
    """An absolute one names the machine that built the library."""
    folders = patchelf("--print-rpath", library).strip().split(":")
    relative = [folder for folder in folders if folder.startswith("$ORIGIN")]
    if any(folders) and relative != folders:
        patchelf(*(["--set-rpath", ":".join(relative)] if relative else ["--remove-rpath"]), library)
