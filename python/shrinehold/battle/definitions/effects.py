"""What skills, items and reactions do to units.

An effect is one class, with its fields, its words and its behaviour. It acts on one unit through a `Landing`.
"""

from typing import Annotated, ClassVar, Literal, Protocol

from msgspec import Meta

from shrinehold.battle.definitions.stats import change_phrase
from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.core.language import later, tr

COLLISION = 3

Condition = Literal["haste", "poison", "regrowth", "rooted", "silenced", "mending", "might", "guard", "move"]
Amount = Annotated[int, Meta(description="How much health.", ge=1, le=999)]
Turns = Annotated[int, Meta(description="For how many of the target's own turns.", ge=1, le=20)]


class Landing(Protocol):
    """One unit acting on another, which may be itself."""

    def flanked(self) -> bool: ...
    def harm(self, amount: int) -> int: ...
    def heal(self, amount: int) -> None: ...
    def heal_user(self, amount: int) -> None: ...
    def lay(self, condition: Condition, amount: int, turns: int) -> None: ...
    def cleanse(self) -> None: ...
    def shove(self, hexes: int) -> None: ...
    def delay(self, time: int) -> None: ...


class UnitEffect(Part, frozen=True, kw_only=True, tag_field="do"):
    # Whether it makes an action an attack, which reactions answer.
    hostile: ClassVar[bool] = False

    def apply(self, blow: Landing) -> None:
        raise NotImplementedError

    def text(self) -> Text:
        raise NotImplementedError


class Wound(UnitEffect, frozen=True, kw_only=True, tag="damage"):
    """Deals damage, which equipment, terrain and buffs then raise or lower, to no less than 1."""

    hostile = True

    amount: Amount
    times: Annotated[int, Meta(description="How many such blows land, one after the other.", ge=1, le=10)] = 1
    flanking: Annotated[
        int, Meta(description="More damage if another of the user's side stands next to the target.", ge=0, le=999)
    ] = 0
    drain: Annotated[bool, Meta(description="The user heals by the damage dealt.")] = False

    def apply(self, blow: Landing) -> None:
        amount = self.amount + (self.flanking if self.flanking and blow.flanked() else 0)
        for _ in range(self.times):
            dealt = blow.harm(amount)
            if self.drain:
                blow.heal_user(dealt)

    def text(self) -> Text:
        amount = f"{self.times} × {self.amount}" if self.times > 1 else self.amount
        blow = phrase("deals {amount} damage", amount=amount)
        if self.flanking:
            blow = phrase("{blow}, +{more} if [flanked]", blow=blow, more=self.flanking)
        return sentence(phrase("{blow}, which heals the user", blow=blow) if self.drain else blow)


class Sacrifice(UnitEffect, frozen=True, kw_only=True, tag="sacrifice"):
    """Deals damage now. A target that lives heals a multiple of it at the end of its next turn."""

    hostile = True

    amount: Amount
    returns: Annotated[int, Meta(description="How many times the damage dealt comes back.", ge=1, le=10)] = 2

    def apply(self, blow: Landing) -> None:
        blow.lay("mending", blow.harm(self.amount) * self.returns, 1)

    def text(self) -> Text:
        much = {1: tr("as much"), 2: tr("twice that")}.get(self.returns) or tr("{n} times that", n=self.returns)
        told = later("Deals {amount} damage. If the target lives, it heals {much} at the end of its next turn.")
        return phrase(told, amount=self.amount, much=much)


class Cure(UnitEffect, frozen=True, kw_only=True, tag="heal"):
    """Gives health back, up to the maximum."""

    amount: Amount

    def apply(self, blow: Landing) -> None:
        blow.heal(self.amount)

    def text(self) -> Text:
        return phrase("Heals {amount}.", amount=self.amount)


class Cleanse(UnitEffect, frozen=True, kw_only=True, tag="cleanse"):
    """Ends every condition that harms the target."""

    def apply(self, blow: Landing) -> None:
        blow.cleanse()

    def text(self) -> Text:
        return phrase("Ends [poison] and every other ailment.")


