"""What enemies and soldiers have in common, and the soldiers."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.powers import Powers, stacks_of
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.armour import Body, Layers, Traits, build_phrase
from shrinehold.siege.definitions.attacks import SoldierAttack
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.powers import Bearer
from shrinehold.siege.definitions.statuses import SiegeStatus


class Fighter(Bearer, frozen=True, kw_only=True):
    speed: Annotated[float, Meta(description="In cells a second.", ge=0.1, le=10)] = 1
    armour: Layers = ()
    body: Body = 1
    traits: Traits = ()

    @cached_property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.traits) | stacks_of(self.keywords), self.triggers, self.auras)

    @property
    def written_powers(self) -> Powers:
        return self.powers._replace(keywords=stacks_of(self.keywords))

    def trait_words(self, content: Content) -> list[Text]:
        voice, statuses = Voice(content, DIALECT), content.of(SiegeStatus)
        return [
            voice.term(SiegeStatus.namespace, id, tr(statuses[id].name).lower()) for id in self.traits if id in statuses
        ]

    def facets(self) -> dict[str, tuple[str, ...]]:
        worn = dict.fromkeys(each for layer in self.armour for each in layer.types)
        return {"type": (self.sort,), "trait": tuple(self.powers.keywords), "armour": tuple(worn)}


class Soldier(Fighter, frozen=True, kw_only=True):
    """Holds the road for the player. A defender sends it out, or an effect summons it."""

    sort = "soldier"

    speed: Annotated[float, Meta(description="In cells a second.", ge=0.1, le=10)] = 2.5
    body: Body = 3
    attack: Annotated[SoldierAttack, Meta(description="How it hits.")] = SoldierAttack()
    blocks: Annotated[int, Meta(description="How many enemies it holds up at once.", ge=0, le=20)] = 1

    def text(self, content: Content) -> Text:
        blocks = plural("[blocks] {n} enemy", "[blocks] {n} enemies", self.blocks) if self.blocks else ()
        return joined(
            [
                sentence(joined(self.trait_words(content), ", ")),
                sentence(build_phrase(self.armour, self.body)),
                self.attack.text(Voice(content, DIALECT)),
                sentence(blocks),
                self.powers_text(content),
            ]
        )


class Squad(Part, frozen=True, kw_only=True):
    """The soldiers whom a defender keeps on the nearest road by day. Each level gives them 1 more body."""

    soldier: Annotated[str, refers_to("soldiers"), Meta(description="The id of the soldier.")]
    count: Annotated[int, Meta(description="How many.", ge=1, le=12)] = 3
    returns: Annotated[float, Meta(description="Seconds until one who fell comes out again.", ge=1, le=600)] = 10
    range: Annotated[float, Meta(description="How far off the road may be, in cells.", ge=1, le=40)] = 3

    def face(self, voice: Voice) -> Text:
        return sentence(
            phrase("sends {n} × {soldier} to [hold|blocks] the road", n=self.count, soldier=voice.title(self.soldier))
        )

    def text(self, voice: Voice) -> Text:
        name, soldier = voice.title(self.soldier), voice.content.get(self.soldier)
        posted = phrase(
            "sends {n} × {soldier} to [hold|blocks] the road within {range}",
            n=self.count,
            soldier=name,
            range=self.range,
        )
        returns = phrase("one who falls returns after {seconds} s", seconds=self.returns)
        each = phrase("{soldier}: {text}", soldier=name, text=soldier.text(voice.content)) if soldier else ()
        return joined([sentence(posted), sentence(returns), each])
