"""What the siege's verbs share: their short keys for selecting, their aim, and their words on a card."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.rules.amounts import Finder
from shrinehold.rules.context import Context
from shrinehold.rules.effects import Effect, Targeted
from shrinehold.rules.parts import parts_within
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.world import SiegeWorld

SiegeContext = Context[SiegeWorld]
Seconds = Annotated[float, Meta(description="How long it lasts.", ge=0.05, le=120)]
Radius = Annotated[float, Meta(gt=0, le=40)]


class Touching(Targeted[SiegeSelector], frozen=True, kw_only=True):
    """A verb whose words can leave out whom it is for."""

    def named(self, voice: Voice) -> Text:
        """Nothing, if it is on those that were just hit or aimed at."""
        unnamed = self.recipients == "target" and voice.target in (None, tr("it"), tr("them"))
        unnamed = unnamed and voice.subject != tr("it")  # A trigger's subject was neither.
        return () if unnamed or self.recipients == "them" else self.whom(voice)


class OnEnemies(Touching, frozen=True, kw_only=True):
    """A verb with short keys for selecting. Those whom they choose become the `target` of the effects after it."""

    radius: Annotated[
        Radius | None,
        Meta(description="In cells. Without it, the effect is on the enemies that were just hit or aimed at."),
    ] = None
    everywhere: Annotated[bool, Meta(description="On every enemy on the road.")] = False

    def select(self) -> str | Finder:
        if self.everywhere:
            return "invaders"
        return SiegeSelector(who="invaders", within=self.radius, origin="aim") if self.radius else self.to

    def find(self, context: SiegeContext) -> Sequence[Any]:
        found = super().find(context)
        if self.radius or self.everywhere:
            context.targets = found
        return found

    def named(self, voice: Voice) -> Text:
        if self.radius and not self.everywhere:
            return phrase("all within {radius}", radius=self.radius)
        return super().named(voice)

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.to != "target" and (self.radius or self.everywhere):
            key = "everywhere" if self.everywhere else "radius"
            yield Problem(("to",), f"`to` and `{key}` both say whom it is for", "Remove one of them.")


@lru_cache(maxsize=4096)
def _aim_of(part: Finder | str | None) -> float | None:
    if isinstance(part, str | None):
        return 0 if part == "target" else None
    aimed = [each for _, each in parts_within(part) if isinstance(each, SiegeSelector)]
    reaches = [each.within or 0 for each in aimed if each.who == "target" or each.origin in ("aim", "target")]
    return max(reaches, default=None)


def reach_of(effect: Effect[Any]) -> float | None:
    """How far from the aim it reaches: 0 for the one that is aimed at, and None if it needs no aim."""
    own: float | None = getattr(effect, "aim", None)
    return _aim_of(getattr(effect, "recipients", None)) if own is None else own


def is_on_enemies(effect: Effect[Any]) -> bool:
    """Whether, in a spell, it does nothing unless enemies are on the road."""
    to = getattr(effect, "recipients", None)
    return getattr(to, "who", to) in ("target", "enemies", "invaders")


def texts(effects: Iterable[Effect[Any]], voice: Voice, after_blast: bool = False) -> Text:
    return joined(sentence(effect.told(its)) for effect, its in _voiced(effects, voice, after_blast))


def faces(effects: Iterable[Effect[Any]], voice: Voice, after_blast: bool = False) -> Text:
    """The few words that fit on a card."""
    return joined(sentence(_brief(effect, its)) for effect, its in _voiced(effects, voice, after_blast))


def _brief(effect: Effect[Any], voice: Voice) -> Text:
    brief = getattr(effect, "brief", None)
    plain = effect.condition is None and effect.repeat is None and getattr(effect, "to", "target") == "target"
    return brief(voice) if brief and plain else effect.told(voice)


def _voiced(effects: Iterable[Effect[Any]], voice: Voice, several: bool) -> Iterator[tuple[Effect[Any], Voice]]:
    voice = voice._replace(target=tr("them")) if several else voice
    for effect in effects:
        yield effect, voice
        if any(getattr(effect, key, None) for key in ("area", "radius", "everywhere")):
            voice = voice._replace(target=tr("them"))
        elif getattr(effect, "recipients", None) == "target" and voice.target not in (None, tr("them")):
            voice = voice._replace(target=tr("it"))
