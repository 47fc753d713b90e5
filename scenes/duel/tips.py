"""How a duel's cards look, and what the tooltip says of cards, entities and tiles."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from godot import Control, PanelContainer
from scenes.content.shelf import shelf
from scenes.duel.drawing import status_icon, weapon_icon
from scenes.duel.words import is_rival, name, shown_as
from scenes.ui.amount import Amount
from scenes.ui.card import Card, Cost, Face
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.rules_text import as_text
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.definition import Definition, Text
from shrinehold.content.glossary import explain
from shrinehold.content.library import Content
from shrinehold.content.wording import capital, joined, key, phrase, plural, sentence
from shrinehold.core.language import later, tr
from shrinehold.duel import hearts
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.cards import Automate, Creature, DuelCard, WeaponCard
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.names import own_voice
from shrinehold.duel.definitions.terms import HEART_TERMS, Facing, Heart
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView
from shrinehold.rules.powers import keyword

COLOURS = {"summon": "#3f9f5c", "automate": "friend", "weapon": "#d9742f", "spell": "curse", "terrain": "#2fa8a0"}
TYPES = {
    "summon": later("Summon"),
    "automate": later("Automate"),
    "weapon": later("Weapon"),
    "spell": later("Spell"),
    "terrain": later("Terrain"),
}
FACING: dict[Facing, str] = {
    "north": later("faces up"),
    "east": later("faces right"),
    "south": later("faces down"),
    "west": later("faces left"),
}
# The others are explained by a line of their own, or by the legend.
GLOSSED_ON_THE_BOARD = ("block", "use", "uses", "curse", "strikes back")


def card_face(
    card: DuelCard, content: Content, *, price: int | None = None, short: bool = False, playable: bool = True
) -> Face:
    cost = Cost("mana", card.mana if price is None else price, short)
    art, kind = shelf.resource(card.id).window, card.type
    return Face(
        card.id,
        tr(card.name),
        art,
        card.face(content),
        tr(TYPES[kind]),
        f"type_{kind}",
        COLOURS[kind],
        (cost,),
        playable,
    )


def show_numbers(shown: Card, card: DuelCard) -> None:
    """Its attack, energy and hearts, along the foot of its picture."""
    numbers = []
    if isinstance(card, Creature | WeaponCard) and card.weapon:
        numbers.append((card.weapon.attack, weapon_icon(card.weapon)))
    if isinstance(card, Creature):
        numbers += [(card.energy, "energy"), (hearts.full(card.hearts), f"heart_{card.hearts[-1]}")]
    for chip, (number, picture) in fill(shown.get_node("Face/Numbers"), PanelContainer, "duel/number", numbers):
        amount: Amount = chip.get_node("Amount")
        amount.present(number, picture)


def show_card(shown: Card, card: DuelCard, content: Content, playable: bool = True, price: int | None = None) -> None:
    shown.present(card_face(card, content, price=price, playable=playable))
    show_numbers(shown, card)


def explain_on_hover(shown: Control, card: DuelCard, content: Content) -> None:
    on_hover(shown, lambda: card_tip(card, content))


def card_tip(card: DuelCard, content: Content, hindrance: str | None = None) -> Tip:
    """Each number on the card's face has a line, with the same icon."""
    facts, rest = [], card.text(content)
    if isinstance(card, Creature):
        fighter = cast(fighters.Fighter, card)
        facts += [Fact(weapon_icon(card.weapon), card.weapon.text())] if card.weapon else []
        facts += [Fact("energy", fighters.stamina(fighter)), Fact(f"heart_{card.hearts[-1]}", fighters.life(fighter))]
        rest = card.details(content)
    facts += [Fact(f"type_{card.type}", rest)] if rest else []
    facts += [Fact("warning", hindrance)] if hindrance else []
    glossed = tuple(span for span in card.text(content) if not span.term.startswith("red heart"))
    return Tip(tr(card.name), tuple(facts), tr("{n} mana", n=card.mana), tr(card.flavour), glossed)


def hero_facts(hero: Hero, content: Content) -> list[Fact]:
    signature = content.of(DuelCard).get(hero.signature or "")
    facts = [
        Fact("star", fighters.gifts(hero, content)),
        Fact("energy", hero.ability.text(content) if hero.ability else ""),
        Fact("magic", joined([hero.late_game(content), signature.text(content)]) if signature else ""),
    ]
    return [fact for fact in facts if fact.text]


def relic_tip(relic: Definition, content: Content) -> Tip:
    """Or of a rival's rule, or of a rung of the ladder."""
    return Tip(tr(relic.name), (Fact(None, relic.text(content)),), flavour=relic.flavour and tr(relic.flavour))


def heart_facts(row: Iterable[Heart]) -> list[Fact]:
    return [Fact(f"heart_{kind}", _defined(HEART_TERMS[kind])) for kind in dict.fromkeys(row)]


def entity_tip(view: DuelView, entity: Entity) -> Tip:
    content, world, fighter = view.content, view.world, view.world.book.fighters[entity.card]
    stamina = later("{energy} of {most} energy, {regain} back a turn.")
    most = world.max_energy(entity)
    facts = [Fact("energy", tr(stamina, energy=entity.energy, most=most, regain=world.regain(entity)))] if most else []
    if weapon := entity.weapon:
        held = sentence(name(view, entity.arms)) if entity.arms else ""
        numbers = {"range": world.range(entity), "cost": world.attack_cost(entity), "block": world.block(entity)}
        now = replace(weapon, attack=world.attack(entity), durability=entity.uses, **numbers)
        facts.append(Fact(weapon_icon(weapon), joined([held, now.text()])))
    facts += heart_facts(kind for kind in entity.hearts if kind not in ("red", "empty"))
    if isinstance(fighter, Automate):
        idle = fighter.acts == "guards" and entity.weapon is None
        facts.append(Fact("type_automate", sentence(phrase("stands still")) if idle else _defined(fighter.acts)))
    facts += [_status_fact(view, entity, id, stacks) for id, stacks in world.shown(entity).items()]
    hosts = [world.book.hosts[id] for id in (entity.card, entity.arms) if id in world.book.hosts]
    gifts = (
        joined(each._replace(keywords={}).text(own_voice(content)) for each in hosts)
        if world.may(entity, "use_powers")
        else ""
    )
    ability = view.ability(entity)
    facts += [Fact("star", text) for text in (gifts, ability and ability.text(content)) if text]
    facts += [Fact("relic", content[address].text(content)) for address in entity.relics if is_rival(address)]
    told = {f"duel_statuses/{id}" for id in world.shown(entity)}
    spans = (span for fact in facts for span in as_text(fact.text))
    glossed = tuple(
        span for span in spans if span.term in GLOSSED_ON_THE_BOARD or (span.meaning and span.term not in told)
    )
    return Tip(name(view, shown_as(entity)), tuple(facts), tr(FACING[entity.facing]), glossed=glossed)


def _status_fact(view: DuelView, entity: Entity, id: str, stacks: int) -> Fact:
    title = keyword(id, stacks, own_voice(view.content))
    if turns := view.turns_left(entity, id):
        left = phrase("this turn") if turns == 1 else plural("{n} turn", "{n} turns", turns)
        title = phrase("{status} ({time})", status=title, time=left)
    meaning = view.world.book.statuses[id].meaning(view.content)
    return Fact(status_icon(id), phrase("{term}: {meaning}", term=title, meaning=meaning))


def _defined(term: str) -> Text:
    return phrase("{term}: {meaning}", term=capital(key(term)), meaning=explain(term))
