"""The gauntlet's stages in a row: who is beaten, where the player stands, what each victory gives, and the boss."""

from functools import partial

from godot import Control, HBoxContainer, TextureRect, exposed
from scenes.duel import drawing
from scenes.ui.card import DULL
from scenes.ui.line import Fact
from scenes.ui.nodes import empty, fill
from scenes.ui.palette import WHITE
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import later, tr
from shrinehold.duel.gauntlet.view import GauntletView, Stop

FACE = 56
CUNNING = later("This rival thinks ahead, as the Hard bot does.")
PRIZES = {
    "card": ("cards", later("A victory gives a card.")),
    "relic": ("relic", later("A victory gives a card and a relic.")),
    "trim": ("trim", later("A victory gives a card, and lets you take one out of your deck.")),
}


@exposed
class Road(HBoxContainer):
    def present(self, view: GauntletView) -> None:
        empty(self)
        for shown, (stage, stop) in fill(self, Control, "duel/gauntlet/stop", list(enumerate(view.road))):
            beaten = stage < view.stage or view.outcome == "win"
            face: TextureRect = shown.get_node("%Face")
            face.texture = drawing.portrait(stop.rival.address, 1, FACE) if stop.rival else icon("unknown_rival", FACE)
            face.modulate = DULL if beaten else WHITE
            mark = "tick" if beaten else "crown" if stop.boss else PRIZES.get(stop.prize or "", PRIZES["card"])[0]
            shown.get_node("%Mark").set("texture", icon(mark))
            shown.get_node("%Here").set("visible", stage == view.stage and not beaten)
            shown.get_node("%Path").set("visible", stage > 0)
            shown.size_flags_horizontal = Control.SIZE_EXPAND_FILL if stage else Control.SIZE_FILL
            on_hover(face, partial(_tip, view, stop, stage))


def _tip(view: GauntletView, stop: Stop, stage: int) -> Tip:
    unknown = tr("Beat the boss to win the gauntlet.") if stop.boss else tr("You see who waits here when you arrive.")
    facts = [Fact("danger", view.rules_of(stop.rival)) if stop.rival else Fact("sword", unknown)]
    if stop.cunning:
        facts.append(Fact("eye", tr(CUNNING)))
    if stage >= view.stage and not stop.boss:
        picture, words = PRIZES.get(stop.prize or "", PRIZES["card"])
        facts.append(Fact(picture, tr(words)))
    place = tr("The boss") if stop.boss else tr("Stage {n}", n=stage + 1)
    return Tip(tr(stop.rival.name), tuple(facts), place) if stop.rival else Tip(place, tuple(facts))
