"""How a duel's cards look, and what the tooltip says of cards, entities and tiles."""

from godot import Control, PanelContainer
from scenes.content.shelf import shelf
from scenes.duel.pen import weapon_icon
from scenes.duel.words import name
from scenes.ui.amount import Amount
from scenes.ui.card import Card, Cost, Face
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, make
from scenes.ui.tooltip import Tip
from shrinehold.content.duel import fighters
from shrinehold.content.duel.cards import Arms, Automate, Creature, DuelCard
from shrinehold.content.duel.terms import KEYWORDS
from shrinehold.content.library import Content
from shrinehold.content.wording import count, joined, key, say, sentence
from shrinehold.duel import hearts
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView

COLOURS = {"summon": "#3f9f5c", "automate": "friend", "weapon": "#d9742f", "spell": "curse", "terrain": "#2fa8a0"}


def card_face(
    card: DuelCard, content: Content, *, price: int | None = None, short: bool = False, playable: bool = True
) -> Face:
    cost = Cost("mana", card.mana if price is None else price, short)
    art, kind = shelf.resource(card.id).window, card.type
    return Face(
        card.id, card.name, art, card.face(content), kind.title(), f"type_{kind}", COLOURS[kind], (cost,), playable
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


def card_tip(card: DuelCard, content: Content, hindrance: str | None = None) -> Tip:
    facts = (Fact(None, card.text(content)), *([Fact("warning", hindrance)] if hindrance else []))
    glossed = tuple(span for span in card.text(content) if not span.text.startswith("red heart"))
    return Tip(card.name, facts, f"{card.mana} mana", card.flavour, glossed)


def entity_tip(view: DuelView, entity: Entity) -> Tip:
    content, fighter = view.content, view.arena.book.fighters[entity.card]
    facts = [Fact("energy", f"{entity.energy} of {entity.max_energy} energy, {entity.regain} back a turn.")]
    if weapon := entity.weapon:
        held = f"{name(view, entity.arms)}: " if entity.arms else ""
        block = f", blocks {weapon.block}" if weapon.block else ""
        uses = f" {count(entity.uses, 'use')} left." if entity.uses else ""
        words = f"{held}attack {entity.attack} for {weapon.cost} energy, range {weapon.range}{block}"
        facts.append(Fact(weapon_icon(weapon), say(sentence(words), uses)))
    for kind in dict.fromkeys(entity.hearts):
        if kind not in ("red", "empty"):
            facts.append(Fact(f"heart_{kind}", say(key(f"{kind.title()} heart"), ": ", KEYWORDS[f"{kind} heart"])))
    if isinstance(fighter, Automate):
        facts.append(Fact("type_automate", say(key("Automate"), ". ", KEYWORDS[fighter.acts])))
    if view.arena.webbed(entity):
        facts.append(Fact("web", KEYWORDS["web"]))
    arms = view.arena.book.triggers.get(entity.arms or "", ())
    flight = sentence(key("flight")) if entity.flying and not fighter.flight else ""
    gifts = joined([flight, fighters.gifts(fighter, content), *(trigger.text(content) for trigger in arms)])
    facts += [Fact("star", text) for text in (gifts, fighter.ability and fighter.ability.text(content)) if text]
    glossed = tuple(span for span in gifts if span.text.lower() in ("flight", "warded"))
    return Tip(name(view, entity.card), tuple(facts), f"faces {entity.facing}", glossed=glossed)
