"""Worked examples that set a position up and play the real battle from it."""

from typing import Annotated

from msgspec import Meta

from shrinehold.battle.examples.position import BattleSeen, BattleStep, Position
from shrinehold.content.definition import Part
from shrinehold.content.library import Content
from shrinehold.rules.examples import Example


class BattleExample(Example, frozen=True, kw_only=True, tag="battle"):
    """Plays a real battle from a position, and looks at how it stands."""

    given: Annotated[Position, Meta(description="The position.")]
    when: Annotated[tuple[BattleStep, ...], Meta(description="The actions, in order.", max_length=200)] = ()
    then: Annotated[BattleSeen, Meta(description="What must be seen.")] = BattleSeen()

    def outcome(self, content: Content) -> Part:
        from shrinehold.battle.examples.playing import Playing  # Checking a mod should not wait for the game to load.

        playing = Playing(self.given, content)
        for index, step in enumerate(self.when):
            playing.take(index, step)
        for label in self.then.units or ():
            playing.unit(label, ("then", "units", label))
        return playing.seen()
