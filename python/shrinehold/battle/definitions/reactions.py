"""The one thing that a unit does in answer to a foe."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.selector import BattleSelector
from shrinehold.battle.definitions.skills import Price, Skill, untaught, user_voice
from shrinehold.battle.verbs.base import SkillId
from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.resources import unpayable
from shrinehold.content.wording import joined, phrase
from shrinehold.core.language import later, tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.effects import bare_chance, sentences
from shrinehold.rules.text import Voice

Provocation = Literal["shot", "attacked", "spell", "left", "damaged"]

_WHEN = {
    "shot": later("when shot at with arrows"),
    "attacked": later("when attacked physically"),
    "spell": later("when attacked with a spell"),
    "left": later("when a foe leaves its attack range"),
    "damaged": later("when damaged"),
}


class Reaction(Host, frozen=True, kw_only=True):
    """A skill that fires by itself, once, and recharges at the end of its unit's turn. Its keywords, triggers and
    auras hold while it is the one that is set."""

    cost: Price = {}
    when: Annotated[
        Provocation,
        Meta(
            description="A foe has `shot` arrows at the unit, `attacked` it physically (arrows too), attacked it with "
            "a `spell`, or `left` its attack range; or the unit was `damaged`."
        ),
    ]
    condition: Annotated[
        BattleSelector | None, Meta(description="Unless this holds, it does not fire and keeps its charge.")
    ] = field(default=None, name="if")
    dodge: Annotated[bool, Meta(description="The whole of that attack misses the unit.")] = False
    attack: Annotated[bool, Meta(description="It makes its default attack on that foe, if in range.")] = False
    cast: Annotated[
        SkillId | None,
        Meta(description="A skill whose effects it sends back at that foe alone, at any range. It need not know it."),
    ] = None
    effects: Annotated[
        tuple[BattleEffect, ...],
        Meta(description="What it does. Their `target` is the unit itself, and the foe is `attacker`.", max_length=8),
    ] = ()

    def text(self, content: Content) -> Text:
        voice, when, skill = Voice(content, DIALECT), phrase(_WHEN[self.when]), content.of(Skill).get(self.cast or "")
        if self.condition and (odds := bare_chance(self.condition)) is not None:
            when = phrase("{when}, {percent}% of the time", when=when, percent=odds)
        elif self.condition:
            when = phrase("{when}, if {condition}", when=when, condition=self.condition.clause(voice))
        strikes = tr("Attack it before it goes.") if self.when == "left" else tr("Attack back, if in range.")
        return joined(
            [
                phrase("[Reaction|reaction], {when}:", when=when),
                tr("Dodge the whole attack.") if self.dodge else "",
                strikes if self.attack else "",
                tr("Cast {skill} back.", skill=tr(skill.name)) if skill else "",
                sentences(skill.effects, user_voice(content)) if skill else "",
                sentences(self.effects, voice),
                self.powers_text(content),
            ]
        )

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("reaction",)}

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from unpayable("cost", self.cost)
        yield from untaught(self, "reactions", content)
        if not (self.dodge or self.attack or self.cast or self.effects):
            yield Problem((), "this reaction does nothing", "Add `dodge`, `attack`, `cast` or `effects`.")
        if self.dodge and self.when in ("left", "damaged"):
            hint = "Set `when` to `shot`, `attacked` or `spell`."
            yield Problem(("dodge",), f"`dodge` has no attack to dodge when `{self.when}`", hint)
        if self.cast and self.when == "left":
            yield Problem(("cast",), "`cast` cannot catch a foe in mid-step", "Use `attack: true`, or another `when`.")
