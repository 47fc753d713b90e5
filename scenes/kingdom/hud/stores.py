"""What the player has and will get next round, how happy the people are, and how full the quarters."""

from functools import partial

from godot import Control, PanelContainer, exposed
from scenes.kingdom.parts.goods import resource_icon
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import army_size, spell_out, times
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.nodes import empty, fill
from scenes.ui.palette import BAD, GOOD
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.content.resources import RESOURCES
from shrinehold.content.wording import bold, phrase, say
from shrinehold.core.language import tr
from shrinehold.kingdom.state import Goods


def mood_icon(happiness: int) -> str:
    return "happy" if happiness >= 85 else "uneasy" if happiness >= 50 else "unhappy"


def mood_facts(survey: Survey) -> list[Fact]:
    view, income = survey.view, survey.income
    now = phrase(
        "[Happiness|happiness] is {share}%, so tiles produce {made}%.", share=view.happiness, made=view.production
    )
    facts = [Fact(mood_icon(view.happiness), now)]
    facts += [Fact("up" if change > 0 else "down", say(bold(f"{change:+}"), " ", why)) for why, change in income.moods]
    if income.hunger:
        facts.append(Fact("warning", phrase("Next round you are {food} food short.", food=income.hunger)))
    if income.unpaid:
        facts.append(
            Fact("warning", phrase("Next round your [upkeep] is {goods} short.", goods=spell_out(income.unpaid)))
        )
    if income.happiness != view.happiness:
        turn = "up" if income.happiness > view.happiness else "down"
        facts.append(Fact(turn, phrase("Next round it will be {share}%.", share=income.happiness)))
    return facts


@exposed
class Stores(PanelContainer):
    def _ready(self) -> None:
        self._own: list[str] = []  # The resources of mods.
        self._amounts: dict[str, Amount] = {
            name: self.get_node(f"%{name.title()}") for name in (*RESOURCES, "happiness", "quarters")
        }
        for resource in RESOURCES:
            on_hover(self._amounts[resource], partial(self._resource_tip, resource))
        on_hover(self._amounts["happiness"], lambda: Tip(tr("Happiness"), tuple(mood_facts(self._survey))))
        on_hover(self._amounts["quarters"], self._quarters_tip)

    def present(self, survey: Survey) -> None:
        self._survey, view, income = survey, survey.view, survey.income
        more: Control = self.get_node("%More")
        own = [each for each in view.resources if each not in RESOURCES]
        if own != self._own:
            self._own = own
            empty(more)
            for amount, resource in fill(more, Amount, "kingdom/hud/store", own):
                self._amounts[resource] = amount
                on_hover(amount, partial(self._resource_tip, resource))
        more.visible = bool(own)
        for resource in view.resources:
            amount, gain = self._amounts[resource], income.total.get(resource, 0)
            short = resource in income.unpaid or (resource == "food" and income.hunger > 0)
            amount.present(view.stores[resource], short=short)
            amount.picture.texture = resource_icon(resource)
            amount.gain.visible, amount.gain.text = True, f"{gain:+}"
            amount.gain.add_theme_color_override("font_color", BAD if gain < 0 else GOOD)
        share = tr("{share}%", share=view.happiness)
        self._amounts["happiness"].present(share, mood_icon(view.happiness), short=view.happiness < 50)
        housed = len(survey.units)
        self._amounts["quarters"].present(f"{housed}/{view.quarters}", "quarters", short=housed > view.quarters)

    def bump(self, goods: Goods) -> None:
        for resource, amount in goods.items():
            if amount > 0 and resource in self._amounts:
                self._amounts[resource].bump()

    def _resource_tip(self, resource: str) -> Tip:
        income = self._survey.income
        facts = [
            Fact("up" if amount > 0 else "down", say(bold(f"{amount:+}"), " ", times(source.label, source.count)))
            for source in income.sources
            if (amount := source.goods.get(resource))
        ]
        total = tr("{gain} next round", gain=f"{income.total.get(resource, 0):+}")
        content = self._survey.view.content
        told = content[f"resources/{resource}"]
        room = Fact("chest", tr("Your stores hold at most {most}.", most=self._survey.view.storage(resource)))
        return Tip(tr(told.name), (Fact(None, told.text(content)), *facts, room), total)

    def _quarters_tip(self) -> Tip:
        return plain_tip(tr("Quarters"), army_size(self._survey.view, len(self._survey.units)))
