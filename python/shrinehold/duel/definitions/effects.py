"""Lists of effects, and what sets them off: a card's aim, an ability or a trigger."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.content.definition import Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.duel.definitions import board_effects as board
from shrinehold.duel.definitions import entity_effects as entity
from shrinehold.duel.definitions.aims import ANYONE, Aim, Condition
from shrinehold.duel.definitions.stage import DuelEffect, OnEntities, Voice

AnyEffect = (
    entity.HitHearts
    | entity.HealHearts
    | entity.Grant
    | entity.Curse
    | entity.Energise
    | entity.Drain
    | entity.Invigorate
    | entity.Sharpen
    | entity.Web
    | entity.Fly
    | entity.PushAway
    | entity.TurnAway
    | board.Leap
    | board.ChangeTile
    | board.Call
    | board.DrawCards
    | board.GainMana
    | board.Blind
    | board.Fog
)
Effects = Annotated[tuple[AnyEffect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]
Aimed = Annotated[Aim | None, Meta(description="What the player points at, if anything.")]

Moment = Literal[
    "arrival", "death", "turn_start", "turn_end", "strike", "strike_back", "struck", "kill", "spell", "curse"
]

# How each moment is announced, and what its other party is called.
MOMENTS: dict[Moment, tuple[str, str | None]] = {
    "arrival": (later("on arrival"), None),
    "death": (later("on death"), None),
    "turn_start": (later("at turn start"), None),
    "turn_end": (later("at turn end"), None),
    "strike": (later("on a strike"), later("the target")),
    "strike_back": (later("when it [strikes back]"), later("the attacker")),
    "struck": (later("when struck"), later("the attacker")),
    "kill": (later("on a kill"), None),
    "spell": (later("after your spell"), None),
    "curse": (later("when an enemy is cursed"), later("that enemy")),
}


class Trigger(Part, frozen=True, kw_only=True):
    """Effects that happen by themselves in a duel."""

    when: Annotated[
        Moment,
        Meta(
            description="`turn_start` and `turn_end` are its owner's. `strike` is any strike of its own, `struck` one "
            "that it survives, `kill` one that kills. `spell`: its owner has played one. `curse`: an enemy's hearts "
            "were cursed. The `target` is the other party of a `strike`, `strike_back`, `struck` or `curse`."
        ),
    ]
    condition: Annotated[Condition, Meta(description="What must be true of whoever has the trigger.")] = field(
        default=ANYONE, name="if"
    )
    effects: Effects

    def text(self, content: Content) -> Text:
        words, other = MOMENTS[self.when]
        doings = joined(phrases(self.effects, Voice(content, other and tr(other), on_card=False)), ", ")
        when = joined([phrase(words), self.condition.clause()])
        return sentence(phrase("{when}: {doings}", when=when, doings=doings))

    def problems(self, content: Content) -> Iterable[Problem]:
        return misaimed(self.effects, Aim(at="anyone") if MOMENTS[self.when][1] else None)


class Ability(Part, frozen=True, kw_only=True):
    """Effects that an entity in a duel can be ordered to do, once a turn."""

    name: Annotated[str, Meta(description="What its button says.", min_length=1, max_length=120)]
    cost: Annotated[int, Meta(description="In energy.", ge=1, le=9)] = 1
    aim: Aimed = None
    effects: Effects

    def doings(self, content: Content) -> Text:
        return aimed_text(self.effects, self.aim, content, on_card=False)

    def text(self, content: Content) -> Text:
        return phrase(
            "{name} ({cost} energy): {doings}", name=tr(self.name), cost=self.cost, doings=self.doings(content)
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        return misaimed(self.effects, self.aim)


def phrases(effects: Iterable[DuelEffect], voice: Voice) -> Iterator[Text]:
    """Once the target has been named, it is "it"."""
    for effect in effects:
        yield effect.phrase(voice)
        if voice.target and effect.names_target:
            voice = voice._replace(target=tr("it"))


def aimed_text(effects: Iterable[DuelEffect], aim: Aim | None, content: Content, on_card: bool) -> Text:
    target = aim.phrase() if aim else None
    if aim and aim.range:
        target = phrase("{target} in range {steps}", target=aim.phrase(), steps=aim.range)
    return joined(map(sentence, phrases(effects, Voice(content, target, on_card))))


def misaimed(effects: Iterable[DuelEffect], aim: Aim | None) -> Iterator[Problem]:
    for index, effect in enumerate(effects):
        if isinstance(effect, OnEntities) and effect.to == "target" and not (aim and aim.at_entity):
            message = "this effect goes `to` the target, but no entity is aimed at"
            hint = "Say whom it is for, such as `to: self` or `to: enemies`; or add `aim: {at: enemy}`."
            yield Problem(("effects", index), message, hint)
        if isinstance(effect, board.Leap) and not (aim and aim.at == "free_cell"):
            yield Problem(("effects", index), "`do: leap` has nowhere to land", "Add `aim: {at: free_cell}`.")
