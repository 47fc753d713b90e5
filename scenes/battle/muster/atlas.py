"""The choice of a land, and of a battlefield in it."""

from functools import partial

from msgspec.structs import replace

from godot import exposed, signal
from scenes.battle.muster.place_card import PlaceCard
from scenes.battle.popup import Popup
from scenes.content.shelf import shelf
from scenes.ui.choices import Choices
from scenes.ui.nodes import fill
from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.opening import terms_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.terms import Terms
from shrinehold.core.language import tr


@exposed
class Atlas(Popup):
    chosen = signal(fields=object)  # Of the setup, with their new values.

    def _ready(self) -> None:
        self.terrains: Choices = self.get_node("%Terrains")
        self.button("Done").pressed.connect(self.hide)

    def present(self, setup: BattleSetup, terms: Terms) -> None:
        """Each is shown just as the seed would lay it out."""
        content, terrain = shelf.content, terms.terrain.id
        lands = {id: tr(each.name) for id, each in content.of(Terrain).items()}
        self.terrains.offer(lands, terrain, lambda id: self.chosen.emit((("terrain", id), ("battlefield", None))))
        found = [each for each in content.of(Battlefield).values() if each.suits(each.sites[0], terrain, terms.goal)]
        found.sort(key=lambda each: (each.sites[0] != "open", each.sites[0], each.size))
        self.cards = dict[str, PlaceCard]()
        for card, place in fill(self.get_node("%Places"), PlaceCard, "battle/muster/place_card", found):
            there = terms_of(
                content,
                replace(setup, battlefield=place.id, band=terms.bands[0], rival_band=terms.bands[1], boss=None),
                vetted=True,
            )
            card.present(place, there, place == terms.battlefield, partial(self._choose, place.id))
            self.cards[place.id] = card
        if not self.visible:
            self.open(tr("Choose a place"), focus=self.button("Done"))

    def _choose(self, id: str) -> None:
        self.hide()
        self.chosen.emit((("battlefield", id),))
