"""What a unit does by itself. Nothing here looks for reactions in turn, so one never triggers another."""

from shrinehold.battle.blows import Blow
from shrinehold.battle.definitions.skills import Reaction, Trigger
from shrinehold.battle.events import Dodged, Reacted, Used
from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Ability
from shrinehold.battle.state import Unit

_TRIGGERED_BY = {"physical": ("attacked",), "arrows": ("attacked", "shot"), "spell": ("spell",)}


def waiting_for(fight: Fight, unit: Unit, trigger: Trigger) -> bool:
    reaction = fight.kits[unit.id].reaction
    return reaction is not None and unit.charged and reaction.when == trigger


def provoked(fight: Fight, unit: Unit, attacker: Unit, ability: Ability) -> Reaction | None:
    """The reaction that this attack on the unit would set off."""
    reaction = fight.kits[unit.id].reaction
    if reaction and unit.charged and ability.hostile and attacker.side != unit.side:
        return reaction if reaction.when in _TRIGGERED_BY[ability.source.style] else None
    return None


def react(fight: Fight, unit: Unit, cause: Unit | None) -> None:
    """A reaction that could do nothing, such as Retaliate out of range, keeps its charge."""
    kit = fight.kits[unit.id]
    reaction = kit.reaction
    if not (reaction and unit.charged and unit.health):
        return
    answers = []
    if cause and cause.health and cause.side != unit.side:
        if reaction.attack and fight.field.in_range(unit.hex, kit.attack.range) >> cause.hex & 1:
            answers.append(kit.attack)
        if kit.answer and not (kit.answer.source.style == "spell" and unit.has("silenced")):
            answers.append(kit.answer)
    if not (answers or reaction.dodge or reaction.effects):
        return
    unit.charged = False
    fight.events.append(Reacted(unit.id, reaction.id))
    if reaction.dodge:
        fight.events.append(Dodged(unit.id))
    for answer in answers:
        if cause and cause.health:
            fight.events.append(Used(unit.id, answer.id, cause.hex))
            Blow(fight, unit, answer, cause).land(answer.effects)
    Blow(fight, unit, kit.attack, unit).land(reaction.effects)
