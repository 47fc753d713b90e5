"""Worked examples that set a position up and play the real duel from it."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part
from shrinehold.content.library import Content
from shrinehold.duel.examples.position import DuelSeen, DuelStep, Position
from shrinehold.duel.examples.table import Table
from shrinehold.rules.examples import Example


class DuelExample(Example, frozen=True, kw_only=True, tag="duel"):
    """Plays a real duel from a position, and looks at how it stands."""

    given: Annotated[Position, Meta(description="The position.")] = Position()
    when: Annotated[tuple[DuelStep, ...], Meta(description="The actions, in order.", max_length=200)] = ()
    then: Annotated[DuelSeen, Meta(description="What must be seen.")] = DuelSeen()

    def outcome(self, content: Content) -> Part:
        table = Table(self.given, content)
        for index, step in enumerate(self.when):
            table.take(index, step)
        for label in self.then.entities or ():
            table.entity(label, ("then", "entities", label))
        return table.seen()
