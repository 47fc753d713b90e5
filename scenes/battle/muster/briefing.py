"""What is known of a battle before the player commits to it: its field, its foes, its goal and its side goal."""

from collections.abc import Sequence

from godot import VBoxContainer, exposed
from scenes.battle.muster.field_map import FieldMap
from scenes.battle.muster.foe import Foe
from scenes.battle.words import goal_text, reinforcement_facts, side_goal_facts
from scenes.content.shelf import shelf
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.terms import Terms
from shrinehold.content.wording import bold, sentence
from shrinehold.core.language import tr

FACES_WIDE, FACE = 290, 42


@exposed
class Briefing(VBoxContainer):
    def _ready(self) -> None:
        on_hover(self.get_node("%Map"), self._tip)

    def present(self, terms: Terms, more: Sequence[Fact] = ()) -> None:
        self._terms = terms
        field_map: FieldMap = self.get_node("%Map")
        field_map.present(terms)
        foes = terms.kits[len(terms.bands[0].recruits) :]
        for face, kit in fill(self.get_node("%Faces"), Foe, "battle/muster/foe", foes):
            face.present(kit, min(FACE, FACES_WIDE // len(foes)))
        late = [(terms.side_of(each.unit), each.time) for each in terms.late.values()]
        facts = [
            Fact("flag", sentence(bold(goal_text(terms, 0)))),
            *reinforcement_facts(late, 0),
            *side_goal_facts(terms),
        ]
        list_facts(self.get_node("%Facts"), [*facts, *more])

    def _tip(self) -> Tip:
        terrain, place = self._terms.terrain, self._terms.battlefield or self._terms.terrain
        facts = (Fact("tile", terrain.text(shelf.content)), Fact("flag", tr("The dots are where each band deploys.")))
        return Tip(tr(place.name), facts, tr(terrain.name), place.flavour and tr(place.flavour))
