"""A battle's things in a player's words."""

from scenes.battle.pictures import emblem
from scenes.content.shelf import shelf
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip
from shrinehold.battle.fight import Terms
from shrinehold.battle.ground import HIGH_GROUND, Ground
from shrinehold.battle.kit import Ability, Kit
from shrinehold.battle.state import Status, Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.battle.horoscopes import Omen
from shrinehold.content.battle.units import Monster
from shrinehold.content.definition import Definition, Text
from shrinehold.content.wording import count, key, say

SIDE_NAMES = ("Blue", "Red")

_NUMBERS = {"might": "attack", "guard": "armour", "move": "move"}


def status_icon(status: Status) -> str:
    if status.condition in _NUMBERS:
        return "down" if status.harmful else "up"
    return f"status_{status.condition}"


def status_name(status: Status) -> str:
    if status.condition in _NUMBERS:
        return f"{status.amount:+} {status.condition}"
    counted = status.condition in ("poison", "regrowth", "mending")
    return status.condition.capitalize() + (f" {status.amount}" if counted else "")


def status_text(status: Status) -> Text:
    if status.condition == "mending":
        return say(f"heals {status.amount} after its next turn")
    amount = f" {status.amount}" if status.condition in ("poison", "regrowth") else ""
    name = "move" if status.condition == "move" else key(status.condition)
    return say(
        f"{status.amount:+} " if status.condition in _NUMBERS else "",
        name,
        amount,
        f" for {count(status.turns, 'turn')}",
    )


def goal_text(terms: Terms, side: int) -> str:
    attacking, turns = side == terms.attacker, terms.rules.hold_turns
    leader = terms.kits[terms.leader].recruit.name if terms.leader is not None else ""
    return {
        "rout": ("Outlast or rout the enemy", "Rout the enemy"),
        "leader": (f"Keep {leader} alive", f"Kill {leader}"),
        "hold": ("Keep them off the banner", f"End {count(turns, 'turn')} on the banner"),
        "hold_out": (f"Hold out until time {terms.limit}", "Rout the enemy in time"),
    }[terms.goal][attacking]


def limit_text(terms: Terms, side: int) -> str:
    loser = "you must withdraw, and lose" if side == terms.attacker else "the enemy withdraws, and you win"
    return f"After time {terms.limit} {loser}. A side with no units loses."


def ground_text(ground: Ground, *, named: bool = True) -> str:
    facts = [
        "cannot be entered" if not ground.cost else f"costs {ground.cost} moves" if ground.cost > 1 else "",
        f"{-ground.cover:+} damage taken" if ground.cover else "",
        f"+{HIGH_GROUND} damage and +1 range downhill" if ground.height else "",
        "blocks sight" if ground.screens else "",
    ]
    told = ", ".join(filter(None, facts)) or "open ground"
    return f"{ground.name}: {told}." if named else f"{told.capitalize()}."


def omen_fact(omen: Omen) -> Fact:
    return Fact("up" if omen.good else "down", omen.text(shelf.content))


def calling(kit: Kit) -> str:
    second = kit.recruit.second
    if kit.kind.name in kit.recruit.name:
        return "Monster" if isinstance(kit.kind, Monster) else ""
    return f"{kit.kind.name} / {shelf.content[second].name}" if second and second in shelf.content else kit.kind.name


def attack_damage(kit: Kit) -> int:
    return max(1, kit.kind.attack.damage + sum(amount for _, amount in kit.attack.terms))


def definition_tip(definition: Definition, aside: str = "", *more: Fact) -> Tip:
    return Tip(definition.name, (Fact(None, definition.text(shelf.content)), *more), aside, definition.flavour)


def ability_tip(ability: Ability, refusal: str | None) -> Tip:
    changes = [f"{amount:+} damage from {why}" for why, amount in ability.terms] if ability.hostile else []
    changes += [f"{ability.healing:+} healing"] if ability.healing and not ability.hostile else []
    changes += [f"range {ability.range}"] if ability.range != ability.source.range else []
    more = [Fact("star", f"Here: {', '.join(changes)}.")] if changes else []
    more += [Fact("warning", refusal)] if refusal else []
    return definition_tip(ability.source, "Item" if ability.item else "", *more)


def unit_tip(view: BattleView, unit: Unit) -> Tip:
    """All that there is to know about it."""
    kit, content = view.kit(unit), shelf.content
    facts = [
        Fact("heart", f"{unit.health} of {kit.health} health, move {view.allowance(unit)}, wait {view.wait(unit)}.")
    ]
    facts.append(Fact("attack", f"Attacks for {attack_damage(kit)}, range {kit.attack.range}."))
    abilities = [each for id, each in kit.abilities.items() if id and (not each.item or id in unit.items)]
    for ability in abilities:
        rest = unit.rest_left(ability.id)
        name = f"{ability.source.name} (ready in {rest})" if rest else ability.source.name
        text = say(f"{name}: ", ability.source.text(content)) if len(abilities) <= 7 else name
        facts.append(Fact(emblem(ability.id, 20), text))
    if kit.reaction:
        facts.append(
            Fact(emblem(kit.reaction.id, 20), say(kit.reaction.text(content), "" if unit.charged else " Spent."))
        )
    facts += [Fact(status_icon(each), status_text(each)) for each in unit.statuses]
    return Tip(unit.name, (*facts, *map(omen_fact, kit.omens)), calling(kit), glossed=())
