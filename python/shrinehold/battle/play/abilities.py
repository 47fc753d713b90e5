"""Aiming and using the default attack, a skill or an item."""

from functools import partial

from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.combat import blows, placing
from shrinehold.battle.events import Used
from shrinehold.battle.fields.masks import APART, BIT, NOWHERE, Mask, disc, hexes_in
from shrinehold.battle.play import movement, reactions
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr, trn
from shrinehold.rules.context import Context

NO_INTERACTION = later("No interaction is left this turn.")
_BARRED = {
    "move": later("{unit} cannot leap."),
    "attack": later("{unit} cannot attack."),
    "cast_spells": later("{unit} cannot cast spells."),
    "use_abilities": later("{unit} cannot use skills."),
    "use_items": later("{unit} cannot use items."),
}
_NEEDS = {
    "foe": later("{ability} needs a foe."),
    "friend": later("{ability} needs a friend."),
    "unit": later("{ability} needs a unit."),
    "self": later("{ability} needs its user."),
    "empty": later("{ability} needs an empty hex."),
}


def ready(world: BattleWorld, unit: Unit, ability: Ability) -> bool:
    """Whether the unit can use it on its turn, given something to aim at."""
    if ability.id not in unit.items if ability.item else unit.resting and unit.rest_left(ability.id) > 0:
        return False
    if unit.statuses or world.influenced or world.kits[unit.id].powered:
        profile = world.profile(unit)
        if not profile.banned.isdisjoint(ability.needs) if profile.steady else _barred(world, unit, ability):
            return False
    condition = ability.source.condition
    return condition is None or condition.holds(Context(world, unit), unit)


def usable(world: BattleWorld, unit: Unit, ability: Ability) -> bool:
    """Whether the active unit can use it now, given something to aim at."""
    state = world.state
    if not (state.interactions if ability.spends == "interaction" else _can_pay(world, ability)):
        return False
    return state.uses < world.terms.rules.most_uses and ready(world, unit, ability)


def unavailable(world: BattleWorld, unit: Unit, ability: Ability) -> str | None:
    """Why the active unit cannot use it now."""
    if usable(world, unit, ability):
        return None
    if not _can_pay(world, ability):
        return tr("No move is left this turn.") if ability.spends == "move" else tr(NO_INTERACTION)
    if ability.item and ability.id not in unit.items:
        return tr("None is left.")
    if (rest := unit.rest_left(ability.id)) > 0:
        return trn("It is ready again in {n} turn.", "It is ready again in {n} turns.", rest)
    if deed := _barred(world, unit, ability):
        return world.because(unit, deed, tr(_BARRED[deed], unit=world.name_of(unit)))
    if ready(world, unit, ability):
        return tr("{unit} can do no more this turn.", unit=world.name_of(unit))
    return tr("What it asks of its user does not hold.")


def reach(world: BattleWorld, ability: Ability, origin: Hex) -> Mask:
    """The hexes in its range and in sight. Height does not lengthen a leap."""
    if ability.target == "self":
        return BIT[origin]
    if not ability.source.sight:
        return disc(origin, ability.range) & world.field.inside
    mask = world.field.in_range(origin, ability.range)
    return mask & disc(origin, ability.range) if ability.leap else mask


def reachable(world: BattleWorld, unit: Unit, ability: Ability, friends: Mask, foes: Mask) -> Mask:
    """What it could be aimed at, if it asked nothing and nothing sheltered a foe."""
    target, hex = ability.target, unit.hex
    if target == "foe":
        aims = foes & ability.around[hex]
        if ability.range == 1 and not ability.leap:  # Nothing hides the next hex.
            return aims
    elif target == "self":
        return BIT[hex]
    elif target == "friend":
        aims = friends & ability.around[hex]
        if ability.range == 1:
            return aims
    elif target == "unit":
        aims = (friends | foes) & ability.around[hex]
    elif target == "empty":
        aims = world.field.open & ~(friends | foes)
    else:
        return reach(world, ability, hex)
    if aims & ~BIT[hex]:  # Mostly nobody else is near, which spares working out the sight.
        aims &= reach(world, ability, hex)
    if aims and ability.leap and target == "foe":
        free = world.field.open & ~(friends | foes) | BIT[unit.hex]
        return sum([BIT[each] for each in hexes_in(aims) if disc(each, 1) & free])
    return aims


def targets(world: BattleWorld, unit: Unit, ability: Ability, friends: Mask, foes: Mask) -> Mask:
    aims = reachable(world, unit, ability, friends, foes)
    if aims and ability.source.only:
        aims = sum([BIT[hex] for hex in hexes_in(aims) if _suits(world, unit, ability, hex)])
    if aims & foes and world.book.guards_aims and ability.target in ("foe", "unit"):
        aims = aims & ~foes | _exposed(world, unit, ability, aims & foes)
    return aims


