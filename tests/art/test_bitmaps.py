import base64
import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from shrinehold.art import ArtError
from shrinehold.art.bitmaps import KEPT_SIDE, MAX_FILE_BYTES, Bitmap
from tests.art.studio import STUDIO, ordinary
from tests.media import GREEN, disc, painting, saved

BLUR = '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>'
RED = '<rect width="100" height="100" fill="red"/>'
EMBEDDED = "data:image/png;base64," + base64.b64encode(saved(painting(), "PNG")).decode()


def read(data):
    bitmap = Bitmap.from_text(STUDIO.read(data if isinstance(data, bytes) else data.encode()))
    return bitmap, np.array(Image.open(io.BytesIO(base64.b64decode(bitmap.webp))).convert("RGBA"), int)


def turned():
    """As a phone saves a photograph."""
    (exif := Image.Exif())[0x0112] = 6
    return saved(painting().rotate(90, expand=True), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "data",
    [
        saved(painting(), "PNG"),
        saved(painting().convert("RGBA"), "PNG"),
        saved(painting().quantize(), "PNG"),
        saved(painting(), "PNG", save_all=True, append_images=[painting("red")]),
        saved(painting(), "WEBP"),
        saved(painting(), "JPEG", progressive=True),
        saved(painting().convert("CMYK"), "JPEG"),
        turned(),
    ],
    ids=["rgb", "rgba", "palette", "animated", "webp", "progressive", "cmyk", "turned"],
)
def test_a_bitmap_reads_the_same_however_it_was_saved(data):
    bitmap, pixels = read(data)
    assert bitmap[:3] == (400, 300, True)
    assert abs(pixels[[50, 250], 200] - [(*GREEN, 255), (0, 0, 255, 255)]).max() < 8


def test_sixteen_bits_of_grey_stay_grey():
    _, pixels = read(saved(Image.fromarray(np.full((200, 200), 0x8080, np.uint16)), "PNG"))
    assert pixels[9, 9].tolist() == [128, 128, 128, 255]


def test_a_cutout_is_cropped_to_what_it_shows_and_a_large_one_is_reduced():
    assert read(saved(disc(), "PNG"))[0][:3] == (300, 300, False)
    assert read(saved(disc(side=900), "WEBP"))[0][:3] == (KEPT_SIDE, KEPT_SIDE, False)


def test_pixel_art_stays_crisp():
    _, pixels = read(saved(painting(size=(16, 12)), "PNG"))
    assert pixels.shape == (384, 512, 4) and len(np.unique(pixels.reshape(-1, 4), axis=0)) == 2


def claiming(side):
    """Only the header says so."""
    png, header = saved(painting(), "PNG"), b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (claiming(5000), "4,096 pixels a side: it is 5,000 by 5,000"),
        (claiming(100_000), "4,096 pixels a side"),
        (saved(painting(), "PNG") + bytes(MAX_FILE_BYTES), "20,000,000 bytes"),
        *((saved(painting(), each)[:-200], f"this {each} picture is damaged") for each in ("PNG", "JPEG", "WebP")),
        (saved(painting(), "GIF"), "cannot read a GIF picture"),
        (saved(Image.new("RGBA", (9, 9)), "PNG"), "wholly transparent"),
        (b"bitmap 1 1 opaque AAAA", "not well-formed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bitmap_that_cannot_be_used_is_refused(data, said):
    with pytest.raises(ArtError, match=said):
        STUDIO.read(data)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_a_mangled_bitmap_is_either_refused_or_read(format):
    dice, refused = random.Random(0), 0
    for _ in range(60):
        data = bytearray(saved(painting(size=(140, 20)), format))
        data[dice.randrange(min(200, len(data)))] = dice.randrange(256)
        try:
            assert read(bytes(data))[0].width
        except ArtError:
            refused += 1
    assert refused


@pytest.mark.parametrize(
    "blurred", ['filter="url(#f)"', 'style="filter:url(#f)"', 'class="soft"', 'style="filter:blur(3px)"']
)
def test_a_filter_is_drawn(blurred):
    body = f'<style>svg .soft {{ filter: url("#f") }}</style>{BLUR}{RED}<rect {blurred} width="50" height="100"/>'
    row = read(ordinary(body))[1][256, :, 0]
    assert row[128] < 8 and 60 < row[256] < 200 and row[400] > 245


@pytest.mark.parametrize(
    ("body", "left", "right"),
    [
        (
            f'{RED}<mask id="m"><rect width="50" height="99" fill="#fff"/></mask>'
            '<rect width="99" height="99" fill="blue" mask="url(#m)"/>',
            (0, 0, 255),
            (255, 0, 0),
        ),
        (
            f'{RED}<pattern id="p" width="1" height="1"><rect width="50" height="99" fill="blue"/></pattern>'
            '<rect width="100" height="100" fill="url(#p)"/>',
            (0, 0, 255),
            (255, 0, 0),
        ),
        (f'{RED}<image xlink:href="{EMBEDDED}" y="35" width="50" height="40"/>', GREEN, (255, 0, 0)),
    ],
    ids=["mask", "pattern", "bitmap"],
)
def test_masks_patterns_and_embedded_bitmaps_are_drawn(body, left, right):
    assert abs(read(ordinary(body))[1][256, [100, 400], :3] - [left, right]).max() < 8


@pytest.mark.parametrize("page", ['viewBox="-900 -900 2000 2000"', 'width="5cm" height="5cm"', ""])
def test_a_small_blurred_drawing_is_drawn_from_close_by_whatever_its_page(page):
    bitmap, _ = read(ordinary(f'{BLUR}<circle cx="50" cy="50" r="30" filter="url(#f)"/>', page))
    assert bitmap.width > 300 and abs(bitmap.width - bitmap.height) < 4


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<filter id="f"><feImage href="notes.png"/></filter>', "refers to another file"),
        ('<image href="data:image/svg+xml;base64,PHN2Zy8+"/>', "cannot read this kind of picture"),
        (f'<image href="data:image/png;base64,{base64.b64encode(claiming(9000)).decode()}"/>', "4,096 pixels"),
        ('<filter id="f"><feTurbulence numOctaves="999999"/></filter>', "limit of 400 steps"),
        ('<filter id="f"><feMorphology radius="90"/></filter>', "limit of 400 steps"),
        (BLUR + '<circle r="9" filter="url(#f)"/>' * 401, "limit of 400 steps"),
        ('<g id="a"><use href="#a"/></g>', "deeper than the limit"),
        ("<text>Hi</text>", "holds <text>"),
    ],
    ids=lambda value: value[:20],
)
def test_an_effect_that_reads_files_or_takes_too_long_is_refused_at_its_line(body, said):
    with pytest.raises(ArtError, match=said) as caught:
        STUDIO.read(ordinary(body + '<circle r="9" filter="url(#f)"/>').encode())
    assert caught.value.line == 2
