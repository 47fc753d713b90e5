"""The C compiles and links for the systems that CI cannot run. These need neither Wine nor the test engine."""

import asyncio
import struct
import sys

import pefile
import pytest
import rattler
from rattler.package_streaming import download_and_extract

from shrinehold.core import places, system
from shrinehold_tools.export.windows import compiling
from shrinehold_tools.export.windows.libraries import imports_of
from shrinehold_tools.export.windows.python import LIBRARY, windows_python
from shrinehold_tools.fetching import fill
from tests.engine import run
from tests.programs import require


@pytest.fixture(autouse=True)
def cross_compiler():
    require(compiling.COMPILER, compiling.DEBIAN_PACKAGE)


def exports_of(library):
    with pefile.PE(library) as parsed:
        return {symbol.name.decode() for symbol in parsed.DIRECTORY_ENTRY_EXPORT.symbols}


def beyond_windows(binary):
    of_windows = ("msvcrt.", "kernel32.", "user32.", "shlwapi.", "winmm.")
    return [name for name in imports_of(binary) if not name.startswith(of_windows)]


def test_the_runtime_links_for_windows_against_python_alone(tmp_path):
    compiling.compile_runtime(windows_python(), runtime := tmp_path / "_native.pyd")
    assert {"runtime_start", "runtime_stop"} <= exports_of(runtime) and beyond_windows(runtime) == [f"{LIBRARY}.dll"]


def test_the_library_that_godot_loads_needs_only_windows(tmp_path):
    compiling.compile_boot(boot := tmp_path / "boot.dll")
    assert exports_of(boot) == {"python_library_init"} and beyond_windows(boot) == []


def test_the_launcher_needs_only_windows_and_opens_no_console(tmp_path):
    compiling.compile_launcher(launcher := tmp_path / "game.exe", takes_flags=True, longest_path=100)
    with pefile.PE(launcher) as parsed:
        assert pefile.SUBSYSTEM_TYPE[parsed.OPTIONAL_HEADER.Subsystem] == "IMAGE_SUBSYSTEM_WINDOWS_GUI"
    assert beyond_windows(launcher) == []


@pytest.mark.slow
def test_the_runtime_links_for_macos(tmp_path):
    def install_zig(folder):
        assert run([sys.executable, "-m", "pip", "install", "--target", folder, "ziglang"], timeout=1800).status == 0

    async def fetch_python(folder):
        records = await rattler.solve(["conda-forge"], [f"python {system.PYTHON}.*"], platforms=["osx-arm64", "noarch"])
        (python,) = (each for each in records if each.name.normalized == "python")
        await download_and_extract(rattler.Client(), python.url, folder, python.sha256)

    zig = fill(places.cache() / "macos/zig", "zig", install_zig) / "ziglang/zig"
    python = fill(
        places.cache() / "macos" / LIBRARY, "Python for macOS", lambda folder: asyncio.run(fetch_python(folder))
    )
    flags = ["-target", "aarch64-macos", "-std=gnu11", "-shared", "-fvisibility=hidden", "-undefined", "dynamic_lookup"]
    flags.append(f"-I{python}/include/python{system.PYTHON}")
    for entry, sources in (
        ("_python_library_init", [compiling.BOOT_SOURCE]),
        ("_runtime_start", compiling.RUNTIME_SOURCES),
    ):
        run([zig, "cc", *flags, *sources, "-o", tmp_path / "made.dylib"], timeout=1800).clean()
        data = (tmp_path / "made.dylib").read_bytes()
        assert struct.unpack_from("<II", data) == (0xFEEDFACF, 0x0100000C)  # Mach-O, for arm64.
        assert entry.encode() in data
