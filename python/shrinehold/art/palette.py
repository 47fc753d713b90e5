"""The named colours, and the tones that are mixed from them."""

import difflib
import re
from collections.abc import Mapping
from functools import lru_cache

PALETTE = {
    # The interface
    "ink": "#221a30",
    "panel": "#39335c",
    "well": "#1b1830",
    "paper": "#f8ecd0",
    "muted": "#b9b2d6",
    "brass": "#c9974d",
    "gold": "#ffc845",
    "white": "#ffffff",
    # Meanings
    "friend": "#3f8cf0",
    "foe": "#e8503f",
    "shrine": "#5ff0dc",
    "curse": "#9a55d8",
    "hex": "#ff7ae6",
    "fire": "#ff8a2a",
    "spark": "#ffe66b",
    "ice": "#aeeaff",
    "energy": "#5fd8ff",
    # The world
    "sky": "#6fbfe8",
    "horizon": "#fbeec4",
    "grass": "#7fb356",
    "leaf": "#4b9650",
    "pine": "#2f7560",
    "blight": "#5d4570",
    "road": "#e6c68a",
    "earth": "#9a6a3c",
    "water": "#45aed0",
    "wood": "#a86c3c",
    "plank": "#d9a05b",
    "stone": "#b9b5bd",
    "wall": "#d8cfc4",
    "gloom": "#6a6088",
    "roof": "#d0603f",
    "straw": "#f0c860",
    "copper": "#e08a4e",
    "hole": "#3a2630",
    # Figures
    "skin": "#f7c59b",
    "goblin": "#a3d14b",
    "orc": "#6fae6a",
    "bone": "#eee8da",
    "flesh": "#f59aa5",
    "cloth": "#3f8cf0",
    "side": "#3f8cf0",
    "hair": "#7a4426",
    "boot": "#5e4034",
    "leather": "#a55f32",
    "plate": "#c3d3e2",
    "heavy": "#5a5a78",
    "steel": "#8fa3bd",
    "blessed": "#ffeea6",
    "wax": "#e6d3f0",
}
INK = PALETTE["ink"]

SHADOW = "#2a1f55"
SUNLIGHT = "#fff8dc"
TONES = {"shade": (SHADOW, 0.3), "dark": (SHADOW, 0.62), "soft": (SUNLIGHT, 0.18), "light": (SUNLIGHT, 0.45)}

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


@lru_cache(maxsize=4096)
def mix(base: str, other: str, share: float) -> str:
    """`base` with `share` of `other` stirred in. Both are `#rrggbb`."""
    channels = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def tone(base: str, name: str) -> str:
    return mix(base, *TONES[name])


def colour(text: str, palette: Mapping[str, str] = PALETTE) -> str:
    """Reads `wood`, `#a86c3c` or `wood.shade` as `#rrggbb`."""
    name, *tones = text.strip().split(".")
    if name in palette:
        result = palette[name]
    elif _HEX.fullmatch(name):
        result = name.lower() if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:].lower())
    else:
        near = difflib.get_close_matches(name, palette, n=1)
        raise ValueError(f"`{name}` is not a colour" + (f"; did you mean `{near[0]}`?" if near else ""))
    for each in tones:
        if each not in TONES:
            raise ValueError(f"`{each}` is not a tone; the tones are {', '.join(TONES)}")
        result = tone(result, each)
    return result
