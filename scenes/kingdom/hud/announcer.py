"""Words that come and go: a refusal, a new round, what a rival says, and what has just happened on a tile."""

from godot import Color, Control, Label, TextureRect, Tween, Vector2
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.words import saying
from scenes.settings.current import settings
from scenes.sound import speaker
from scenes.ui.cutouts import portrait
from scenes.ui.nodes import make, write
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.views.sights import RealmSight


class Announcer:
    def __init__(self, hud: Control, world_map: WorldMap) -> None:
        self._hud, self._map = hud, world_map
        self._fades: dict[str, Tween] = {}

    def refuse(self, why: str) -> None:
        speaker.play("ui_refuse")
        write(self._hud, "%Refusal", why)
        self._flash("%Toast", 2.2)

    def herald(self, words: str) -> None:
        write(self._hud, "%Herald", words)
        self._flash("%Herald", 0.7)

    def speak(self, realm: RealmSight, occasion: str) -> None:
        if line := saying(realm, occasion):
            face: TextureRect = self._hud.get_node("%Speech/Margin/Row/Speaker")
            face.texture = portrait(realm.hero, 1, 56)
            write(self._hud, "%Speech/Margin/Row/Words/Name", realm.name)
            write(self._hud, "%Speech/Margin/Row/Words/Spoken", line)
            self._flash("%Speech", 3 + len(line) / 25)

    def call_out(self, hex: Hex, words: str, paint: Color) -> None:
        label = make(Label, "kingdom/map/callout")
        label.text, label.self_modulate = words, paint
        self._hud.get_node("%Air").add_child(label)
        label.position = self._map.on_screen(hex) - label.size / 2 - Vector2(0, 24)
        tween = label.create_tween().set_parallel()
        tween.tween_property(label, "position:y", label.position.y - 26 * (not settings.reduced_motion), 1.1)
        tween.tween_property(label, "modulate:a", 0.0, 0.3).set_delay(0.8)
        tween.finished.connect(label.queue_free)

    def _flash(self, name: str, seconds: float) -> None:
        control: Control = self._hud.get_node(name)
        if name in self._fades:
            self._fades[name].kill()
        control.visible, control.modulate.a = True, 1
        fade = self._fades[name] = self._hud.create_tween()
        fade.tween_property(control, "modulate:a", 0.0, 0.35).set_delay(seconds)
        fade.finished.connect(control.hide)
