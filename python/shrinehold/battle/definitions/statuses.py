"""What lasts on a unit: an ailment, a boon or a keyword."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.hosts import senseless
from shrinehold.battle.definitions.selector import BattleSelector
from shrinehold.battle.verbs.base import SkillId
from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase, sentence
from shrinehold.rules.checks import Setting
from shrinehold.rules.statuses import Status
from shrinehold.rules.text import Voice, all_of


class BattleStatus(Status[BattleSelector, BattleEffect], frozen=True, kw_only=True):
    """Something that lasts on a unit. It counts its bearer's turns, but not the one in which it is given, and its
    `turn_end` triggers wait for the first turn that counts. One that is given for 0 turns ends with the present turn.
    """

    namespace = "battle_statuses"
    dialect = DIALECT
    removable = False  # The short verbs give them by their ids.

    skills: Annotated[
        tuple[SkillId, ...], Meta(description="Skills that its bearer can use meanwhile.", max_length=4)
    ] = ()
    sound: Annotated[
        Annotated[str, refers_to("sounds")] | None, Meta(description="What is heard as it is gained, or hurts.")
    ] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        return senseless(self, Setting(content, DIALECT, in_status=True))

    def own_text(self, voice: Voice) -> Text:
        skills = all_of([*map(voice.title, self.skills)])
        return skills and sentence(phrase("can use {skills}", skills=skills))
