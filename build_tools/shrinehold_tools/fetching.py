"""Fills a folder of the cache, once and as a whole."""

import shutil
from collections.abc import Callable
from pathlib import Path

import click
from filelock import FileLock, Timeout


def fill(home: Path, what: str, fetch: Callable[[Path], None], usable: Callable[[Path], bool] = Path.exists) -> Path:
    """`fetch` fills a folder beside `home`, which is then renamed. So the cache holds all of a download or none."""
    if usable(home):
        return home
    home.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(home.parent / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        click.echo(f"Waiting for another process that is filling {home.parent}", err=True)
        lock.acquire()
    staging = home.with_name(f"{home.name}.partial")
    try:
        if not usable(home):
            click.echo(f"Setting up: {what}, in {home}", err=True)
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            fetch(staging)
            shutil.rmtree(home, ignore_errors=True)
            staging.rename(home)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        lock.release()
    return home
