"""What a unit does in answer. Nothing that happens in a reaction sets another off."""

from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.combat import blows, health
from shrinehold.battle.combat.blows import Casting
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.events import Dodged, Reacted, Used
from shrinehold.battle.fields.masks import BIT
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.rules.effects import perform

_PROVOKES = {"physical": ("attacked",), "arrows": ("attacked", "shot"), "spell": ("spell",)}


def resolve(world: BattleWorld) -> None:
    """Lets the triggers that are due fire, and then those react whom they have damaged."""
    if world.due:
        world.settle()
    while world.harmed:
        react(world, world.harmed[0], None)
    if world.book.refits:
        health.keep_within_maximum(world)


def provoked(world: BattleWorld, unit: Unit, attacker: Unit, ability: Ability) -> Reaction | None:
    """The reaction that this attack on the unit would set off."""
    reaction = world.kits[unit.id].reaction
    if reaction and unit.charged and ability.hostile and attacker.side != unit.side:
        return reaction if reaction.when in _PROVOKES[ability.source.style] else None
    return None


def react(world: BattleWorld, unit: Unit, cause: Unit | None) -> bool:
    """Says whether it did. A reaction that could do nothing, such as Retaliate out of range, keeps its charge."""
    world.harmed = tuple([each for each in world.harmed if each is not unit])
    kit, foe = world.kit(unit), cause if cause and cause.side != unit.side else None
    reaction = kit.reaction
    if not (reaction and unit.charged and unit.health and world.may(unit, "react", foe)):
        return False
    answers = _answers(world, unit, reaction, foe) if foe and foe.health else []
    if not (answers or reaction.dodge or reaction.effects):
        return False
    unit.attacker = foe.id if foe else unit.attacker
    by = ("reaction", reaction.id, *reaction.tags)
    own = Casting(world, unit, kit.attack, unit.hex, by)
    own.targets = (unit,)
    if reaction.condition and not reaction.condition.holds(own, unit):
        return False
    waiting, world.due, world.reacting, unit.charged = world.due, [], True, False
    world.events.append(Reacted(unit.id, reaction.id))
    world.announce("react", unit, foe, by=by)
    if reaction.dodge and foe:
        world.events.append(Dodged(unit.id))
        world.announce("missed", foe, unit, by=by)
        world.announce("dodged", unit, foe, by=by)
    for answer in answers:
        if foe and foe.health:
            world.events.append(Used(unit.id, answer.id, foe.hex))
            blows.land(world, unit, answer, foe.hex, [foe], by)
    perform(reaction.effects, own)
    world.settle()
    world.due, world.reacting = waiting, False
    return True


def _answers(world: BattleWorld, unit: Unit, reaction: Reaction, foe: Unit) -> list[Ability]:
    kit = world.kit(unit)
    reaches = reaction.attack and world.field.in_range(unit.hex, kit.attack.range) & BIT[foe.hex]
    answers = [*([kit.attack] if reaches else []), *([kit.answer] if kit.answer else [])]
    # What is cast back makes no leap.
    return [each for each in answers if all(world.may(unit, deed, foe) for deed in each.needs if deed != "move")]
