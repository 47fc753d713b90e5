"""The four resources, which are the same in every mode."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from shrinehold.content.definition import Problem
from shrinehold.core.language import later, trn

Resource = Literal["food", "timber", "metal", "money"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
STORE_LIMIT = 999
RESOURCE_NAMES: dict[Resource, str] = {
    "food": later("Food"),
    "timber": later("Timber"),
    "metal": later("Metal"),
    "money": later("Money"),
}

Amounts = dict[Resource, Annotated[int, Meta(ge=0, le=100_000)]]


def spell_out(amounts: Mapping[Resource, int]) -> str:
    """As in `3 timber, 1 metal`."""
    return ", ".join(amount_of(each, amounts[each]) for each in RESOURCES if amounts.get(each))


def amount_of(resource: Resource, n: int) -> str:
    """English has one form for each, and other languages have more."""
    match resource:
        case "food":
            return trn("{n} food", "{n} food", n)
        case "timber":
            return trn("{n} timber", "{n} timber", n)
        case "metal":
            return trn("{n} metal", "{n} metal", n)
        case "money":
            return trn("{n} money", "{n} money", n)


def unpayable(key: str, price: Mapping[Resource, int]) -> Iterable[Problem]:
    for resource, amount in price.items():
        if amount > STORE_LIMIT:
            yield Problem(
                (key, resource),
                f"`{key}` can never be paid: it asks for {amount} {resource}, and the stores hold {STORE_LIMIT}",
                f"Lower `{resource}` to {STORE_LIMIT} or less.",
                code="unpayable",
            )
