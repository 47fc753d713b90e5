"""Compiles the engine for Windows that the tests under Wine use: `.venv/bin/python -m tests.windows.engine`.

It is made from Debian's sources, so that no other download is needed. It is for tests only: it has no 3D, gamepads or
text shaping, most of it is not optimised, and its libraries lack Debian's security patches.
"""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import click
import pytest

from shrinehold.core import places, system
from shrinehold_tools.engine.debian import private_apt
from shrinehold_tools.fetching import fill
from tests.engine import engine
from tests.programs import require

COMMAND = ".venv/bin/python -m tests.windows.engine"
BUILT = "bin/godot.windows.template_release.x86_64.exe"
MODULES = ["gdscript", "freetype", "svg", "webp", "jpg", "ogg", "vorbis", "text_server_fb", "godot_physics_2d"]
MODULES += ["interactive_music"]
OPTIONS = [
    *("platform=windows", "arch=x86_64", "target=template_release", "use_mingw=yes", "optimize=none", "lto=none"),
    *("debug_symbols=no", "scu_build=yes", "scu_limit=32", "progress=no", "warnings=no", "disable_path_overrides=no"),
    *("vulkan=no", "d3d12=no", "accesskit=no", "sdl=no", "disable_3d=yes", "disable_xr=yes", "disable_physics_3d=yes"),
    *("disable_navigation_2d=yes", "disable_navigation_3d=yes", "modules_enabled_by_default=no"),
    *(f"module_{name}_enabled=yes" for name in MODULES),
    *("c_compiler_launcher=wrappers/optimise", "cpp_compiler_launcher=wrappers/optimise"),
    "linkflags=-Bwrappers/ -fno-use-linker-plugin",
]
# What scripts spend their time in is optimised, so that GDScript can be compared with Python.
OPTIMISED = ["core", "modules/gdscript", "scene/main", "scene/2d", "thirdparty"]
WRAPPERS = {
    "optimise": 'case "$*" in\n{}) exec "$@" -O2 ;;\n*) exec "$@" ;;\nesac'.format(
        "|".join(f'*"-o bin/obj/{folder}/"*' for folder in OPTIMISED)
    ),
    # GNU's archiver and linker take minutes where LLVM's take seconds. Debian's compiler ignores -fuse-ld.
    "x86_64-w64-mingw32-gcc-ar": 'exec llvm-ar-16 "$@"',
    "x86_64-w64-mingw32-gcc-ranlib": "true",
    "collect2": 'exec ld.lld-16 "$@"',
}
# Debian strips these libraries from Godot's source. For each folder: the suite, the package, and which of its folders.
LIBRARIES = {
    "zlib": ("trixie", "zlib", ["."]),
    "zstd": ("trixie", "libzstd", ["lib"]),
    "libpng": ("trixie", "libpng1.6", ["."]),
    "freetype": ("trixie", "freetype", ["."]),
    "libwebp": ("trixie", "libwebp", ["."]),
    "brotli": ("trixie", "brotli", ["c"]),
    "mbedtls": ("trixie", "mbedtls", ["."]),
    "libogg": ("trixie", "libogg", ["src", "include"]),
    "libvorbis": ("trixie", "libvorbis", ["lib", "include"]),
    "libjpeg-turbo": ("testing", "libjpeg-turbo", ["."]),
}
CIPHERS = ["PLATFORM_C", "AES_C", "BASE64_C", "CIPHER_MODE_CBC", "CIPHER_MODE_CFB", "CTR_DRBG_C", "ENTROPY_C", "MD_C"]
CIPHERS += ["MD5_C", "SHA1_C", "SHA256_C", "NO_DEFAULT_ENTROPY_SOURCES", "NO_PLATFORM_ENTROPY"]
# What CMake would put into libjpeg-turbo's headers.
JPEG_SETTINGS = {"JPEG_LIB_VERSION": "62", "LIBJPEG_TURBO_VERSION_NUMBER": "3001003", "SIZE_T": "8"}
JPEG_SETTINGS |= {"INLINE": "inline", "THREAD_LOCAL": "__thread"}
# Godot patches these parts out of its own copy, so its list of sources lacks them.
REST_OF_JPEG = """
lossless = ("jcdiffct", "jclossls", "jddiffct", "jdlossls", "rdppm", "wrppm")
deep = ("jcapistd", "jccolor", "jcmainct", "jcprepct", "jcsample", "jdapistd", "jdcolor", "jdmainct", "jdpostct")
rest = ["jclhuff.c", "jdlhuff.c", *(f"wrapper/{name}-{bits}.c" for name in lossless for bits in (8, 12, 16))]
rest += [*(f"wrapper/{name}-16.c" for name in (*deep, "jdsample", "jutils")), "rdbmp.c", "wrbmp.c"]
env_thirdparty.Append(CPPDEFINES=["BMP_SUPPORTED", "PPM_SUPPORTED"])
env_thirdparty.add_source_files(env.modules_sources, source_paths(rest))
"""


