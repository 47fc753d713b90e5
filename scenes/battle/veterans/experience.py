"""A unit's level, and how far it is on the way to the next."""

from godot import ProgressBar, exposed
from scenes.content.shelf import shelf
from scenes.ui.nodes import write
from shrinehold.battle.bands.levels import level_of, xp_span
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class Experience(ProgressBar):
    def present(self, recruit: Recruit, *, brief: bool = False) -> None:
        level, (start, end) = level_of(shelf.content, recruit), xp_span(shelf.content, recruit)
        self.value = 100 if end is None else 100 * (recruit.xp - start) / (end - start)
        told = tr("Level {n}: {xp} XP to the next", n=level, xp=(end or 0) - recruit.xp)
        write(self, "%Words", tr("Level {n}", n=level) if brief or end is None else told)
