"""The choice of difficulty before a siege."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from godot import Button, ButtonGroup, exposed, signal
from scenes.content.shelf import shelf
from scenes.title.title import Title
from scenes.ui.nodes import fill, write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from shrinehold.content.definition import plain
from shrinehold.core.language import tr
from shrinehold.siege.definitions.difficulties import Difficulty


@exposed
class SiegeLobby(Page):
    started = signal(setup=object)

    def _ready(self) -> None:
        super()._ready()
        self.setup = cast(Title, self.get_parent()).setup
        difficulties, group = shelf.content.of(Difficulty), ButtonGroup()
        self._choose(difficulties.get(self.setup.difficulty) or difficulties["normal"])
        by_waves = sorted(difficulties.values(), key=lambda each: each.waves)
        for button, difficulty in fill(self.get_node("%Difficulties"), Button, "title/difficulty", by_waves):
            button.name, button.text, button.icon = difficulty.id, tr(difficulty.name)[:30], icon(difficulty.id)
            button.button_group, button.button_pressed = group, difficulty.id == self.setup.difficulty
            button.pressed.connect(partial(self._choose, difficulty))
        self.button("Begin").pressed.connect(lambda: self.started.emit(self.setup))
        self.open(tr("Siege"), focus=self.button("Begin"), quick=True)

    def _choose(self, difficulty: Difficulty) -> None:
        self.setup = replace(self.setup, difficulty=difficulty.id)
        write(self, "%Flavour", difficulty.flavour and tr(difficulty.flavour))
        write(self, "%Terms", plain(difficulty.text(shelf.content)))