class Shove(UnitEffect, frozen=True, kw_only=True, tag="push"):
    """Pushes the target away from the user. If something is in the way, the target is hurt."""

    hostile = True

    cells: Annotated[int, Meta(description="How many hexes.", ge=1, le=6)] = 1

    def apply(self, blow: Landing) -> None:
        blow.shove(self.cells)

    def text(self) -> Text:
        return sentence(plural("[shoves] {n} hex", "[shoves] {n} hexes", self.cells))


class Delay(UnitEffect, frozen=True, kw_only=True, tag="delay"):
    """Puts the target's next turn off."""

    hostile = True

    time: Annotated[int, Meta(description="By how much. A usual wait is 100.", ge=1, le=1000)]

    def apply(self, blow: Landing) -> None:
        blow.delay(self.time)

    def text(self) -> Text:
        return phrase("Adds {time} to its [wait].", time=self.time)


class Lasting(UnitEffect, frozen=True, kw_only=True):
    turns: Turns = 2

    def lasting(self, what: Text) -> Text:
        if self.turns == 1:
            return sentence(phrase("{what} until the end of its next turn", what=what))
        return sentence(plural("{what} for {n} turn", "{what} for {n} turns", self.turns, what=what))


class Haste(Lasting, frozen=True, kw_only=True, tag="haste"):
    """Halves the target's speed value, and what is left of its wait. It does not stack."""

    def apply(self, blow: Landing) -> None:
        blow.lay("haste", 1, self.turns)

    def text(self) -> Text:
        return self.lasting(key("haste"))


class Poison(Lasting, frozen=True, kw_only=True, tag="poison"):
    """Takes health at the end of each of the target's turns. Nothing lessens it."""

    hostile = True

    amount: Amount

    def apply(self, blow: Landing) -> None:
        blow.lay("poison", self.amount, self.turns)

    def text(self) -> Text:
        return self.lasting(phrase("[poison] {amount}", amount=self.amount))


class Regrow(Lasting, frozen=True, kw_only=True, tag="regrow"):
    """Gives health back at the end of each of the target's turns."""

    amount: Amount

    def apply(self, blow: Landing) -> None:
        blow.lay("regrowth", self.amount, self.turns)

    def text(self) -> Text:
        return self.lasting(phrase("[regrowth] {amount}", amount=self.amount))


class Root(Lasting, frozen=True, kw_only=True, tag="root"):
    """Keeps the target from moving and leaping."""

    hostile = True

    def apply(self, blow: Landing) -> None:
        blow.lay("rooted", 1, self.turns)

    def text(self) -> Text:
        return self.lasting(key("rooted"))


class Silence(Lasting, frozen=True, kw_only=True, tag="silence"):
    """Keeps the target from using skills that are spells."""

    hostile = True

    def apply(self, blow: Landing) -> None:
        blow.lay("silenced", 1, self.turns)

    def text(self) -> Text:
        return self.lasting(key("silenced"))


class Boost(Lasting, frozen=True, kw_only=True, tag="boost"):
    """Raises or lowers the target's numbers for a while. Of two raises of one number, the greater counts."""

    might: Annotated[int, Meta(description="Added to all the damage that it deals.", ge=-99, le=99)] = 0
    guard: Annotated[int, Meta(description="Taken off each physical blow that it gets.", ge=-99, le=99)] = 0
    move: Annotated[int, Meta(description="Added to its move allowance.", ge=-9, le=9)] = 0

    def changes(self) -> list[tuple[Condition, int]]:
        every: list[tuple[Condition, int]] = [("might", self.might), ("guard", self.guard), ("move", self.move)]
        return [each for each in every if each[1]]

    def apply(self, blow: Landing) -> None:
        for condition, amount in self.changes():
            blow.lay(condition, amount, self.turns)

    def text(self) -> Text:
        changes = joined([change_phrase(name, by) for name, by in self.changes()], ", ")
        return self.lasting(phrase("gives {changes}", changes=changes or tr("nothing")))


BattleEffect = Wound | Sacrifice | Cure | Cleanse | Shove | Delay | Haste | Poison | Regrow | Root | Silence | Boost
