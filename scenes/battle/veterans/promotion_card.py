"""One promotion: how the unit would look, and all that it would gain."""

from collections.abc import Callable

from godot import Button, PanelContainer, TextureRect, exposed
from scenes.battle.tips import named_fact
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.veterans import Promotion
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class PromotionCard(PanelContainer):
    def _ready(self) -> None:
        self.button: Button = self.get_node("%Take")
        self.button.pressed.connect(lambda: self._take())

    def present(self, promotion: Promotion, recruit: Recruit, side: int, take: Callable[[], None]) -> None:
        self._take, skills = take, shelf.content.of(Skill)
        picture: TextureRect = self.get_node("%Picture")
        picture.texture = emblem(promotion.address, 150, side, recruit.name)
        write(self, "%Name", tr(promotion.name))
        write(self, "%Flavour", promotion.flavour and tr(promotion.flavour))
        self.button.text = tr("Choose")
        gains = joined([sentence(promotion.gives.phrase()), promotion.powers_text(shelf.content)])
        facts = [*([Fact("up", gains)] if gains else []), *(named_fact(skills[id]) for id in promotion.skills)]
        for skill in (skills[id] for id in promotion.teaches):
            facts.append(Fact("lock", phrase("From level {n}, {skill}", n=skill.level, skill=named_fact(skill).text)))
        list_facts(self.get_node("%Facts"), facts)
