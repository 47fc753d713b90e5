"""How the battle went, and what the band takes away from it."""

from godot import Control, Label, TextureRect, exposed, signal
from scenes.battle.muster.recruit_card import RecruitCard
from scenes.battle.narration import ENDINGS
from scenes.battle.pictures import portrait
from scenes.battle.seat import Seat
from scenes.battle.words import SIDE_NAMES
from scenes.content.shelf import shelf
from scenes.ui.dialog import Dialog
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import fill
from shrinehold.battle.aftermath import aftermath
from shrinehold.battle.kit import kit_of


@exposed
class Ending(Dialog):
    marched = signal(aftermath=object)
    restarted = signal(same_seed=bool)
    left = signal()

    def _ready(self) -> None:
        self.button("March").pressed.connect(lambda: self.marched.emit(self._after))
        self.button("Retry").pressed.connect(lambda: self.restarted.emit(True))
        self.button("Leave").pressed.connect(lambda: self.left.emit())

    def present(self, seat: Seat) -> None:
        view, state = seat.view, seat.view.state
        after = self._after = aftermath(shelf.content, view)
        goes_on = not (seat.shared or seat.match.automatic)
        side = (state.winner or 0) if seat.shared else 0
        story = ENDINGS[state.ending or "rout"]
        if state.winner is not None and state.ending in ("rout", "withdrawal"):
            loser = SIDE_NAMES[1 - state.winner] if seat.shared else "Your band" if state.winner else "The enemy"
            story = f"{loser} has {'been routed' if state.ending == 'rout' else 'withdrawn'}."
        for name, text in (
            ("%Story", story),
            ("%Setup", f"{view.terms.terrain.name}, time {state.clock.now}, seed {state.clock.seed}"),
        ):
            label: Label = self.get_node(name)
            label.text = text
        band = [each for each in state.units if each.side == side][:12]
        for face, unit in fill(self.get_node("%Faces"), TextureRect, "battle/face", band):
            face.texture, face.modulate.a = (
                portrait(view.kit(unit).kind.id, side, 44, unit.name),
                1 if unit.health else 0.25,
            )
        gains = [Fact("money", f"{after.spoils} money in spoils.")] if after.spoils else []
        gains += [Fact("tame", f"{each.name} joins the band.") for each in after.tamed]
        list_facts(self.get_node("%Gains"), gains if goes_on else [])
        for card, offer in fill(self.get_node("%Offers"), RecruitCard, "battle/muster/recruit_card", after.mercenaries):
            card.present(kit_of(shelf.content, offer.recruit), 0, offer.price, lambda: self.marched.emit(after))
        mercenaries: Control = self.get_node("%Mercenaries")
        mercenaries.visible, self.button("March").visible = goes_on and bool(after.mercenaries), goes_on
        self.button("Retry").visible = not seat.match.automatic
        if state.winner is None:
            title = "Nobody is left"
        else:
            title = f"{SIDE_NAMES[state.winner]} wins!" if seat.shared else "Defeat" if state.winner else "Victory!"
        self.open(title, danger=state.winner != side, focus=self.button("March" if goes_on else "Leave"))
