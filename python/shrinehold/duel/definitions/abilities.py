"""Effects that a player sets off and aims: those of a card, and an entity's ability."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.names import own_voice
from shrinehold.duel.definitions.selectors import Aim, DuelSelector
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.duel.definitions.verbs.board import Leap
from shrinehold.rules.checks import Setting
from shrinehold.rules.effects import sentences
from shrinehold.rules.text import Voice

Effects = Annotated[tuple[DuelEffect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]
Aimed = Annotated[Aim | None, Meta(description="What the player points at, if anything.")]
Needs = Annotated[DuelSelector | None, Meta(description="It can be used only while this holds.")]

UNAIMED = "no entity is aimed at", "Say whom it is for, such as `to: self` or `to: enemies`; or add `aim: {at: enemy}`."


class Ability(Part, frozen=True, kw_only=True):
    """Effects that an entity in a duel can be ordered to do, once a turn."""

    steady: ClassVar[tuple[str, ...]] = ("needs",)

    name: Annotated[str, Meta(description="What its button says.", min_length=1, max_length=120)]
    cost: Annotated[int, Meta(description="In energy.", ge=0, le=9)] = 1
    aim: Aimed = None
    needs: Needs = None
    effects: Effects

    def doings(self, content: Content, explains: bool = True) -> Text:
        return aimed_text(self.effects, self.aim, self.needs, own_voice(content)._replace(explains=explains))

    def text(self, content: Content, explains: bool = True) -> Text:
        doings = self.doings(content, explains)
        return phrase("{name} ({cost} energy): {doings}", name=tr(self.name), cost=self.cost, doings=doings)

    def setting(self, setting: Setting) -> Setting:
        return aimed(setting, self.aim)

    def problems(self, content: Content) -> Iterator[Problem]:
        return unlanded(self.effects, self.aim)


def setting_of(content: Content, sort: str | None) -> Setting:
    return Setting(content, DIALECT, sort, no_target=UNAIMED)


def aimed(setting: Setting, aim: Aim | None) -> Setting:
    at_entity = aim is not None and aim.at_entity
    return replace(setting, no_target=None if at_entity else UNAIMED, in_aura=False)


def aimed_text(effects: Sequence[DuelEffect], aim: Aim | None, needs: DuelSelector | None, voice: Voice) -> Text:
    target = aim.phrase(voice) if aim else None
    if aim and aim.range:
        target = phrase("{target} in range {steps}", target=aim.phrase(voice), steps=aim.range)
    return joined([needs_text(needs, voice), sentences(effects, voice._replace(target=target))])


def needs_text(needs: DuelSelector | None, voice: Voice) -> Text:
    return sentence(phrase("only if {condition}", condition=needs.clause(voice))) if needs else ()


def unlanded(effects: Sequence[DuelEffect], aim: Aim | None) -> Iterator[Problem]:
    for index, effect in enumerate(effects):
        if isinstance(effect, Leap) and not (aim and aim.at == "free_cell"):
            yield Problem(("effects", index), "`do: leap` has nowhere to land", "Add `aim: {at: free_cell}`.")
