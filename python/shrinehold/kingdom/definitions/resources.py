"""What a realm keeps in its stores: the four resources of every mode, and any of a mod's own."""

from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES, STORE_LIMIT, amount_of
from shrinehold.content.wording import phrase, say
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.dialect import DIALECT, STORED

MOST_STORED = 100_000

ResourceId = Annotated[str, refers_to("resources")]
Amounts = dict[ResourceId, Annotated[int, Meta(ge=0, le=MOST_STORED)]]


class KingdomResource(Definition, frozen=True, kw_only=True):
    """Something in a realm's stores, which the kingdom's definitions can produce and cost. Its id is also a stat."""

    namespace = "resources"
    removable: ClassVar[bool] = False

    about: Annotated[str, Meta(description="What its tooltip says.", max_length=500)] = ""
    limit: Annotated[int, Meta(description="The most that a realm keeps.", ge=1, le=MOST_STORED)] = STORE_LIMIT
    traded: Annotated[bool, Meta(description="A market exchanges it.")] = False

    def text(self, content: Content) -> Text:
        return say(tr(self.about)) if self.about else phrase("A resource of the kingdom.")

    def meaning(self, content: Content) -> Text:
        return self.text(content)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {} if self.id in RESOURCES else {"type": ("status",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        reserved = {*DIALECT.stats, *DIALECT.deeds, *DIALECT.causes, "distance", "status", "off", "balanced"}
        if self.id not in RESOURCES and (self.id in reserved or self.id.startswith(STORED)):
            yield Problem(("id",), f"`{self.id}` is a word of the rules, so no resource can have it", "Choose another.")


def in_order(ids: Iterable[str]) -> list[str]:
    """The four come first."""
    ids = set(ids)
    return [*(id for id in RESOURCES if id in ids), *sorted(ids.difference(RESOURCES))]


def spell_out(content: Content, goods: Mapping[str, int]) -> str:
    """As in `3 timber, 1 metal`."""
    return ", ".join(so_much(content, id, goods[id]) for id in in_order(goods) if goods[id])


def so_much(content: Content, resource: str, n: int) -> str:
    if resource in RESOURCES:
        return amount_of(resource, n)
    known = content.get(f"resources/{resource}")
    return tr("{n} {things}", n=n, things=tr(known.name) if known else resource)


def unpayable(content: Content, key: str, price: Mapping[str, int]) -> Iterable[Problem]:
    for id, amount in price.items():
        limit = getattr(content.get(f"resources/{id}"), "limit", MOST_STORED)
        # A mod may shrink one of the game's stores, and so put some of the game's prices out of reach.
        if amount > limit and (id not in RESOURCES or amount > STORE_LIMIT):
            message = f"`{key}` can never be paid: it asks for {amount} {id}, and the stores hold {limit}"
            yield Problem((key, id), message, f"Lower `{id}` to {limit} or less.", code="unpayable")
