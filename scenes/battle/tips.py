"""What tooltips say of a battle's units, skills and wares."""

from scenes.battle.words import calling, omen_fact, rank, status_fact
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip, plain_tip
from shrinehold.battle.bands.kit import Ability, Kit
from shrinehold.battle.bands.levels import gifts_of
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.units import Equipment
from shrinehold.battle.definitions.veterans import Promotion, Trait
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.definition import Definition
from shrinehold.content.wording import bold, joined, phrase, plural, say
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr
from shrinehold.rules.text import Voice

MOST_SPELLED_OUT = 5  # A unit with more skills than this has only their names told.
_BONUSES = {
    "equipment": later("{by} damage from equipment"),
    "experience": later("{by} damage from experience"),
    "horoscope": later("{by} damage from the horoscope"),
}


def definition_tip(definition: Definition, aside: str = "", *more: Fact) -> Tip:
    flavour = definition.flavour and tr(definition.flavour)
    return Tip(tr(definition.name), (Fact(None, definition.text(shelf.content)), *more), aside, flavour)


def ability_tip(ability: Ability, refusal: str | None) -> Tip:
    changes = [tr(_BONUSES[why], by=f"{amount:+}") for why, amount in ability.terms] if ability.hostile else []
    changes += [tr("{by} healing", by=f"{ability.healing:+}")] if ability.healing and not ability.hostile else []
    changes += [tr("range {n}", n=ability.range)] if ability.range != ability.source.range else []
    more = [Fact("star", tr("Here: {changes}.", changes=", ".join(changes)))] if changes else []
    more += [Fact("warning", refusal)] if refusal else []
    return definition_tip(ability.source, tr("Item") if ability.item else "", *more)


def reaction_tip(kit: Kit, unit: Unit) -> Tip:
    if not kit.reaction:
        return plain_tip(tr("No reaction"), phrase("It has no [reaction] set."))
    spent = [] if unit.charged else [Fact("warning", tr("Spent until the end of its next turn."))]
    return definition_tip(kit.reaction, "", *spent)


def blow_of(view: BattleView, unit: Unit) -> int:
    return max(1, view.stat(unit, "attack") + view.stat(unit, "might"))


def unit_tip(view: BattleView, unit: Unit) -> Tip:
    """All that there is to know about it. Only its statuses are glossed, or it would fill the screen."""
    kit, content = view.kit(unit), shelf.content
    if kit.structure == "inert":
        return definition_tip(kit.kind, calling(kit))
    told = later("{health} of {full} health, move {move}, [wait] {wait}.")
    facts = [
        Fact(
            "heart", phrase(told, health=unit.health, full=kit.health, move=view.allowance(unit), wait=view.wait(unit))
        ),
        Fact(
            "attack",
            tr("Attacks for {damage}, range {range}.", damage=blow_of(view, unit), range=kit.attack.range),
        ),
        *own_powers(kit, keywords=False),
    ]
    abilities = [each for id, each in kit.abilities.items() if id and (not each.item or id in unit.items)]
    for ability in abilities:
        name, rest = tr(ability.source.name), unit.rest_left(ability.id)
        name = tr("{skill} (ready in {n})", skill=name, n=rest) if rest else name
        text = (
            say(name, ": ", view.as_wielded(unit, ability).text(content))
            if len(abilities) + len(kit.passives) <= MOST_SPELLED_OUT
            else name
        )
        facts.append(Fact(emblem(ability.id, 20), text))
    if kit.reaction:
        spent = "" if unit.charged else tr("Spent.")
        facts.append(Fact(emblem(kit.reaction.id, 20), joined([kit.reaction.text(content), spent])))
    facts += boss_facts(kit)
    statuses = [*map(status_fact, view.statuses(unit))]
    glossed = say(*(each.text for each in statuses[:2]))
    return Tip(kit.name, (*facts, *statuses, *map(omen_fact, kit.omens)), rank(kit), glossed=glossed)


def kit_tip(kit: Kit) -> Tip:
    """Of a recruit before the battle."""
    held = [Fact(emblem(id, 20), tr(shelf.content[id].name)) for id in belongings(kit)]
    return Tip(
        kit.name,
        (*numbers(kit), *own_powers(kit), *boss_facts(kit), *held, *map(omen_fact, kit.omens)),
        rank(kit),
        glossed=(),
    )


def numbers(kit: Kit) -> tuple[Fact, ...]:
    wounded = tr("Health {health} of {most}", health=max(1, kit.health - kit.recruit.wounds), most=kit.health)
    interactions = plural("{n} [interaction]", "{n} [interactions]", kit.interactions)
    return (
        Fact("heart", wounded if kit.recruit.wounds else tr("Health {n}", n=kit.health)),
        Fact("attack", tr("Attack {damage}, range {range}", damage=kit.attack_damage, range=kit.attack.range)),
        Fact("move", phrase("Move {n}, {interactions}", n=kit.move, interactions=interactions)),
        Fact("wait", phrase("[Wait|wait] {n}", n=kit.speed)),
        Fact("armour", phrase("[Guard|guard] {guard}, [ward] {ward}", guard=kit.guard, ward=kit.ward)),
    )


def own_powers(kit: Kit, keywords: bool = True) -> list[Fact]:
    """What its kind, its equipment and its passive skills do, beyond their numbers."""
    content, attack = shelf.content, kit.kind.attack
    facts = [Fact("attack", attack.text(content))] if attack.effects or attack.accuracy != 100 else []
    powers = kit.kind.powers._replace(triggers=kit.kind.triggers)  # A boss's phases are told apart.
    powers = powers if keywords else powers._replace(keywords={})
    facts += [Fact("magic", text)] if (text := powers.text(Voice(content, DIALECT))) else []
    for gear in (content.of(Equipment)[id] for id in kit.recruit.equipment):
        facts += [Fact(emblem(gear.id, 20), text)] if (text := gear.powers_text(content)) else []
    promotion = content.of(Promotion).get(kit.recruit.promotion or "")
    facts += [Fact("level", text)] if promotion and (text := promotion.powers_text(content)) else []
    return [*facts, *map(named_fact, kit.passives), *trait_facts(kit.recruit)]


def named_fact(definition: Definition) -> Fact:
    return Fact(emblem(definition.address, 20), say(bold(tr(definition.name)), ": ", definition.text(shelf.content)))


def trait_facts(recruit: Recruit) -> list[Fact]:
    """With its scars."""
    return [named_fact(each) for each in gifts_of(shelf.content, recruit) if isinstance(each, Trait)]


def boss_facts(kit: Kit) -> list[Fact]:
    return [Fact("crown", phase.text(shelf.content)) for phase in kit.boss.phases] if kit.boss else []


def belongings(kit: Kit) -> list[str]:
    passives = [each.id for each in kit.passives]
    return [
        *filter(None, kit.abilities),
        *passives,
        *([kit.reaction.id] if kit.reaction else []),
        *kit.recruit.equipment,
    ]
