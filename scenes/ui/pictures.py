"""Pictures for the interface. They are drawn anew for the window's size, so they stay sharp at any."""

from functools import lru_cache
from typing import TYPE_CHECKING

from godot import DPITexture, ResourceLoader, Texture2D, load

if TYPE_CHECKING:
    from shrinehold.art import Picture  # The title does not wait for the studio to load.

ICONS = "res://generated/art/icons"


@lru_cache(maxsize=1024)
def icon(name: str, size: float | None = None) -> Texture2D:
    """A mod's bonus or difficulty has no icon, and gets a star. Give the `size` of one that is shown large."""
    path = f"{ICONS}/{name}.tres"
    texture: DPITexture = load(path if ResourceLoader.exists(path) else f"{ICONS}/star.tres")
    return DPITexture.create_from_string(texture.get_source(), size / texture.get_height()) if size else texture


def source_of(name: str) -> str:
    """An icon's SVG."""
    texture: DPITexture = load(f"{ICONS}/{name}.tres")
    return texture.get_source()


@lru_cache(maxsize=128)
def texture_of(picture: "Picture", height: float) -> Texture2D:
    """Drawn at the height at which it is shown, as a texture that is shrunk looks ragged."""
    return DPITexture.create_from_string(picture.svg, height / max(picture.height, picture.width * 0.85))
