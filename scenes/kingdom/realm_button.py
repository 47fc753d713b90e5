"""A realm to choose in the lobby: its hero's face and its emblem, or a lock."""

from collections.abc import Callable

from godot import Button, TextureRect, exposed
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.line import Fact
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.rivals import Rival


@exposed
class RealmButton(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self._choose(self.realm.id))
        on_hover(self, self._tip)

    def present(self, realm: Rival, chosen: bool, closed: str | None, choose: Callable[[str], None]) -> None:
        """`closed` says what would open it."""
        self.realm, self._closed, self._choose = realm, closed, choose
        self.button_pressed, self.disabled = chosen, closed is not None
        face: TextureRect = self.get_node("%Portrait")
        sign: TextureRect = self.get_node("%Sign")
        face.texture, face.modulate.a = portrait(realm.hero, 0, 58), 0.4 if self.disabled else 1
        sign.texture = icon("lock") if self.disabled else emblem(realm.id, 30)

    def _tip(self) -> Tip:
        told = Fact(None, tr(self.realm.flavour)) if self._closed is None else Fact("lock", self._closed)
        return Tip(tr(self.realm.name), (told,), tr(self.realm.title))
