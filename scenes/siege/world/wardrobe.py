"""Which slot of the atlas shows a thing as it is now."""

from collections.abc import Iterator
from dataclasses import replace

from scenes.content.shelf import shelf
from scenes.siege.world.pips import pips
from scenes.sprites.atlas import Atlas
from shrinehold.art import Layer, Look, Picture, armour_style
from shrinehold.siege.views.crowd import Appearance, LayerLeft


def dressed(look: Appearance) -> Look:
    """Without its hearts, which are a picture of their own so that a crowd needs few."""
    return replace(
        shelf.look(look.id), armour=tuple(Layer(*layer) for layer in look.layers), body=1, traits=look.traits
    )


def undressing(look: Appearance) -> Iterator[Appearance]:
    """The looks that an enemy goes through as it loses one piece after another."""
    layers = look.layers
    while layers:
        yield look._replace(layers=layers)
        outer = layers[0]
        if outer.blessed:
            layers = (outer._replace(blessed=False), *layers[1:])
        else:
            layers = (outer._replace(pieces=outer.pieces - 1), *layers[1:]) if outer.pieces > 1 else layers[1:]
    yield look._replace(layers=())


def _centred(picture: Picture) -> Picture:
    return replace(picture, anchor=(picture.width // 2, picture.height // 2))


class Wardrobe:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas

    def picture(self, slot: int) -> Picture:
        return self.atlas.pictures[slot]

    def named(self, name: str) -> int:
        return self.atlas.slot(name, lambda: shelf.studio.picture(name))

    def card(self, id: str, look: Appearance | None = None) -> int:
        """What a card leaves on the map: as new, or with what `look` has left."""
        return self.atlas.slot(
            (id, look and look.layers), lambda: shelf.studio.figure(dressed(look) if look else shelf.look(id))
        )

    def enemy(self, look: Appearance) -> int:
        key = (look.id, look.layers, look.traits)
        return self.atlas.slot(key, lambda: shelf.studio.figure(dressed(look), shadow=False))

    def status(self, address: str) -> int:
        return self.atlas.slot(address, lambda: _centred(shelf.studio.figure(shelf.look(address), shadow=False)))

    def hearts(self, body: int) -> int:
        return self.atlas.slot(("hearts", body), lambda: shelf.studio.hearts(body)) if body > 1 else 0

    def piece(self, types: tuple[str, ...], pieces: int) -> int:
        """The piece that a layer with so many loses next."""
        return self.atlas.slot(("piece", types, pieces), lambda: shelf.studio.piece(Layer(types, pieces)))

    def pips(self, layers: tuple[LayerLeft, ...]) -> int:
        """One pip for each piece of the outer layer."""
        if not layers:
            return 0
        style, pieces = armour_style(layers[0].types), layers[0].pieces
        return self.atlas.slot(("pips", style, pieces), lambda: pips(shelf.studio, style, pieces))
