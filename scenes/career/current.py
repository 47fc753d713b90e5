"""The player's records, as they are on the disk now."""

from msgspec.structs import replace

from scenes.content.shelf import shelf
from scenes.settings.current import settings
from shrinehold.career.history import History, history_store
from shrinehold.career.records import Records
from shrinehold.core import Setup, places
from shrinehold.core.troubles import troubles


def history() -> History:
    return history_store(places.data(), troubles.append).read() or History()


def has_history() -> bool:
    """It reads nothing, so the title need not wait for it."""
    return history_store(places.data(), troubles.append).path.exists()


def records_of(mode: str, played: History | None = None) -> Records:
    """`played` is the history, if it has just been read."""
    return Records(shelf.today, mode, (played or history()).of(mode), settings.all_unlocked)


def anew(setup: Setup, seed: int) -> Setup:
    """Another game like that one, with whatever has been unlocked since."""
    return replace(setup, seed=seed, daily=None, locked=records_of(setup.mode).locked)
