"""What `./run test` does: lint, types, layers, then the tests. Other arguments go to pytest alone."""

import subprocess
import sys
from pathlib import Path

BIN = Path(sys.executable).parent
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def main(arguments):
    whole = set(arguments) <= {"--slow"}
    commands = [*CHECKS, ["pytest", "-n", "auto", *arguments]] if whole else [["pytest", *arguments]]
    failed = []
    for program, *rest in commands:
        print("$", program, *rest, flush=True)
        if subprocess.run([BIN / program, *rest]).returncode:
            failed.append(program)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
