"""How good each hex is for the active unit to end its turn on, given the battle's goal."""

from shrinehold.battle.field import HEXES, NOWHERE, hexes_in
from shrinehold.battle.fight import Fight
from shrinehold.battle.threats import threatened_by
from shrinehold.bots.battle.appraisal import punch

BANNER = 14


def footing(fight: Fight) -> list[float]:
    unit, terms, field = fight.active, fight.terms, fight.field
    kit = fight.kits[unit.id]
    foes = [each for each in fight.standing() if each.side != unit.side]
    danger = [0.0] * len(HEXES.all)
    for foe in foes:
        force = punch(fight.kits[foe.id])
        for hex in hexes_in(threatened_by(fight, foe, unit)):
            danger[hex] += force

    attacking, hunted = unit.side == terms.attacker, unit.id == terms.leader
    # The attacker has the clock against it. A defender comes out too, unless waiting is the very goal.
    urgency = min(1.0, 2.5 * fight.state.clock.now / terms.limit)
    waiting = not attacking and (hunted or terms.goal == "hold_out")
    keen = 1 + urgency if attacking else 0.15 if waiting else 0.9
    caution = (0.6 if hunted else 0.22 if kit.attack.range == 1 else 0.34) * (1 - 0.7 * urgency * (not waiting))

    costs = field.flying_costs if kit.kind.flies else field.costs
    quarry = [each for each in foes if each.id == terms.leader]
    firing = [
        hex
        for foe in foes
        for hex in hexes_in(field.in_range(foe.hex, kit.attack.range))
        if costs[hex] and hex != foe.hex
    ]
    to_foe = HEXES.costs_to(costs, firing or [each.hex for each in foes])
    aims = [field.banner] if field.banner != NOWHERE else [each.hex for each in quarry]
    to_aim = HEXES.costs_to(costs, aims) if aims else to_foe
    share = 0.65 if field.banner != NOWHERE else 0.4
    room = HEXES.costs_to([1] * len(costs), [each.hex for each in foes]) if kit.attack.range > 1 or hunted else None

    values = []
    for hex, ground in enumerate(field.grounds):
        value = -keen * (share * to_aim[hex] + (1 - share) * to_foe[hex]) - caution * min(danger[hex], 30)
        value += (0.6 * ground.cover + ground.height) * (1 if danger[hex] else 0.3)
        value += 0.5 * min(room[hex], max(3, kit.attack.range)) if room else 0
        values.append(value + BANNER * (hex == field.banner))
    return values
