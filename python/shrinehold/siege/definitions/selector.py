"""Whom a siege's effects, triggers and auras find."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta

from shrinehold.content.wording import key, phrase
from shrinehold.core.language import later, tr
from shrinehold.rules.context import Context
from shrinehold.rules.selectors import Selector, Test
from shrinehold.rules.text import Quality, Voice
from shrinehold.siege.definitions.armour import ArmourType, DamageType, armour_word
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.elements import ElementId, element_word
from shrinehold.siege.definitions.types import TYPE_NAMES, CardType

_TYPES = {str(type): name for type, name in TYPE_NAMES.items()}
_TYPES |= {"enemy": later("Enemy"), "boss": later("Boss"), "soldier": later("Soldier")}
_SURROUNDINGS = {"road": later("the road"), "woods": later("woods"), "rock": later("rock"), "water": later("water")}


class SiegeSelector(Selector["SiegeSelector"], frozen=True, kw_only=True):
    """Finds those for whom every key that is written holds. As a condition, it holds if it finds anybody."""

    dialect = DIALECT

    type: Annotated[
        CardType | Literal["enemy", "boss", "soldier"] | None, Meta(description="It is this type of card or fighter.")
    ] = None
    wears: Annotated[ArmourType | None, Meta(description="It has a layer of this armour left.")] = None
    deals: Annotated[DamageType | None, Meta(description="It is a card whose hits have this damage.")] = None
    element: Annotated[ElementId | None, Meta(description="It is a card whose hits have this element.")] = None
    fighting: Annotated[bool | None, Meta(description="It blocks an enemy, or is blocked by a soldier.")] = None
    ahead: Annotated[
        bool | None, Meta(description="It is nearer the shrine by road than the one from whom distances count.")
    ] = None
    beside: Annotated[
        Literal["road", "woods", "rock", "water"] | None,
        Meta(description="Its cell, or one of the eight round it, is this."),
    ] = None

    def own_tests(self) -> Iterator[Test]:
        if self.type:
            yield lambda at, it, _: self.type in at.world.types(it)
        if self.wears:
            yield lambda at, it, _: bool(it.armour and it.armour.wears(self.wears))
        if self.deals:
            yield lambda at, it, _: any(self.deals in hit.kinds for hit in at.world.hits_of(it))
        if self.element:
            yield lambda at, it, _: any(self.element == hit.element for hit in at.world.hits_of(it))
        if self.fighting is not None:
            yield lambda at, it, _: bool(at.world.own_group("opponents", it)) == self.fighting
        if self.ahead is not None:
            yield self._is_ahead
        if self.beside:
            yield lambda at, it, _: at.world.is_beside(it, self.beside)

    def _is_ahead(self, context: Context[Any], it: Any, anchor: Any) -> bool:
        others = context.named(self.origin, anchor) if self.origin and self.origin != "aim" else (anchor,)
        return bool(others) and (context.world.to_go(it) < context.world.to_go(others[0])) == self.ahead

    def own_qualities(self, voice: Voice) -> Iterator[Quality]:
        if self.type:
            yield Quality("kind", tr(_TYPES[self.type]).lower())
        if self.wears:
            yield Quality("possession", phrase("{type} armour", type=armour_word(self.wears)))
        if self.deals:
            yield Quality(
                "possession", phrase("{sort} hits", sort=key(self.deals) if self.deals != "normal" else tr("normal"))
            )
        if self.element:
            yield Quality("possession", phrase("{sort} hits", sort=element_word(self.element, voice)))
        if self.fighting is not None:
            yield Quality("position", tr("in close combat"), not self.fighting)
        if self.ahead is not None:
            yield Quality("position", tr("further ahead"), not self.ahead)
        if self.beside:
            yield Quality("position", phrase("beside {ground}", ground=tr(_SURROUNDINGS[self.beside])))

    def find(self, context: Context[Any], it: Any, usual: str = "everyone") -> Sequence[Any]:
        """With `within`, it looks only at those who are near, and not through the whole crowd."""
        who = self.who or usual
        if self.within is None or not DIALECT.who[who].many:
            return super().find(context, it, usual)
        anchor = it if self.who else context.doer
        centre = self.centre(context, anchor)
        found = [] if centre is None else context.world.near(who, context.doer, centre, self.within)
        for test in self._further_tests:
            found = [each for each in found if test(context, each, anchor)]
        return self._taken(found, context, anchor) if self.most else found

    @cached_property
    def _further_tests(self) -> list[Test]:
        return [test for test in self.tests if self.beyond is not None or test != self._in_range]
