"""What `./run test` does: lint, types, layers, then the tests. Other arguments go to pytest alone."""

import compileall
import re
import subprocess
import sys
from pathlib import Path

import click

from shrinehold.core import system
from tests.engine import game_project
from tests.groups import GROUPS

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
WORKERS = system.cores() + 1  # A test in a window spends part of its time waiting for it.
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def main(arguments):
    # Hundreds of processes are started. Under PYTHONDONTWRITEBYTECODE, each would compile all that it imports.
    for folder in ("python", "build_tools", "tests"):
        compileall.compile_dir(ROOT / folder, quiet=2, rx=re.compile(r"tests.(samples|godot.project)"))
    game_project()  # Once, before the tests run side by side. mypy needs its stubs too.
    side_by_side = ["pytest", "-n", str(WORKERS), "--dist", "loadgroup"]
    match arguments:
        case [] | ["--slow"]:
            commands = [*CHECKS, [*side_by_side, *arguments]]
        case ["--slow", group] if group in GROUPS:
            commands = [[*side_by_side, "--group", group]]
        case _:
            commands = [["pytest", *arguments]]
    failed = []
    for program, *rest in commands:
        print("$", program, *rest, flush=True)
        if subprocess.run([BIN / program, *rest]).returncode:
            failed.append(program)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except click.ClickException as missing:
        sys.exit(f"Error: {missing.message}")
