"""The list of scenarios, story by story."""

from godot import Button, Control, TextureRect, exposed, signal
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.title import first_hour
from scenes.ui.nodes import fill, write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from shrinehold.core.language import tr
from shrinehold.core.troubles import troubles
from shrinehold.scenario.stories import Chapter, chapters
from shrinehold.scenario.victories import Victories, victories_store

UNEARNED = 0.2  # How faint a star is that has not been earned.


@exposed
class Scenarios(Page):
    started = signal(setup=object)

    def _ready(self) -> None:
        super()._ready()
        self.plays: dict[str, Button] = {}
        won = (victories_store(troubles.append).read() or Victories()).won
        # The duel's puzzles have a list of their own, in its lobby.
        stories = [each for each in chapters(shelf.content, won) if not getattr(each.scenario, "puzzle", None)]
        listed = fill(self.get_node("%Lessons"), Control, "title/lesson", _in_learning_order(stories))
        for row, (scenario, number, length, is_open) in listed:
            mode, name = MODES[scenario.mode], tr(scenario.name)
            row.get_node("%Icon").set("texture", icon(mode.icon if is_open else "lock", 44))
            row.get_node("%Done").set("visible", scenario.id in won)
            write(row, "%Name", tr("{name} ({n} of {all})", name=name, n=number, all=length) if length > 1 else name)
            write(row, "%About", tr(scenario.flavour or mode.pitch) if is_open else tr("Win the one before."))
            side_goals = [cue for path, cue in scenario.cues() if path[0] == "side_goals"]
            for star, index in fill(row.get_node("%Stars"), TextureRect, "title/star", range(len(side_goals))):
                star.modulate.a = 1 if index in won.get(scenario.id, ()) else UNEARNED
            play: Button = row.get_node("%Play")
            play.text, play.disabled = tr("Play again") if scenario.id in won else tr("Play"), not is_open
            play.pressed.connect(lambda scenario=scenario: self.started.emit(scenario.game()))
            self.plays[scenario.id] = play
        upcoming = next((play for id, play in self.plays.items() if id not in won and not play.disabled), None)
        if upcoming:
            upcoming.theme_type_variation = "GoldButton"
        first_hour.note(first_hour.SCENARIOS.mode, "scenarios")
        self.open(tr("Scenarios"), focus=upcoming or self.button("Back"), quick=True)


def _in_learning_order(listed: list[Chapter]) -> list[Chapter]:
    """A story may go through several modes, and stays together under that of its first chapter."""
    stories: list[list[Chapter]] = []
    for chapter in listed:
        if chapter.number == 1 or not stories:
            stories.append([])
        stories[-1].append(chapter)
    stories.sort(key=lambda story: first_hour.ORDER.index(story[0].scenario.mode))
    return [chapter for story in stories for chapter in story]
