"""One of the rewards that a win offers."""

from collections.abc import Callable

from godot import Button, TextureRect, exposed
from scenes.battle.tips import definition_tip, kit_tip
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.outfitting import can_wear
from shrinehold.battle.run.rewards import Reward
from shrinehold.battle.run.view import RunView
from shrinehold.core.language import tr, trn

PICTURE = 100
DRAWINGS = {
    "money": "parts/chest",
    "training": "buildings/archery_range",
    "rest": "buildings/tavern",
    "surgeon": "buildings/infirmary",
}


@exposed
class RewardCard(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self._take())
        on_hover(self, self._tip)

    def present(self, reward: Reward, view: RunView, take: Callable[[], None]) -> None:
        self._reward, self._take = reward, take
        picture: TextureRect = self.get_node("%Picture")
        if reward.recruit:
            picture.texture = emblem(kit_of(view.content, reward.recruit).look, PICTURE, 0, reward.recruit.name)
        elif reward.find:
            picture.texture = emblem(reward.find, PICTURE)
        else:
            picture.texture = texture_of(shelf.studio.picture(DRAWINGS[reward.sort]), PICTURE)
        write(self, "%Name", reward.title(view.content))
        list_facts(self.get_node("%Facts"), [Fact(None, reward.text(view.content)), *_need(reward, view)])

    def _tip(self) -> Tip | None:
        if self._reward.recruit:
            return kit_tip(kit_of(shelf.content, self._reward.recruit))
        return definition_tip(shelf.content[self._reward.find]) if self._reward.find else None


def _need(reward: Reward, view: RunView) -> list[Fact]:
    """What the band would have of it, since the choice hides the band."""
    if reward.sort == "rest":
        return [Fact("heart", tr("The band lacks {n} health.", n=sum(each.wounds for each in view.recruits)))]
    if reward.sort == "surgeon":
        scars = sum(len(each.scars) for each in view.recruits)
        return [Fact("heart_empty", trn("The band has {n} scar.", "The band has {n} scars.", scars))]
    if reward.sort == "money":
        return [Fact("money", tr("You have {n}.", n=view.state.money))]
    wearers = [each.name for each in view.recruits if reward.find and can_wear(view.content, each, reward.find)]
    return [Fact("tick", tr("For {units}.", units=", ".join(wearers)))] if 0 < len(wearers) < len(view.recruits) else []
