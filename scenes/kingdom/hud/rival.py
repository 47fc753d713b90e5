"""A rival at a glance: its hero, its crest and its tiles. A click opens dealings with it."""

from collections.abc import Callable

from godot import Button, TextureRect, exposed
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.words import realm_tip
from scenes.ui.cutouts import portrait
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover
from shrinehold.kingdom.views.sights import RealmSight


@exposed
class Rival(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self._meet(self._realm.realm))
        on_hover(self, lambda: realm_tip(self._realm))

    def present(self, realm: RealmSight, meet: Callable[[int], None]) -> None:
        self._realm, self._meet = realm, meet
        face: TextureRect = self.get_node("%Portrait")
        crest: TextureRect = self.get_node("%Crest")
        face.texture, face.modulate.a = portrait(realm.hero, 1, 30), 1 if realm.alive else 0.4
        crest.texture = icon(arms_of(realm.realm).crest if realm.alive else "skull")
        self.get_node("%Truce").set("visible", realm.alive and realm.truce > 0)
        write(self, "%Tiles", str(realm.tiles) if realm.alive else "")
