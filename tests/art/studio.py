"""What the tests of pictures share."""

import re
from xml.etree import ElementTree

from shrinehold.art import Look, Studio
from shrinehold.core import places

STUDIO = Studio(places.content() / "art")


def source(name):
    return STUDIO.read((places.content() / "art" / f"{name}.svg").read_bytes())


def part(body, style="figure"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" data-part="{style}">\n{body}\n</svg>'


def ordinary(body, attributes='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>\n{body}\n</svg>'


def drawn(text, **look):
    return STUDIO.figure(Look(drawing=STUDIO.read(text.encode()), **look))


def elements(picture):
    """Each element's tag and attributes."""
    return [(each.tag.partition("}")[2], each.attrib) for each in ElementTree.fromstring(picture.svg).iter()]


def fills(picture):
    return re.findall(r'fill="(#\w{6})"', picture.svg)
