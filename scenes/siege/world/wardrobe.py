"""Which slot of the atlas shows a thing as it is now."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scenes.content.shelf import shelf
from scenes.siege.world.pips import bar, pips, tally
from scenes.sprites.atlas import Atlas
from shrinehold.art import Layer, Look, Picture, armour_style
from shrinehold.art.figures import MOST_WORN
from shrinehold.siege.views.crowd import Appearance, LayerLeft

NOTCHES = 16  # The steps in which a bar empties. Each is a picture.


def outfit_of(look: Appearance) -> Appearance:
    """What of a look shows on the figure. More body than it can wear is shown by a bar."""
    return look._replace(body=1) if look.body > MOST_WORN else look


def dressed(look: Appearance) -> Look:
    armour = tuple(Layer(*layer) for layer in look.layers)
    return replace(shelf.look(look.id), armour=armour, body=outfit_of(look).body, traits=look.traits)


def building(id: str, look: Appearance | None, branches: Sequence[str]) -> Picture:
    return shelf.studio.branched(dressed(look) if look else shelf.look(id), [shelf.look(each) for each in branches])


def undressing(look: Appearance) -> Iterator[Appearance]:
    """The looks that an enemy goes through as it loses one piece after another, and then its body."""
    layers = look.layers
    while layers:
        yield look._replace(layers=layers)
        outer = layers[0]
        if outer.blessed:
            layers = (outer._replace(blessed=False), *layers[1:])
        else:
            layers = (outer._replace(pieces=outer.pieces - 1), *layers[1:]) if outer.pieces > 1 else layers[1:]
    for body in range(outfit_of(look).body, 0, -1):
        yield look._replace(layers=(), body=body)


def _centred(picture: Picture) -> Picture:
    return replace(picture, anchor=(picture.width // 2, picture.height // 2))


class Wardrobe:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas

    def picture(self, slot: int) -> Picture:
        return self.atlas.pictures[slot]

    def named(self, name: str) -> int:
        return self.atlas.slot(name, lambda: shelf.studio.picture(name))

    def card(self, id: str, look: Appearance | None = None, branches: tuple[str, ...] = ()) -> int:
        """What a card leaves on the map: as new, or with what `look` has left. `branches` are addresses."""
        return self.atlas.slot((id, look and look.layers, branches), lambda: building(id, look, branches))

    def enemy(self, look: Appearance) -> int:
        return self.atlas.slot(outfit_of(look), lambda: shelf.studio.figure(dressed(look), shadow=False))

    def prepare(self, look: Appearance) -> Iterator[None]:
        """Draws an enemy in steps."""
        return self.atlas.prepare(outfit_of(look), lambda: shelf.studio.figure(dressed(look), shadow=False))

    def bar(self, share: float, paint: str) -> int:
        notches = math.ceil(max(0, min(1, share)) * NOTCHES)
        return self.atlas.slot(("bar", notches, paint), lambda: bar(shelf.studio, notches / NOTCHES, paint))

    def tally(self, number: int) -> int:
        return self.atlas.slot(("tally", number), lambda: tally(shelf.studio, number))

    def status(self, address: str) -> int:
        return self.atlas.slot(address, lambda: _centred(shelf.studio.figure(shelf.look(address), shadow=False)))

    def piece(self, types: tuple[str, ...], pieces: int) -> int:
        """The piece that a layer with so many loses next."""
        return self.atlas.slot(("piece", types, pieces), lambda: shelf.studio.piece(Layer(types, pieces)))

    def pips(self, layers: tuple[LayerLeft, ...]) -> int:
        """One pip for each piece of the outer layer."""
        if not layers:
            return 0
        style, pieces = armour_style(layers[0].types), layers[0].pieces
        return self.atlas.slot(("pips", style, pieces), lambda: pips(shelf.studio, style, pieces))
