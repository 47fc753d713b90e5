"""What came back from a fight: land, loot, new units, and who fell."""

from collections.abc import Sequence

from godot import TextureRect, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.narration import narrate
from scenes.kingdom.seat import Seat, Survey
from scenes.kingdom.words import called, spell_out
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr
from shrinehold.kingdom.events import Fought, Left, Taken

# By whether the player defended, and won.
STORIES = {
    (False, True): later("Your banner flies over {tile}."),
    (False, False): later("The attack on {tile} has failed. No land is lost."),
    (True, True): later("{tile} has held."),
    (True, False): later("{tile} has fallen to the raiders."),
}


@exposed
class Outcome(Sheet):
    optional = False

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        on_hover(self.get_node("%Facts"), lambda: Tip(self._title, tuple(self._facts)))

    def present(self, before: Survey, fight: Fought, sequels: Sequence[Event]) -> None:
        view, after = before.view, self.seat.peek()
        self._title = tr("Victory") if fight.won else tr("Defeat")
        picture: TextureRect = self.get_node("%Picture")
        picture.texture = icon(("shield" if fight.defended else "flag") if fight.won else "skull", 90)
        write(self, "%Story", tr(STORIES[fight.defended, fight.won], tile=view.world.land[fight.hex].name))
        news = [each for each in sequels if not isinstance(each, Taken) or len(each.tiles) > 1]
        facts = [fact for event in news if (fact := narrate(view, event))]
        if fight.loot:
            facts.append(Fact("money", phrase("Loot: {goods}.", goods=bold(spell_out(fight.loot)))))
        dead = [each.recruit.name for each in sequels if isinstance(each, Left)]
        if hurt := [each for each in fight.fallen if each.name not in dead]:
            names = ", ".join(map(called, hurt))
            told = plural(
                "{units} fell, and comes back with [wounds].",
                "{units} fell, and come back with [wounds].",
                len(hurt),
                units=names,
            )
            facts.append(Fact("heart_empty", told))
        if not fight.won:
            facts.append(Fact("unhappy", phrase("The defeat costs [happiness].")))
        if after.state.mercenaries and after.state.mercenaries != view.state.mercenaries:
            facts.append(Fact("worker", phrase("New [mercenaries|mercenary] are for hire.")))
        self._facts = facts
        list_facts(self.get_node("%Facts"), facts)
        self.open(self._title, danger=not fight.won, focus=self.button("Done"))
