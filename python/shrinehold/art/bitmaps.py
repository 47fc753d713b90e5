"""PNG, WebP and JPEG pictures. Each is read once into a small bitmap, which then lies inside the finished SVG."""

import base64
import io
import re
import warnings
from typing import TYPE_CHECKING, NamedTuple

from shrinehold.art.document import ArtError
from shrinehold.art.geometry import Box
from shrinehold.art.marks import Pasted

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_FILE_BYTES = 20_000_000
MAX_SIDE = 4096
KEPT_SIDE = 512
"""The longest side that is kept, in pixels. A card's window is about that wide on a 4K screen."""

_FORMATS = {"PNG": rb"\x89PNG", "JPEG": rb"\xff\xd8\xff", "WebP": rb"RIFF....WEBP"}
_OTHERS = {
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF or HEIC": rb"....ftyp",
    "Photoshop": rb"8BPS",
    "compressed": rb"\x1f\x8b|PK\x03\x04",
}
_TEXT = re.compile(r"bitmap (\d{1,4}) (\d{1,4}) (opaque|cutout) ([A-Za-z0-9+/=]+)")
_PIXEL_ART_SIDE, _PIXEL_ART_COLOURS = 128, 64
_UNSEEN = 4  # Of 255. Erasers and shadows leave fainter pixels far from the thing itself.
_AGAIN = "Export it again as PNG, WebP or JPEG."


class Bitmap(NamedTuple):
    width: int
    height: int
    opaque: bool
    """It has a background of its own, as a photograph or a painting does."""
    webp: str
    """In Base64."""

    @property
    def text(self) -> str:
        """For `Look.drawing`."""
        return f"bitmap {self.width} {self.height} {'opaque' if self.opaque else 'cutout'} {self.webp}"

    @classmethod
    def from_text(cls, text: str) -> "Bitmap | None":
        found = _TEXT.fullmatch(text)
        return cls(int(found[1]), int(found[2]), found[3] == "opaque", found[4]) if found else None

    def pasted(self) -> Pasted:
        svg = f'<image width="{self.width}" height="{self.height}" href="data:image/webp;base64,{self.webp}"/>'
        return Pasted(svg, Box(0, 0, self.width, self.height), opaque=self.opaque)


def format_of(data: bytes) -> str | None:
    """By its first bytes, since browsers and chat programs save one format under the ending of another."""
    return next((name for name, start in (_FORMATS | _OTHERS).items() if re.match(start, data, re.DOTALL)), None)


def read_bitmap(data: bytes) -> Bitmap:
    return keep(open_bitmap(data))


def open_bitmap(data: bytes) -> "Image":
    """Upright and in RGBA. Its size is known from its header, so one that is too large is never unpacked."""
    from PIL import Image, ImageOps

    if (format := format_of(data)) is None or format not in _FORMATS:
        raise ArtError(f"the game cannot read {f'a {format}' if format else 'this kind of'} picture", _AGAIN)
    smaller = f"Scale it down. The game keeps {KEPT_SIDE} pixels of its longer side."
    if len(data) > MAX_FILE_BYTES:
        raise ArtError(f"the picture is larger than the limit of {MAX_FILE_BYTES:,} bytes", smaller)
    too_large = f"the picture is larger than the limit of {MAX_SIDE:,} pixels a side"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[format.upper()]) as file:
            if max(file.size) > MAX_SIDE:
                raise ArtError(f"{too_large}: it is {file.width:,} by {file.height:,}", smaller)
            image = ImageOps.exif_transpose(file)
            if image.mode.startswith("I"):  # Pillow would cut 16 bits of grey off at 255.
                image = image.point(lambda grey: grey / 257)
            return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise ArtError(too_large, smaller) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise ArtError(f"this {format} picture is damaged or cut short", _AGAIN) from None


def seen_box(image: "Image") -> tuple[int, int, int, int]:
    box = image.getchannel("A").point(lambda alpha: 255 * (alpha > _UNSEEN)).getbbox()
    if box is None:
        raise ArtError("the picture is wholly transparent", "Draw something, or remove the file.")
    return box


def keep(image: "Image") -> Bitmap:
    """Cropped to what it shows, and no larger than the game needs."""
    from PIL.Image import Resampling

    opaque = not any(image.getchannel("A").histogram()[: 255 - _UNSEEN])
    image = image.crop(seen_box(image))
    crisp = max(image.size) <= _PIXEL_ART_SIDE and image.getcolors(_PIXEL_ART_COLOURS) is not None
    if crisp:  # The engine would blur pixel art as it enlarged it.
        times = KEPT_SIDE // max(image.size)
        image = image.resize((image.width * times, image.height * times), Resampling.NEAREST)
    image.thumbnail((KEPT_SIDE, KEPT_SIDE), Resampling.LANCZOS)
    flat = image.getcolors(256) is not None
    image.save(packed := io.BytesIO(), "WEBP", lossless=flat, quality=50 if flat else 92, method=2)
    return Bitmap(image.width, image.height, opaque, base64.b64encode(packed.getvalue()).decode())
