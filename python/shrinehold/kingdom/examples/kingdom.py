"""Worked examples that set a position up and play the real kingdom from it."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part
from shrinehold.content.library import Content
from shrinehold.kingdom.examples.position import KingdomPosition, KingdomSeen, KingdomStep
from shrinehold.rules.examples import Example


class KingdomExample(Example, frozen=True, kw_only=True, tag="kingdom"):
    """Plays a real kingdom from a position, and looks at how it stands."""

    given: Annotated[KingdomPosition, Meta(description="The position.")] = KingdomPosition()
    when: Annotated[tuple[KingdomStep, ...], Meta(description="The actions, in order.", max_length=200)] = ()
    then: Annotated[KingdomSeen, Meta(description="What must be seen.")] = KingdomSeen()

    def outcome(self, content: Content) -> Part:
        from shrinehold.kingdom.examples.table import Table  # Checking a mod should not wait for the game to load.

        table = Table(self.given, content)
        for index, step in enumerate(self.when):
            table.take(index, step)
        return table.seen(self.then)
