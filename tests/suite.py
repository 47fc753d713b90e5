"""What `./run test` does: lint, types, layers, then the tests. Other arguments go to pytest alone."""

import subprocess
import sys
from pathlib import Path

import click

from shrinehold.core import system
from tests.engine import game_project

BIN = Path(sys.executable).parent
WORKERS = system.cores() + 1  # A test in a window spends part of its time waiting for it.
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def main(arguments):
    game_project()  # Once, before the tests run side by side. mypy needs its stubs too.
    whole = set(arguments) <= {"--slow"}
    commands = (
        [*CHECKS, ["pytest", "-n", str(WORKERS), "--dist", "loadgroup", *arguments]]
        if whole
        else [["pytest", *arguments]]
    )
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
