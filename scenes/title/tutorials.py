"""The list of tutorials, a mod's too."""

from godot import Button, Control, exposed, signal
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.settings.current import settings
from scenes.title.first_hour import ORDER
from scenes.ui.nodes import fill, write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from shrinehold.core.language import tr
from shrinehold.scenario.stories import tutorials


@exposed
class Tutorials(Page):
    started = signal(setup=object)

    def _ready(self) -> None:
        super()._ready()
        self.plays: dict[str, Button] = {}
        offered = sorted(tutorials(shelf.content), key=lambda each: ORDER.index(each.mode))
        for row, tutorial in fill(self.get_node("%Lessons"), Control, "title/lesson", offered):
            mode, done = MODES[tutorial.mode], tutorial.id in settings.tutorials_done
            row.get_node("%Icon").set("texture", icon(mode.icon, 44))
            row.get_node("%Done").set("visible", done)
            write(row, "%Name", tr("{mode}: {tutorial}", mode=tr(mode.label), tutorial=tr(tutorial.name)))
            write(row, "%About", tr(tutorial.flavour or mode.pitch))
            play: Button = row.get_node("%Play")
            play.text, self.plays[tutorial.id] = tr("Play again") if done else tr("Play"), play
            play.pressed.connect(lambda tutorial=tutorial: self.started.emit(tutorial.game()))
        upcoming = next((play for id, play in self.plays.items() if id not in settings.tutorials_done), None)
        if upcoming:
            upcoming.theme_type_variation = "GoldButton"
        self.open(tr("Tutorials"), focus=upcoming or self.button("Back"), quick=True)
