"""What `requires`, `conflicts` and `game_version` say of versions, which compare as Python's packages' do."""

import re
from typing import NamedTuple

_BOUND = r"(>=|<=|==|!=|~=|>|<) *[0-9][0-9A-Za-z.*+-]*"
_BOUNDS = rf"{_BOUND}( *[, ] *{_BOUND})*"
REQUIREMENT_PATTERN = rf"^[a-z0-9_]+( *{_BOUNDS})?$"
GAME_VERSION_PATTERN = rf"^([0-9][0-9A-Za-z.+-]*|{_BOUNDS})$"


class Requirement(NamedTuple):
    id: str
    # Such as `>=1.2 <2`, or nothing for any version.
    bounds: str


def requirement(text: str) -> Requirement:
    id = re.split(r"[^a-z0-9_]", text, maxsplit=1)[0]
    return Requirement(id, text.removeprefix(id).strip())


def fits(version: str, bounds: str) -> bool:
    """A bare version stands for that one or a later. Raises ValueError, with words for the author."""
    if not bounds:
        return True
    # Most mods name no version, and do not wait for these imports.
    from packaging.specifiers import InvalidSpecifier, SpecifierSet
    from packaging.version import InvalidVersion, Version

    parts = [f">={bounds}"] if bounds[0].isdigit() else [found[0] for found in re.finditer(_BOUND, bounds)]
    try:
        return SpecifierSet(",".join(parts)).contains(Version(version), prereleases=True)
    except InvalidSpecifier:
        raise ValueError("that is no range of versions") from None
    except InvalidVersion:
        raise ValueError("that version has no numbers to compare") from None
