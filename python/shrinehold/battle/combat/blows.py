"""An attack, a skill or an item landing on those whom it touches."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from shrinehold.battle.combat import health
from shrinehold.battle.events import Missed, Term, Used
from shrinehold.battle.fields.masks import APART, BIT
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.world import MOST_FIRINGS

if TYPE_CHECKING:
    from shrinehold.battle.bands.kit import Ability
    from shrinehold.battle.world import BattleWorld

DEEPEST = 4  # Attacks and skills that effects make, inside each other.
_MELEE, _RANGED = ("melee",), ("ranged",)


class Casting(Context["BattleWorld"]):
    """One use of an ability. Its damage is a blow, where that of a trigger is not."""

    __slots__ = ("ability", "stand")

    def __init__(self, world: "BattleWorld", user: Unit, ability: "Ability", aim: Hex, by: tuple[str, ...]) -> None:
        super().__init__(world, user, (), aim, by)
        stand = user.hex if user.health else world.place(user)
        self.ability, self.stand = ability, aim if stand is None else stand


def touched(world: "BattleWorld", user: Unit, ability: "Ability", aim: Hex) -> list[Unit]:
    """From the aim outwards."""
    if not ability.radius and ability.source.shape != "line":
        return [there] if (there := world.at(aim)) else []
    stand = world.place(user)
    area, apart, whom = ability.source.area(aim if stand is None else stand, aim), APART[aim], ability.source.touches
    found = [each for each in world.state.units if area & BIT[each.hex]]
    if whom != "all":
        found = [each for each in found if (each.side == user.side) == (whom == "friends")]
    return sorted(found, key=lambda each: apart[each.hex])


def set_on(world: "BattleWorld", user: Unit, ability: "Ability", aim: Hex, targets: Sequence[Unit]) -> bool:
    """For an attack or a skill that an effect makes. Each counts as a firing, so that a chain of them ends."""
    if world.depth >= DEEPEST or world.fired >= MOST_FIRINGS:
        return False
    world.fired += 1
    world.depth += 1
    world.events.append(Used(user.id, ability.id, aim))
    land(world, user, ability, aim, targets, ("trigger",))
    world.depth -= 1
    return True


def land(
    world: "BattleWorld",
    user: Unit,
    ability: "Ability",
    aim: Hex,
    targets: Sequence[Unit],
    causes: tuple[str, ...] = (),
    dodges: Callable[[Unit], bool] | None = None,
) -> None:
    """`dodges` is asked of each target just before the effects come to it."""
    casting = Casting(world, user, ability, aim, ability.causes + causes)
    casting.by = casting.cause = casting.by + (_RANGED if APART[casting.stand][aim] > 1 else _MELEE)
    if ability.hostile and targets and not _open_attack(casting, targets):
        return
    if ability.simple is not None:
        sure = ability.source.accuracy >= 100 and not world.book.changes_aim
        for target in targets:
            if not (dodges and dodges(target)) and (sure or _hits(casting, target)):
                casting.targets = (target,)
                for effect, casting.measure in ability.simple:
                    if target.health:
                        effect.touch(casting, target)
    else:
        _land_runs(casting, targets, dodges)


def _land_runs(casting: Casting, targets: Sequence[Unit], dodges: Callable[[Unit], bool] | None) -> None:
    hit: Iterable[Unit] = (each for each in targets if not (dodges and dodges(each)) and _hits(casting, each))
    for to_each, effects in casting.ability.runs:
        if not to_each:
            casting.targets = targets
            perform(effects, casting)
            continue
        before, targets, last, killed = (casting.last, casting.killed, casting.them), [], 0, False
        them: list[Unit] = []
        skipped, all_skipped = casting.skipped, True
        for target in hit:
            casting.targets, casting.skipped, (casting.last, casting.killed, casting.them) = (target,), skipped, before
            perform(effects, casting)
            targets.append(target)
            last, killed, all_skipped = last + casting.last, killed or casting.killed, all_skipped and casting.skipped
            them += casting.them
        hit, casting.last, casting.killed, casting.them, casting.skipped = targets, last, killed, them, all_skipped


def deal(
    context: Context["BattleWorld"],
    target: Unit,
    amount: int,
    effect: object,
    pierce: bool = False,
    pure: bool = False,
    element: str | None = None,
) -> int:
    """The damage of an effect. Gives the health that the target lost."""
    world, user, by = context.world, context.doer, (*context.cause, element) if element else context.cause
    if not target.health:
        return 0
    if not isinstance(context, Casting):
        terms: tuple[Term, ...] = ((world.trigger_host or "base", amount),)
        return health.hurt(world, target, terms, None if user is target else user, (*by, "trigger"), pure)
    terms = (("base", amount),) if pure else _terms(context, target, amount, effect, pierce, by)
    lost = health.hurt(world, target, terms, user, by, pure)
    if world.book.eventful and user is not target:
        world.announce("strike", user, target, lost, by)
        world.announce("struck", target, user, lost, by)
    return lost


def hit_chance(world: "BattleWorld", user: Unit, ability: "Ability", target: Unit, by: tuple[str, ...]) -> int:
    """In percent."""
    chance = world.changed(user, "accuracy", ability.source.accuracy, target, by)
    chance = world.changed(user, "hit_chance", chance - world.changed(target, "dodge", 0, user, by), target, by)
    return max(0, min(100, chance))


def _terms(
    casting: Casting, target: Unit, amount: int, effect: object, pierce: bool, by: tuple[str, ...]
) -> tuple[Term, ...]:
    world, user, ability = casting.world, casting.doer, casting.ability
    field, kit, spell = world.field, world.kits[target.id], ability.source.style == "spell"
    shield, cover, profile = "ward" if spell else "guard", field.cover(target.hex), world.profile(target)
    armour = kit.ward + profile.ward if spell else kit.guard + profile.guard
    if not profile.steady:
        cover, armour = world.changed(target, "cover", cover, user, by), world.changed(target, shield, armour, user, by)
    if pierce:
        cover, armour = min(0, cover), min(0, armour)
    terms = [("base", amount), *ability.terms]
    if not ability.item:
        might = (profile := world.profile(user)).might
        if not profile.steady:
            might = world.changed(user, "might", 0, target, by)
            if ability.id is None and effect is ability.source.effects[0]:
                more = world.stat(user, "attack", target, by) - world.base(user, "attack")
                terms += [("attack", more)] if more else []
        if might:
            terms.append(("might", might))
    if field.hills & BIT[casting.stand] and not field.hills & BIT[target.hex] and world.terms.rules.high_ground:
        terms.append(("high ground", world.terms.rules.high_ground))
    if cover:
        terms.append(("cover" if cover > 0 else "wading", -cover))
    if armour:
        terms.append((shield, -armour))
    return tuple(terms)


def _open_attack(casting: Casting, targets: Sequence[Unit]) -> bool:
    """Lets the triggers fire that come before the blow. Says whether the attacker is still able to make it."""
    world, user, waiting = casting.world, casting.doer, casting.world.due
    foes = [each for each in targets if each.side != user.side]
    for foe in foes:
        foe.attacker = user.id
    if not (foes and world.book.eventful):
        return True
    lived, world.due = user.health > 0, []
    world.announce("attack", user, foes[0], by=casting.by)
    for foe in foes:
        world.announce("attacked", foe, user, by=casting.by)
    if world.due:
        world.settle()
    world.due = waiting
    return user.health > 0 or not lived


def _hits(casting: Casting, target: Unit) -> bool:
    world, user = casting.world, casting.doer
    if not (casting.ability.hostile and target.side != user.side and target.health):
        return True
    if world.chance(hit_chance(world, user, casting.ability, target, casting.by)):
        return True
    world.events.append(Missed(target.id))
    world.announce("missed", user, target, by=casting.by)
    world.announce("dodged", target, user, by=casting.by)
    return False
