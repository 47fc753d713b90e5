"""What needs the player's attention, as buttons that lead there. So nobody has to look at every tile."""

from collections.abc import Callable
from functools import partial

from godot import VBoxContainer, exposed
from scenes.kingdom.dialogs.dialogs import Dialogs
from scenes.kingdom.parts.task import Task
from scenes.kingdom.seat import Seat
from scenes.settings.keys import key_name
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.palette import BAD, PAPER
from scenes.ui.tooltip import Tip
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr
from shrinehold.kingdom.views.sights import Notice

KINDS = {
    "raid": ("skull", later("Defend")),
    "hunger": ("food", later("Hunger")),
    "upkeep": ("warning", later("Upkeep")),
    "unlock": ("star", later("Unlock")),
    "attack": ("attack", later("Attack")),
    "wounds": ("heart_empty", later("Heal")),
    "quarters": ("quarters", later("Recruit")),
    "mercenaries": ("money", later("Hire")),
    "hero": ("level", later("Hero")),
    "promotion": ("up", later("Promote")),
    "wonder": ("wonder", later("Wonder")),
    "happiness": ("unhappy", later("Unrest")),
    "building": ("build", later("Build")),
}
MOST_SHOWN = 6


@exposed
class Tasks(VBoxContainer):
    _next = 0

    def open(self, seat: Seat, dialogs: Dialogs, visit: Callable[[Hex], None]) -> None:
        self._seat, self._dialogs, self._visit = seat, dialogs, visit

    def refresh(self) -> None:
        self._notices = [] if self._seat.automatic else self._seat.view.notices()
        for button, notice in fill(self, Task, "kingdom/parts/task", self._notices[:MOST_SHOWN]):
            icon_name, word = KINDS[notice.about]
            tip = Tip(tr(word), (Fact(None, notice.label),), key_name("next_task"))
            button.present(tr(word), icon_name, partial(self._go, notice), tip)
            button.add_theme_color_override("font_color", BAD if notice.urgent else PAPER)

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
        else:
            dialogs.building.present(None, "produce" if notice.about == "hunger" else None)
