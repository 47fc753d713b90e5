"""Pictures: short SVG parts go in, and finished SVG that Godot can draw comes out. See docs/author/art.md."""

from shrinehold.art.document import MAX_BYTES, ArtError
from shrinehold.art.look import Layer, Look, armour_style
from shrinehold.art.picture import CELL, Light, Picture
from shrinehold.art.studio import Studio

__all__ = ["CELL", "MAX_BYTES", "ArtError", "Layer", "Light", "Look", "Picture", "Studio", "armour_style"]
