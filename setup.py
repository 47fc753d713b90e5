"""The parts of the build that pyproject.toml cannot state: the native code, and the game's files inside the wheel."""

import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

NATIVE = Path("python/godot/native")
GAME = ["project.godot", "scenes", "content", "schemas"]
FLAGS = ["-std=gnu11", "-O3", "-fvisibility=hidden", "-fno-plt", "-fno-stack-protector", "-flto"]


class BuildWithGame(build_py):
    def run(self) -> None:
        # Otherwise a file that has been deleted from the checkout would stay in every later wheel.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        if self.editable_mode:
            return
        game = Path(self.build_lib, "shrinehold", "packaged")
        game.mkdir()
        for name in GAME:
            if Path(name).is_dir():
                shutil.copytree(name, game / name, ignore=shutil.ignore_patterns("__pycache__", "*.uid"))
            else:
                shutil.copy(name, game)


def native(name: str, sources: list[Path], libraries: list[str]) -> Extension:
    """Optional, since checking, building and simulating work without a compiler."""
    return Extension(
        name,
        sorted(map(str, sources)),
        depends=[str(header) for header in NATIVE.glob("*.h")],
        libraries=libraries,
        extra_compile_args=FLAGS,
        extra_link_args=[*FLAGS, "-Wl,--strip-debug"],
        optional=True,
    )


boot = NATIVE / "boot.c"
extensions = [
    native("godot._boot", [boot], ["dl"]),
    native("godot._native", [source for source in NATIVE.glob("*.c") if source != boot], []),
]
setup(
    package_dir={
        "godot": "python/godot",
        "shrinehold": "python/shrinehold",
        "shrinehold_tools": "build_tools/shrinehold_tools",
    },
    ext_modules=extensions if sys.platform == "linux" else [],
    cmdclass={"build_py": BuildWithGame},
)
