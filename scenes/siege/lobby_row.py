"""One of the lobby's choices: a picture for each option, and beside them what the chosen one means."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from godot import Button, ButtonGroup, HBoxContainer, TextureRect, exposed
from scenes.siege.lobby_options import Option
from scenes.ui.card import DULL
from scenes.ui.nodes import fill, write
from scenes.ui.palette import WHITE
from scenes.ui.rules_text import RulesText
from shrinehold.content.wording import say
from shrinehold.core.language import tr

SIZES = (14, 13, 12)


@exposed
class LobbyRow(HBoxContainer):
    def _ready(self) -> None:
        self._undrawn: list[tuple[TextureRect, Option]] = []

    def _process(self, delta: float) -> None:
        """One picture a frame, as drawing them all would hold up the lobby's opening."""
        if self._undrawn:
            picture, option = self._undrawn.pop(0)
            picture.texture = option.draw()

    def offer(
        self,
        heading: str,
        options: Sequence[Option],
        chosen: str | None,
        locks: Mapping[str, str],
        choose: Callable[[str | None], None],
    ) -> None:
        """`locks` says how each option that is locked can be opened."""
        self._heading, self._locks, self._choose = heading, locks, choose
        self._chosen = next((each for each in options if each.id == chosen and each.id not in locks), options[0])
        self.buttons: dict[str | None, Button] = {}
        group = ButtonGroup()
        for button, option in fill(
            self.get_node("%Options"), Button, "siege/lobby_option", sorted(options, key=lambda each: each.id in locks)
        ):
            self.buttons[option.id], locked = button, option.id in locks
            picture: TextureRect = button.get_node("Picture")
            picture.self_modulate = DULL if locked else WHITE
            self._undrawn.append((picture, option))
            button.get_node("Lock").set("visible", locked)
            write(button, "Name", option.name)
            button.button_group, button.disabled, button.button_pressed = group, locked, option is self._chosen
            button.pressed.connect(partial(self._take, option))
            button.mouse_entered.connect(partial(self._describe, option))
            button.mouse_exited.connect(lambda: self._describe(self._chosen))
        self._take(self._chosen)

    def _take(self, option: Option) -> None:
        self._chosen = option
        self._choose(option.id)
        self._describe(option)

    def _describe(self, option: Option) -> None:
        # The mouse also leaves an option as the lobby is freed.
        if self.has_node("%About"):
            about: RulesText = self.get_node("%About")
            write(self, "%Chosen", tr("{what}: {name}", what=self._heading, name=option.name))
            lock = self._locks.get(option.id or "")
            about.fit(option.about if lock is None else say(tr("Locked. {how}", how=lock)), SIZES)
