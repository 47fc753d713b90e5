"""What pictures cost, in CPU time, beside the standard library's parsing of the same finished SVG."""

import math
import time
from collections.abc import Callable
from typing import get_args
from xml.etree import ElementTree

from shrinehold.art import Layer, Look, Picture, Studio
from shrinehold.art.land import Land, ground, road
from shrinehold.art.look import Facing
from shrinehold.core import places

FOLDER = places.content() / "art"
TYPES = ("defender", "trap", "spell", "temple", "town", "gatherer")
ELEMENTS = (None, "fire", "water", "electric")


def measure(title: str, draw: Callable[[], list[Picture]]) -> None:
    start = time.process_time()
    pictures = draw()
    drawn = time.process_time()
    for picture in pictures:
        ElementTree.fromstring(picture.svg)
    parsed = time.process_time()
    each, ratio = (drawn - start) * 1000 / len(pictures), (drawn - start) / (parsed - drawn)
    print(f"{title:34} {len(pictures):6} pictures {each:8.2f} ms each {ratio:6.1f} times parsing")


def main() -> None:
    studio = Studio(FOLDER)
    enemies = [path.read_text() for path in sorted(FOLDER.glob("enemies/*.svg"))]
    cards = [path.read_text() for path in sorted(FOLDER.glob("siege_cards/*.svg"))]
    heroes = [
        Look(drawing=path.read_text(), side=side, facing=facing)
        for path in sorted(FOLDER.glob("heroes/*.svg"))
        for side in ("friend", "foe")
        for facing in get_args(Facing)
    ]
    states = [(Layer(("metal",), left), Layer(("normal",), 3)) for left in range(4)]
    made_up = [Look(id=f"card_{n}", type=TYPES[n % 6], element=ELEMENTS[n // 6 % 4]) for n in range(10_000)]
    land = Land([["blight"] * 4 + ["grass"] * 10 + ["water"] + ["grass"] * 17] * 18, seed=1)
    line = [(step * 8.0, 700 + 300 * math.sin(step / 12)) for step in range(320)]

    measure("Every drawing, read from its file", lambda: [studio.picture(name) for name in studio.names()])
    measure("A card's window", lambda: [studio.window(Look(type="town", drawing=card)) for card in cards])
    measure(
        "An enemy in two layers of armour",
        lambda: [studio.figure(Look(drawing=enemy, armour=state)) for enemy in enemies for state in states],
    )
    measure("A hero facing one way", lambda: [studio.figure(look) for look in heroes])
    measure("A made-up card's window", lambda: [studio.window(look) for look in made_up])
    measure("The ground", lambda: [ground(land) for _ in range(5)])
    measure("A road across the map", lambda: [road([line]) for _ in range(20)])


if __name__ == "__main__":
    main()
