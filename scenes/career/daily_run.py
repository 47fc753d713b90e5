"""What today's daily run is, shown before the player starts it."""

from collections.abc import Callable

from godot import Texture2D, exposed, signal
from scenes.career.record_rows import Row, list_rows
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.settings.current import settings
from scenes.ui.cutouts import emblem
from scenes.ui.nodes import write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from shrinehold.career.daily import daily_choices, today
from shrinehold.career.history import played_with
from shrinehold.career.records import Records
from shrinehold.content.definition import Definition, plain
from shrinehold.core import Setup
from shrinehold.core.language import tr
from shrinehold.core.mode import all_modes, setup_of

PICTURE = 64
Painter = Callable[[Definition, Setup], Texture2D]


@exposed
class DailyRun(Page):
    started = signal(setup=object)

    def present(self, records: Records, paint: Painter) -> None:
        """It deals the game, since only the rules know what a seed draws."""
        mode, date = records.mode, today()
        setup = setup_of(mode).heeding({"ties": settings.ties, **daily_choices(mode, date)})
        drawn = played_with(all_modes()[mode].start(records.content, setup))
        rows = [Row(paint(each, setup), tr(each.name), _about(each)) for each in drawn]
        difficulty = tr(records.content[setup.difficulty].name)
        terms = tr("{difficulty} difficulty, seed {seed}", difficulty=difficulty, seed=setup.seed)
        list_rows(self.get_node("%Drawn"), [Row(icon("sun", PICTURE), terms, tr(MODES[mode].pitch)), *rows], PICTURE)
        best = records.best_of_day(date)
        write(self, "%Best", tr("You have not played it yet.") if best is None else tr("Your best today: {n}", n=best))
        self.button("Begin").pressed.connect(lambda: self.started.emit(setup))
        title = tr("Daily run: {mode}, {date}", mode=tr(MODES[mode].run), date=date)
        self.open(title, focus=self.button("Begin"), quick=True)


def own_picture(drawn: Definition, setup: Setup) -> Texture2D:
    return emblem(drawn.address, PICTURE) if shelf.resource(drawn.address).figure else icon("flag", PICTURE)


def _about(drawn: Definition) -> str:
    return " ".join([tr(drawn.flavour) if drawn.flavour else "", *plain(drawn.text(shelf.today)).split()]).strip()
