"""The four resources, which are the same in every mode."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from shrinehold.content.definition import Problem

Resource = Literal["food", "timber", "metal", "money"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
STORE_LIMIT = 999

Amounts = dict[Resource, Annotated[int, Meta(ge=0, le=100_000)]]


def spell_out(amounts: Mapping[Resource, int]) -> str:
    """As in `3 timber, 1 metal`."""
    return ", ".join(f"{amounts[each]} {each}" for each in RESOURCES if amounts.get(each))


def unpayable(key: str, price: Mapping[Resource, int]) -> Iterable[Problem]:
    for resource, amount in price.items():
        if amount > STORE_LIMIT:
            yield Problem(
                (key, resource),
                f"`{key}` can never be paid: it asks for {amount} {resource}, and the stores hold {STORE_LIMIT}",
                f"Lower `{resource}` to {STORE_LIMIT} or less.",
                code="unpayable",
            )
