"""Sounds and music: recorded, or described for the synthesiser in `shrinehold.audio`."""

from typing import Any

from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.music import Piece
from shrinehold.content.sound.sounds import Sound

KINDS: dict[str, Any] = {"instruments": Instrument, "sounds": Sound, "music": Piece}


def recording_file(name: str) -> str:
    """Its place in a build. Godot would import a file that ended in `.ogg`, and leave it out of an export."""
    return f"recordings/{name}.bin"
