"""The heroes in the lobby: a button for each, and the sheet of the one who is chosen."""

from collections.abc import Callable
from functools import partial

from godot import Button, ButtonGroup, Control, Node, ProgressBar, TextureRect
from scenes.content.shelf import shelf
from scenes.duel import drawing, tips
from scenes.ui.card import DULL
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import empty, fill, write
from scenes.ui.palette import WHITE
from scenes.ui.pictures import texture_of
from shrinehold.core.language import later, tr
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.profile import Deck, Profile, top_level, xp_for

UNLOCKS_SHOWN = 4


def list_heroes(row: Node, profile: Profile, chosen: Hero, choose: Callable[[str], None]) -> None:
    content, group = shelf.content, ButtonGroup()
    empty(row)
    for button, hero in fill(row, Button, "duel/decks/hero", list(content.of(Hero).values())):
        level, xp = profile.level(hero, content), profile.career(hero).xp
        figure: TextureRect = button.get_node("%Figure")
        bar: ProgressBar = button.get_node("%Xp")
        figure.texture = texture_of(drawing.figure(hero.id, 0, "east"), figure.custom_minimum_size.y)
        write(button, "%Name", tr(hero.name))
        write(button, "%Title", tr("{title}, level {level}", title=tr(hero.title), level=level))
        at_top = level == top_level(hero, content)
        bar.value = 100 if at_top else 100 * (xp - xp_for(level)) / (xp_for(level + 1) - xp_for(level))
        button.name, button.button_group, button.button_pressed = hero.id, group, hero is chosen
        button.pressed.connect(partial(choose, hero.id))


def describe(lobby: Node, profile: Profile, hero: Hero, deck: Deck | None) -> None:
    """Without a deck, it is for a gauntlet, in which levels count for nothing."""
    content, level = shelf.content, profile.level(hero, shelf.content)
    unlocks = hero.unlocks(content)
    facts = [Fact("heart_red", fighters.numbers(hero)), *tips.hero_facts(hero, content)]
    if deck and (coming := next((card for card in unlocks if card.level > level), None)):
        words = later("{xp} more XP unlocks {card}. Every duel with a bot gives some.")
        facts.append(Fact("lock", tr(words, xp=xp_for(coming.level) - profile.career(hero).xp, card=tr(coming.name))))
    list_facts(lobby.get_node("%Facts"), [fact for fact in facts if fact.text])
    write(lobby, "%About", tr(hero.name))
    plans = (each.about for each in hero.builds if deck and tr(each.name) == deck.name)
    write(lobby, "%Flavour", tr(next(plans, "") or hero.flavour))
    empty(row := lobby.get_node("%Unlocks"))
    row.set("visible", deck is not None)
    first = min(max(0, len(unlocks) - UNLOCKS_SHOWN), sum(card.level <= level for card in unlocks))
    for shown, card in fill(row, Control, "duel/decks/unlock", unlocks[first:][:UNLOCKS_SHOWN]):
        art: TextureRect = shown.get_node("%Art")
        art.texture, art.modulate = shelf.resource(card.id).window, DULL if card.level > level else WHITE
        write(shown, "%Name", tr(card.name))
        write(shown, "%Level", tr("Level {level}", level=card.level) if card.level > level else tr("Unlocked"))
        tips.explain_on_hover(shown, card, content)
