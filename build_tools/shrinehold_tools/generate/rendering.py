"""The templates of the gallery and of a new mod."""

from pathlib import Path

from shrinehold.mods.building import rendering

TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, /, **values: object) -> bytes:
    return rendering.render(template, TEMPLATES, **values)