def home():
    return places.cache() / "windows/test-engine" / version()


def version():
    return re.match(r"[\d.]+\d", engine().version).group()


def template():
    """For a test, which should not start half an hour's work unasked."""
    if not home().exists():
        pytest.fail(f"This test needs an engine for Windows. Compile it, once, with: {COMMAND}", pytrace=False)
    return home() / "godot.exe"


def fetch_sources(folder):
    with tempfile.TemporaryDirectory() as scratch:
        apts = {suite: private_apt(Path(scratch, suite), "deb-src", suite) for suite in ("trixie", "testing")}
        for apt in apts.values():
            subprocess.run([*apt, "update", "-qq"], check=True)

        def unpacked(suite, package):
            (place := Path(scratch, package)).mkdir()
            subprocess.run([*apts[suite], "source", "-qq", "--tar-only", package], cwd=place, check=True)
            (original,) = (each for each in place.glob("*.orig.tar.*") if each.suffix != ".asc")
            if package == "godot" and not original.name.startswith(f"godot_{version()}+"):
                raise click.ClickException(f"Debian has {original.name}, and the editor here is Godot {version()}.")
            with tarfile.open(original) as archive:
                archive.extractall(place / "unpacked", filter="tar")
            return next((place / "unpacked").iterdir())

        shutil.copytree(unpacked("testing", "godot"), folder, dirs_exist_ok=True)
        for name, (suite, package, parts) in LIBRARIES.items():
            source = unpacked(suite, package)
            for part in parts:
                shutil.copytree(source / part, folder / "thirdparty" / name, dirs_exist_ok=True)
    configure(folder)


def configure(folder):
    """Stands in for the files that Godot adds to its copies of the libraries."""
    parts = folder / "thirdparty"
    shutil.copy(parts / "libpng/scripts/pnglibconf.h.prebuilt", parts / "libpng/pnglibconf.h")
    ciphers = "".join(f"#define MBEDTLS_{name}\n" for name in CIPHERS)
    (parts / "mbedtls/include/godot_core_mbedtls_config.h").write_text(f"#include <limits.h>\n{ciphers}")
    platform = '#include "platform.c"\n#include "platform_util.c"\n'
    (parts / "mbedtls/library/godot_core_mbedtls_platform.c").write_text(platform)
    for header in parts.glob("libjpeg-turbo/src/*.h.in"):
        text = re.sub(r"#cmakedefine (?=[CD]_ARITH)", "#define ", header.read_text())
        text = re.sub(r"@([A-Z_]+)@", lambda found: JPEG_SETTINGS.get(found[1], ""), text)
        header.with_suffix("").write_text(re.sub(r"#cmakedefine.*\n", "", text))
    with (folder / "modules/jpg/SCsub").open("a") as script:
        script.write(REST_OF_JPEG)
    # Godot names files that only newer releases of these libraries have, and nothing in the older ones needs them.
    webp = re.findall(r'"((?:src|sharpyuv)/[^"]+\.c)"', (folder / "modules/webp/SCsub").read_text())
    (parts / "certs").mkdir()
    for name in ["certs/ca-bundle.crt", "brotli/dec/prefix.c", "brotli/dec/static_init.c"]:
        (parts / name).touch()
    for name in webp:
        (parts / "libwebp" / name).touch()
    (folder / "wrappers").mkdir()
    for name, script in WRAPPERS.items():
        (folder / "wrappers" / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / "wrappers" / name).chmod(0o755)


@click.command()
@click.option("--build", type=click.Path(file_okay=False, path_type=Path), help="Compile in this folder, and keep it.")
def main(build):
    """Takes about half an hour of CPU time. If it is interrupted, it goes on where it was."""
    folder = build.resolve() if build else home().with_name("build") / version()

    def compile_into(staging):
        require("x86_64-w64-mingw32-g++-posix", "g++-mingw-w64-x86-64-posix")
        require("ld.lld-16", "lld-16")
        require("llvm-ar-16", "llvm-16")
        fill(folder, "Godot's source", fetch_sources)
        command = [require("scons", "scons"), f"-j{system.cores()}", *OPTIONS]
        wrapped = {**os.environ, "PATH": f"{folder / 'wrappers'}:{os.environ['PATH']}"}
        subprocess.run(command, cwd=folder, env=wrapped, check=True)
        shutil.copy(folder / BUILT, staging / "godot.exe")
        if not build:
            shutil.rmtree(folder.parent)

    click.echo(fill(home(), "Godot for Windows", compile_into) / "godot.exe")


if __name__ == "__main__":
    main()
