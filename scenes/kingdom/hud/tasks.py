"""What needs the player's attention, as buttons that lead there. So nobody has to look at every tile."""

from collections.abc import Callable
from functools import partial

from godot import VBoxContainer, exposed
from scenes.kingdom.dialogs.dialogs import Dialogs
from scenes.kingdom.parts.task import Task
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import name_of
from scenes.settings.keys import key_name
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.palette import BAD, PAPER
from scenes.ui.tooltip import Tip
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr
from shrinehold.kingdom.views.sights import Notice

KINDS = {
    "raid": ("skull", later("Defend {tile}")),
    "hunger": ("food", later("Hunger")),
    "upkeep": ("warning", later("Upkeep")),
    "unlock": ("star", later("Unlock")),
    "attack": ("attack", later("Attack")),
    "wounds": ("heart_empty", later("Heal")),
    "quarters": ("quarters", later("Recruit")),
    "mercenaries": ("quarters", later("Recruit")),
    "hero": ("level", later("Hero")),
    "promotion": ("up", later("Promote")),
    "wonder": ("wonder", later("Wonder")),
    "happiness": ("unhappy", later("Unrest")),
    "building": ("build", later("Build")),
}
MOST_SHOWN = 6
MOST_RAIDS = 2  # More would crowd out all else, and the raid panel has them all.


@exposed
class Tasks(VBoxContainer):
    _next = 0

    def open(self, seat: Seat, dialogs: Dialogs, visit: Callable[[Hex], None]) -> None:
        self._seat, self._dialogs, self._visit = seat, dialogs, visit

    def refresh(self) -> None:
        """Notices that lead to the same place share a button."""
        view, by_word = self._seat.view, dict[str, list[Notice]]()
        notices = [] if self._seat.automatic else self._seat.survey.notices
        spared = [each for each in notices if each.about == "raid"][MOST_RAIDS:]
        for notice in (each for each in notices if each not in spared):
            tile = "" if notice.hex is None else view.world.land[notice.hex].name
            word = tr(KINDS[notice.about][1], tile=tile)
            advised = tr("Build: {building}", building=name_of(notice.building)) if notice.building else ""
            by_word.setdefault(advised or word, []).append(notice)
        self._notices = [each[0] for each in by_word.values()]
        for button, (word, alike) in fill(self, Task, "kingdom/parts/task", list(by_word.items())[:MOST_SHOWN]):
            tip = Tip(word, tuple(Fact(None, each.label) for each in alike), key_name("next_task"))
            button.present(word, KINDS[alike[0].about][0], partial(self._go, alike[0]), tip)
            button.add_theme_color_override("font_color", BAD if alike[0].urgent else PAPER)

    def go_to_next(self) -> None:
        if self._notices:
            self._next += 1
            self._go(self._notices[(self._next - 1) % len(self._notices)])

    def _go(self, notice: Notice) -> None:
        survey, dialogs = self._seat.survey, self._dialogs
        if notice.about == "raid" and notice.hex is not None:
            self._visit(notice.hex)
            dialogs.posting.present(notice.hex)
        elif notice.about == "attack":
            dialogs.targets.present()
        elif notice.about in ("upkeep", "happiness"):
            dialogs.council.present()
        elif notice.about == "hero":
            dialogs.hero.present()
        elif notice.about == "promotion":
            dialogs.roster.present(next((each.id for each in survey.units if survey.view.promotions(each.id)), None))
        elif notice.about == "wonder":
            dialogs.building.present(None, "wonder")
        elif notice.about == "unlock":
            dialogs.unlocking.present()
        elif notice.about == "wounds":
            dialogs.roster.present(min(survey.units, key=lambda unit: unit.health / unit.most_health).id)
        elif notice.about in ("quarters", "mercenaries"):
            dialogs.recruiting.present()
        elif notice.building:
            dialogs.building.present_advice(notice.building)
        else:
            dialogs.building.present(None, "produce" if notice.about == "hunger" else None)
