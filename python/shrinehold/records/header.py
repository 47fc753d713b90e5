"""What a save and a replay both say of themselves, so that a list can show them without unpacking anything."""

import re
from typing import Any

from shrinehold import __version__
from shrinehold.core.basis import Basis
from shrinehold.core.formats import TooNew
from shrinehold.core.language import tr
from shrinehold.core.stored import StoredValue
from shrinehold.records.migrations import is_too_new


class Header(StoredValue, frozen=True, kw_only=True, omit_defaults=True):
    mode: str
    seed: int
    basis: Basis


def refuse_later_release(data: dict[str, Any]) -> None:
    """A release may add keys and keep the format's version. They must not be taken for damage, or be dropped."""
    match data:
        case {"basis": {"game": str(release)}} if _numbers(release) > _numbers(__version__):
            raise TooNew(
                tr("it is from a newer version of the game ({new}, not {old})", new=release[:20], old=__version__)
            )
        case {"game": {"versions": dict(versions)}} | {"recording": {"segments": [*_, {"versions": dict(versions)}]}}:
            if is_too_new({mode: each for mode, each in versions.items() if isinstance(each, int)}):
                raise TooNew(tr("it is from a newer version of the game"))


def _numbers(release: str) -> list[int]:
    found = re.match(r"(\d{1,9})\.(\d{1,9})\.(\d{1,9})", release)
    return [int(each) for each in found.groups()] if found else []
