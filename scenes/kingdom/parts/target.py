"""One attack as a card, to be set beside others: its odds, its foes, its prize and its risks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from godot import Button, Node, PanelContainer, Texture2D, TextureRect, exposed
from scenes.kingdom.parts.face import show_faces
from scenes.kingdom.parts.goods import show_gains
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.words import hero_face, recruit_faces
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import fill, write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.kingdom.views.sights import Prospect


class Plan(NamedTuple):
    prospect: Prospect
    name: str
    picture: Texture2D
    facts: Sequence[Fact]
    order: str  # The words on its button.
    go: Callable[[], object]
    look: Callable[[], object] | None = None
    more: Sequence[Fact] = ()  # Under the mouse.


@exposed
class Target(PanelContainer):
    def _ready(self) -> None:
        self.go: Button = self.get_node("%Go")
        self.go.pressed.connect(lambda: self.plan.go())
        self.get_node("%Look").connect("pressed", lambda: self.plan.look and self.plan.look())
        on_hover(self.get_node("%Facts"), lambda: Tip(self.plan.name, tuple(self.plan.more or self.plan.facts)))

    def present(self, plan: Plan) -> None:
        self.plan, prospect = plan, plan.prospect
        picture: TextureRect = self.get_node("%Picture")
        odds: Odds = self.get_node("%Odds")
        picture.texture, self.go.text, self.go.disabled = plan.picture, plan.order, prospect.refusal is not None
        odds.present(prospect.odds)
        write(self, "%Name", plan.name)
        write(self, "%Refusal", prospect.refusal or "")
        show_gains(self.get_node("%Yields"), prospect.yields)
        foes = [hero_face(prospect.hero, 1)] if prospect.hero else recruit_faces(prospect.defenders, 1)
        show_faces(self.get_node("%Foes"), foes, 36, 280)
        list_facts(self.get_node("%Facts"), plan.facts)
        self.get_node("%Look").set("visible", plan.look is not None)


def show_plans(parent: Node, plans: Sequence[Plan]) -> None:
    for card, plan in fill(parent, Target, "kingdom/parts/target", plans):
        card.present(plan)
