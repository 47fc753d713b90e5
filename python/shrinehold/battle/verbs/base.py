"""What the battle's verbs have in common."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from shrinehold.battle.definitions.selector import BattleContext, BattleSelector
from shrinehold.content.definition import Text, plain, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.effects import Effect, Targeted
from shrinehold.rules.text import Voice

SkillId = Annotated[str, refers_to("skills")]
Health = Annotated[Annotated[int, Meta(ge=1, le=999)] | Worked[BattleSelector], Meta(description="How much health.")]
At = Annotated[
    WhoWord | BattleSelector | None,
    Meta(description="Where: the hexes that a selector finds, or those of some units. Without it, where it is aimed."),
]


class UnitVerb(Targeted[BattleSelector], frozen=True, kw_only=True):
    # Whether it makes an action an attack, which can miss and which reactions answer.
    hostile: ClassVar[bool] = False

    def is_implied(self, voice: Voice) -> bool:
        """Whether its target goes without saying, as after a skill's aim."""
        return self.to == "target" and not voice.target

    def worded(
        self, voice: Voice, bare: str, named: str, own: str = "", several: str = "", **blanks: Words | float
    ) -> Text:
        """`bare` is for an implied target, `own` for whoever has the text, and `named` for any other `whom`.

        `several` is for a group that has been named already, if `bare` says "it".
        """
        if several and ((voice.crowd and self.is_implied(voice)) or plain(self.whom(voice)) == tr("them")):
            return phrase(several, **blanks)
        if self.is_implied(voice):
            return phrase(bare, **blanks)
        if own and self.is_own(voice):
            return self.own(phrase(own, **blanks), voice)
        return phrase(named, whom=self.whom(voice), **blanks)


def hexes_at(at: str | BattleSelector | None, context: BattleContext) -> list[Hex]:
    if at is None:
        return [] if context.centre is None else [context.centre]
    places = map(context.world.place, amounts.select(at, context, context.doer, "hexes"))
    return [hex for hex in places if hex is not None]


def place_words(at: str | BattleSelector | None, voice: Voice) -> Text:
    """ "there", or "at a random empty hex"."""
    if at == "self":
        return phrase("where {who} stands", who=voice.name("self", acting=True))
    return phrase("there") if at is None else phrase("at {place}", place=amounts.whom(at, voice, "hexes"))


def is_for_target(effect: Effect[Any]) -> bool:
    return _recipients(effect) == "target"


def is_hostile(effect: Effect[Any], content: Content) -> bool:
    if _recipients(effect) in (None, "self", "friends", "allies", "summons", "summoner"):
        return False
    if effect.__struct_config__.tag == "apply":
        return bool(getattr(content.get(f"battle_statuses/{getattr(effect, 'status', '')}"), "harmful", False))
    return bool(getattr(effect, "hostile", False))


def _recipients(effect: Effect[Any]) -> str | None:
    if not isinstance(effect, Targeted):
        return None
    return effect.to if isinstance(effect.to, str) else effect.to.who or "everyone"
