"""What the player has and will get next round, how happy the people are, and how full the quarters."""

from functools import partial

from godot import PanelContainer, exposed
from scenes.kingdom.seat import Survey
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.palette import BAD, GOOD
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.content.resources import RESOURCE_NAMES, RESOURCES, Resource
from shrinehold.content.wording import bold, phrase, plural, say
from shrinehold.core.language import later, tr
from shrinehold.kingdom.sights import Source
from shrinehold.kingdom.state import Goods

USES = {
    "food": later("Feeds the people and the army, trains recruits and heals wounds."),
    "timber": later("Builds."),
    "metal": later("Equips units, and goes into the stronger buildings."),
    "money": later("Hires mercenaries and pays for skills."),
}


def source_name(source: Source) -> str:
    return tr("{source} ×{count}", source=source.label, count=source.count) if source.count > 1 else source.label


def mood_icon(happiness: int) -> str:
    return "happy" if happiness >= 85 else "uneasy" if happiness >= 50 else "unhappy"


def mood_facts(survey: Survey) -> list[Fact]:
    view, income = survey.view, survey.income
    now = phrase(
        "[Happiness|happiness] is {share}%, so tiles produce {made}%.", share=view.happiness, made=view.production
    )
    facts = [Fact(mood_icon(view.happiness), now)]
    if income.hunger:
        facts.append(Fact("warning", phrase("Next round you are {food} food short.", food=income.hunger)))
    if income.happiness != view.happiness:
        turn = "up" if income.happiness > view.happiness else "down"
        facts.append(Fact(turn, phrase("Next round it will be {share}%.", share=income.happiness)))
    return facts


@exposed
class Stores(PanelContainer):
    def _ready(self) -> None:
        self._amounts: dict[str, Amount] = {
            name: self.get_node(f"%{name.title()}") for name in (*RESOURCES, "happiness", "quarters")
        }
        for resource in RESOURCES:
            on_hover(self._amounts[resource], partial(self._resource_tip, resource))
        on_hover(self._amounts["happiness"], lambda: Tip(tr("Happiness"), tuple(mood_facts(self._survey))))
        on_hover(self._amounts["quarters"], self._quarters_tip)

    def present(self, survey: Survey) -> None:
        self._survey, view, income = survey, survey.view, survey.income
        for resource in RESOURCES:
            amount, gain = self._amounts[resource], income.total.get(resource, 0)
            amount.present(view.stores[resource], resource, short=resource == "food" and income.hunger > 0)
            amount.gain.visible, amount.gain.text = True, f"{gain:+}"
            amount.gain.add_theme_color_override("font_color", BAD if gain < 0 else GOOD)
        share = tr("{share}%", share=view.happiness)
        self._amounts["happiness"].present(share, mood_icon(view.happiness), short=view.happiness < 50)
        housed = len(survey.units)
        self._amounts["quarters"].present(f"{housed}/{view.quarters}", "quarters", short=housed > view.quarters)

    def bump(self, goods: Goods) -> None:
        for resource, amount in goods.items():
            if amount > 0:
                self._amounts[resource].bump()

    def _resource_tip(self, resource: Resource) -> Tip:
        income = self._survey.income
        facts = [
            Fact("up" if amount > 0 else "down", say(bold(f"{amount:+}"), " ", source_name(source)))
            for source in income.sources
            if (amount := source.goods.get(resource))
        ]
        total = tr("{gain} next round", gain=f"{income.total.get(resource, 0):+}")
        return Tip(tr(RESOURCE_NAMES[resource]), (Fact(None, tr(USES[resource])), *facts), total)

    def _quarters_tip(self) -> Tip:
        units, quarters = len(self._survey.units), self._survey.view.quarters
        told = plural(
            "{n} unit, and [quarters] for {room}.", "{n} units, and [quarters] for {room}.", units, room=quarters
        )
        return plain_tip(tr("Quarters"), told)
