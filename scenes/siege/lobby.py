"""Where the player chooses a commander, an enemy, a map and a difficulty."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from godot import Button, ButtonGroup, exposed, signal
from scenes.career.run_options import RunOptions
from scenes.content.shelf import shelf
from scenes.siege import lobby_options
from scenes.siege.lobby_row import LobbyRow
from scenes.title.title import Title
from scenes.ui.nodes import fill, write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from shrinehold.content.definition import plain
from shrinehold.core.language import tr
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.setup import SiegeSetup


@exposed
class SiegeLobby(Page):
    started = signal(setup=object)

    def _ready(self) -> None:
        super()._ready()
        self.setup = SiegeSetup.of(cast(Title, self.get_parent()).setup)
        self.options: RunOptions = self.get_node("%RunOptions")
        self.options.show_mode("siege", lobby_options.picture_of)
        self.options.started.connect(lambda setup: self.started.emit(setup))
        content = shelf.content
        for field, heading, options in (
            ("commander", tr("Commander"), lobby_options.commanders(content, self.setup)),
            ("faction", tr("Enemy"), lobby_options.factions(content, self.setup)),
            ("layout", tr("Map"), lobby_options.layouts(content, self.setup)),
        ):
            locks = {id: self.options.how_to_open(id) for id in self.options.locked}
            self.row(field).offer(heading, options, getattr(self.setup, field), locks, partial(self._change, field))
        difficulties, group = content.of(Difficulty), ButtonGroup()
        self._choose(difficulties.get(self.setup.difficulty) or difficulties["normal"])
        by_waves = sorted(difficulties.values(), key=lambda each: each.waves)
        for button, difficulty in fill(self.get_node("%Difficulties"), Button, "siege/difficulty", by_waves):
            button.name, button.text, button.icon = difficulty.id, tr(difficulty.name)[:30], icon(difficulty.id)
            button.button_group, button.button_pressed = group, difficulty.id == self.setup.difficulty
            button.pressed.connect(partial(self._choose, difficulty))
        self.button("Begin").pressed.connect(lambda: self.started.emit(self.options.applied(self.setup)))
        self.open(tr("Siege"), focus=self.button("Begin"), quick=True)

    def row(self, field: str) -> LobbyRow:
        row: LobbyRow = self.get_node(f"%{field.title()}")
        return row

    def _change(self, field: str, id: str | None) -> None:
        self.setup = replace(self.setup, **{field: id})

    def _choose(self, difficulty: Difficulty) -> None:
        self._change("difficulty", difficulty.id)
        write(self, "%Terms", plain(difficulty.text(shelf.content)))
