"""The one way in which the roster and the unit screen change a band, in the lobby and in a run's camp alike."""

from collections.abc import Callable

from scenes.sound import speaker
from shrinehold.battle.bands.muster import Muster
from shrinehold.battle.run.actions import Buy, Dismiss, Enlist, Hire, MusterAction, Rename, Sell, Wear
from shrinehold.core import Refused

_SOUNDS = {
    Enlist: "unit_recruit",
    Hire: "unit_recruit",
    Buy: "unit_equip",
    Wear: "unit_equip",
    Sell: "unit_disarm",
    Dismiss: "unit_disarm",
    Rename: "ui_saved",
}


class Outfitter:
    def __init__(
        self, muster: Callable[[], Muster], apply: Callable[[MusterAction], object], changed: Callable[[], None]
    ) -> None:
        self._muster, self._apply, self._changed = muster, apply, changed
        self.refusal = ""  # Of the last thing that was tried.

    @property
    def muster(self) -> Muster:
        return self._muster()

    def do(self, *actions: MusterAction) -> None:
        self.refusal = ""
        try:
            for action in actions:
                self._apply(action)
        except Refused as refused:
            self.refusal = str(refused)
        for action in actions[:1]:
            if sound := "ui_refuse" if self.refusal else _SOUNDS.get(type(action)):
                speaker.play(sound)
        self._changed()
