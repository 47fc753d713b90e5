"""How a duel's cards look, and what the tooltip says of cards, entities and tiles."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from godot import Control, PanelContainer
from scenes.content.shelf import shelf
from scenes.duel.pen import weapon_icon
from scenes.duel.words import name
from scenes.ui.amount import Amount
from scenes.ui.card import Card, Cost, Face
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, make
from scenes.ui.rules_text import as_text
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.definition import Text
from shrinehold.content.glossary import explain
from shrinehold.content.library import Content
from shrinehold.content.wording import capital, joined, key, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.duel import hearts
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.cards import Arms, Automate, Creature, DuelCard
from shrinehold.duel.definitions.terms import HEART_TERMS, Facing, Heart
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView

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
GLOSSED_ON_THE_BOARD = ("flight", "warded", "block", "use", "uses", "curse", "web", "strikes back", "top")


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
    if not shown.has_node("Face/Numbers"):
        shown.get_node("Face").add_child(make(Control, "duel/numbers"))
    numbers = []
    if isinstance(card, Creature | Arms) and card.weapon:
        numbers.append((card.weapon.attack, weapon_icon(card.weapon)))
    if isinstance(card, Creature):
        numbers += [(card.energy, "energy"), (hearts.full(card.hearts), f"heart_{card.hearts[-1]}")]
    for chip, (number, picture) in fill(shown.get_node("Face/Numbers"), PanelContainer, "duel/number", numbers):
        amount: Amount = chip.get_node("Amount")
        amount.present(number, picture)


def show_card(shown: Card, card: DuelCard, content: Content, playable: bool = True) -> None:
    shown.present(card_face(card, content, playable=playable))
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
        rest = card.powers(content)
    facts += [Fact(f"type_{card.type}", rest)] if rest else []
    facts += [Fact("warning", hindrance)] if hindrance else []
    glossed = tuple(span for span in card.text(content) if not span.term.startswith("red heart"))
    return Tip(tr(card.name), tuple(facts), tr("{n} mana", n=card.mana), tr(card.flavour), glossed)


def heart_facts(row: Iterable[Heart]) -> list[Fact]:
    return [Fact(f"heart_{kind}", _defined(HEART_TERMS[kind])) for kind in dict.fromkeys(row)]


def entity_tip(view: DuelView, entity: Entity) -> Tip:
    content, fighter = view.content, view.arena.book.fighters[entity.card]
    stamina = later("{energy} of {most} energy, {regain} back a turn.")
    facts = [Fact("energy", tr(stamina, energy=entity.energy, most=entity.max_energy, regain=entity.regain))]
    if weapon := entity.weapon:
        held = sentence(name(view, entity.arms)) if entity.arms else ""
        now = replace(weapon, attack=entity.attack, durability=entity.uses)
        facts.append(Fact(weapon_icon(weapon), joined([held, now.text()])))
    facts += heart_facts(kind for kind in entity.hearts if kind not in ("red", "empty"))
    if isinstance(fighter, Automate):
        facts.append(Fact("type_automate", _defined(fighter.acts)))
    if view.arena.webbed(entity):
        facts.append(Fact("web", explain("web")))
    arms = view.arena.book.triggers.get(entity.arms or "", ())
    flight = sentence(key("flight")) if entity.flying and not fighter.flight else ""
    gifts = joined([flight, fighters.gifts(fighter, content), *(trigger.text(content) for trigger in arms)])
    facts += [Fact("star", text) for text in (gifts, fighter.ability and fighter.ability.text(content)) if text]
    glossed = tuple(span for fact in facts for span in as_text(fact.text) if span.term in GLOSSED_ON_THE_BOARD)
    return Tip(name(view, entity.card), tuple(facts), tr(FACING[entity.facing]), glossed=glossed)


def _defined(term: str) -> Text:
    return phrase("{term}: {meaning}", term=capital(key(term)), meaning=explain(term))
