"""One ability landing on one unit: the stage on which effects act."""

from shrinehold.battle import health
from shrinehold.battle.definitions.effects import COLLISION, BattleEffect, Condition
from shrinehold.battle.events import Cleansed, Delayed, Moved
from shrinehold.battle.field import APART
from shrinehold.battle.fight import Fight
from shrinehold.battle.ground import HIGH_GROUND
from shrinehold.battle.kit import Ability
from shrinehold.battle.masks import HEXES, NOWHERE
from shrinehold.battle.state import Unit


class Blow:
    __slots__ = ("ability", "fight", "origin", "target", "user", "wounded")

    def __init__(self, fight: Fight, user: Unit, ability: Ability, target: Unit) -> None:
        self.fight, self.user, self.ability, self.target = fight, user, ability, target
        self.origin = user.hex
        self.wounded = False

    def land(self, effects: tuple[BattleEffect, ...]) -> None:
        for effect in effects:
            if self.target.health:
                effect.apply(self)

    def flanked(self) -> bool:
        user, target = self.user, self.target
        return target.health > 0 and any(
            unit.side == user.side and unit is not user and APART[unit.hex][target.hex] == 1
            for unit in self.fight.standing()
        )

    def harm(self, amount: int) -> int:
        fight, target, ability = self.fight, self.target, self.ability
        if not target.health:
            return 0
        ground, kit = fight.field.grounds[target.hex], fight.kits[target.id]
        terms = (
            ("base", amount),
            *ability.terms,
            ("might", 0 if ability.item else self.user.has("might")),
            ("high ground", HIGH_GROUND if fight.field.grounds[self.origin].height > ground.height else 0),
            ("cover" if ground.cover > 0 else "wading", -ground.cover),
            ("ward", -kit.ward) if ability.source.style == "spell" else ("guard", -kit.guard - target.has("guard")),
        )
        self.wounded = True
        return health.hurt(fight, target, *[term for term in terms if term[1]], by=self.user)

    def heal(self, amount: int) -> None:
        health.heal(self.fight, self.target, max(1, amount + self.ability.healing))

    def heal_user(self, amount: int) -> None:
        health.heal(self.fight, self.user, amount)

    def lay(self, condition: Condition, amount: int, turns: int) -> None:
        health.lay(self.fight, self.target, condition, amount, turns)

    def cleanse(self) -> None:
        kept = tuple(each for each in self.target.statuses if not each.harmful)
        if kept != self.target.statuses:
            self.target.statuses = kept
            self.fight.events.append(Cleansed(self.target.id))

    def shove(self, hexes: int) -> None:
        fight, target = self.fight, self.target
        if target.hex in (self.origin, NOWHERE):
            return
        path = [target.hex]
        while len(path) <= hexes and (step := HEXES.away(self.origin, path[-1])) is not None and fight.is_free(step):
            path.append(step)
        if len(path) > 1:
            target.hex = path[-1]
            fight.events.append(Moved(target.id, tuple(path), "shove"))
        if len(path) <= hexes:
            self.wounded = True
            health.hurt(fight, target, ("collision", COLLISION), by=self.user)

    def delay(self, time: int) -> None:
        self.target.due += time
        self.fight.events.append(Delayed(self.target.id, time))
