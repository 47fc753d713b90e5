"""What gives a unit keywords, triggers and auras: its class, its gear, its skills, its ground and the stars."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.selector import BattleSelector
from shrinehold.content.definition import Definition, Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.dialect import Dialect
from shrinehold.rules.effects import Targeted
from shrinehold.rules.parts import parts_within
from shrinehold.rules.powers import Auras, Keywords, Powers, Tags, Triggers, stacks_of
from shrinehold.rules.text import Voice

BattleTriggers = Triggers[BattleSelector, BattleEffect]
BattleAuras = Auras[BattleSelector]


class Host(Definition, frozen=True, kw_only=True, dict=True):
    dialect: ClassVar[Dialect] = DIALECT

    tags: Tags = ()
    keywords: Keywords = ()
    triggers: BattleTriggers = ()
    auras: BattleAuras = ()

    @cached_property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.keywords), self.triggers, self.auras)

    def powers_text(self, content: Content) -> Text:
        return self.powers.text(Voice(content, DIALECT))

    def problems(self, content: Content) -> Iterable[Problem]:
        return senseless(self, Setting(content, DIALECT))


def senseless(definition: Part, setting: Setting) -> Iterator[Problem]:
    """What no mode allows, and an effect that is done to those whom it can never touch."""
    yield from misuses(definition, setting)
    for path, part in parts_within(definition):
        if not isinstance(part, Targeted):
            continue
        who = part.to if isinstance(part.to, str) else part.to.who
        if who == "hexes":
            hint = "Select units, such as `{who: everyone, on: woods}`."
            yield Problem((*path, "to"), "this effect is done to units, and not to `hexes`", hint, code="never")
        elif who == "fallen" and not part.posthumous:
            yield Problem((*path, "to"), "only `revive` does anything to the `fallen`", "Select others.", code="never")
