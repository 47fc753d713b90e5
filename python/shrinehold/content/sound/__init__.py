"""Sounds and music, described for the synthesiser in `shrinehold.audio`."""

from typing import Any

from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.music import Piece
from shrinehold.content.sound.sounds import Sound

KINDS: dict[str, Any] = {"instruments": Instrument, "sounds": Sound, "music": Piece}