def misaimed(world: BattleWorld, unit: Unit, ability: Ability, hex: Hex) -> str | None:
    friends, foes = world.sides(unit.side)
    if targets(world, unit, ability, friends, foes) & BIT[hex]:
        return None
    if ability.target != "self" and not reach(world, ability, unit.hex) & BIT[hex]:
        near = APART[unit.hex][hex] <= ability.range
        return tr("There is no line of sight.") if near else tr("That is out of range.")
    if not reachable(world, unit, ability, friends, foes) & BIT[hex]:
        if ability.leap and ability.target == "foe" and foes & BIT[hex]:
            return tr("There is no room to land.")
        return tr(_NEEDS[ability.target], ability=tr(ability.source.name))
    if not (foe := world.at(hex)) or not _suits(world, unit, ability, hex):
        return tr("{ability} cannot be aimed at that.", ability=tr(ability.source.name))
    if deed := _shelter(world, unit, ability, foe):
        return world.because(foe, deed, tr("{unit} cannot be aimed at.", unit=world.name_of(foe)))
    return tr("Another foe in reach must be attacked first.")


def landing(world: BattleWorld, unit: Unit, hex: Hex) -> Hex:
    """Where a leap at that hex ends: on it, or on the nearest free hex beside whoever is there."""
    friends, foes = world.sides(unit.side)
    free = world.field.open & ~(friends | foes) | BIT[unit.hex]
    return hex if free & BIT[hex] else nearest(unit.hex, disc(hex, 1) & free)


def nearest(origin: Hex, among: Mask) -> Hex:
    return min(hexes_in(among), key=APART[origin].__getitem__, default=NOWHERE)


def use(world: BattleWorld, ability: Ability, hex: Hex) -> None:
    """The whole of it lands first, and its triggers fire. Then those whom it provoked, and who still stand, react."""
    unit = world.active
    _spend(world, unit, ability)
    if ability.leap and (end := landing(world, unit, hex)) != unit.hex:
        placing.move(world, unit, (unit.hex, end), "leap")
    world.events.append(Used(unit.id, ability.id, hex))
    touched = blows.touched(world, unit, ability, hex)
    provoked: set[int] = set()
    dodges = partial(_dodges, world, unit, ability, provoked) if ability.hostile else None
    blows.land(world, unit, ability, hex, touched, (), dodges)
    if world.book.eventful:
        if ability.id:
            world.announce("use", unit, by=ability.causes)
        world.settle()
    for target in touched if provoked or world.harmed else ():
        if target.id in provoked or any(each is target for each in world.harmed):
            reactions.react(world, target, unit)
    if world.harmed or world.book.refits:
        reactions.resolve(world)


def _dodges(world: BattleWorld, unit: Unit, ability: Ability, provoked: set[int], target: Unit) -> bool:
    """A reaction that is no dodge waits until all has landed, and its unit is noted in `provoked`."""
    if not (reaction := reactions.provoked(world, target, unit, ability)):
        return False
    if not reaction.dodge:
        provoked.add(target.id)
    return reaction.dodge and reactions.react(world, target, unit)


def _suits(world: BattleWorld, unit: Unit, ability: Ability, hex: Hex) -> bool:
    aimed, only = world.at(hex) or world.spot(hex), ability.source.only
    return only is None or only.holds(Context(world, unit, (aimed,), hex), aimed)


def _exposed(world: BattleWorld, unit: Unit, ability: Ability, foes: Mask) -> Mask:
    """Of those foes, the ones that can be aimed at and have the most priority."""
    found = [each for each in world.state.units if foes & BIT[each.hex] and not _shelter(world, unit, ability, each)]
    ranks = [world.stat(each, "priority", unit, ability.causes) for each in found]
    return sum([BIT[each.hex] for each, rank in zip(found, ranks, strict=True) if rank == max(ranks)])


def _shelter(world: BattleWorld, unit: Unit, ability: Ability, foe: Unit) -> str | None:
    deeds = ("be_aimed_at",) if ability.id else ("be_aimed_at", "be_attacked")
    return next((deed for deed in deeds if not world.may(foe, deed, unit, ability.causes)), None)


def _barred(world: BattleWorld, unit: Unit, ability: Ability) -> str | None:
    """A deed that it needs, and that the unit is forbidden."""
    for deed in ability.needs:
        if not world.may(unit, deed, None, ability.causes):
            return deed
    return None


def _can_pay(world: BattleWorld, ability: Ability) -> bool:
    if ability.spends == "interaction":
        return world.state.interactions > 0
    return ability.spends == "nothing" or movement.moves_left(world) > 0


def _spend(world: BattleWorld, unit: Unit, ability: Ability) -> None:
    state = world.state
    state.interactions -= ability.spends == "interaction"
    state.moved += ability.spends == "move"
    state.uses += 1
    state.steps_back = ()
    if ability.id and ability.item:
        index = unit.items.index(ability.id)
        unit.items = unit.items[:index] + unit.items[index + 1 :]
    elif ability.id and ability.cooldown:
        unit.resting = (*unit.resting, (ability.id, unit.turns + ability.cooldown + 1))
