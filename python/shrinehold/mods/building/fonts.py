"""The game's fonts, which come from their own packages."""

from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import font_source_sans_pro

FREDOKA = Path(font_fredoka_one.__file__).parent / "files"
SOURCE_SANS = Path(font_source_sans_pro.__file__).parent / "files"


class Font(NamedTuple):
    file: Path
    fallback: str | None = None


FONTS = {
    # Fredoka One has few letters beyond English.
    "display": Font(FREDOKA / "FredokaOne-Regular.ttf", fallback="bold"),
    "regular": Font(SOURCE_SANS / "SourceSansPro-Regular.ttf"),
    "bold": Font(SOURCE_SANS / "SourceSansPro-Bold.ttf"),
    "italic": Font(SOURCE_SANS / "SourceSansPro-It.ttf"),
}
LICENCES = {"licence-display.txt": FREDOKA / "OFL.txt", "licence-others.txt": SOURCE_SANS / "LICENSE.txt"}
