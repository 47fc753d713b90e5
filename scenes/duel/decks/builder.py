"""The deck builder. Each change is kept at once, whether or not the deck is allowed yet."""

from functools import partial
from typing import Any

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_RIGHT,
    MOUSE_BUTTON_WHEEL_DOWN,
    MOUSE_BUTTON_WHEEL_UP,
    Button,
    Control,
    DisplayServer,
    InputEvent,
    InputEventMouseButton,
    Label,
    LineEdit,
    exposed,
    signal,
)
from scenes.content.shelf import shelf
from scenes.duel import tips
from scenes.duel.decks.card_filter import DEAREST, POOLS, CardFilter
from scenes.duel.decks.curve import Curve
from scenes.duel.decks.deck_list import list_deck
from scenes.duel.decks.stepper import Stepper
from scenes.sound import speaker
from scenes.ui.card import Card
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import make
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import later, tr
from shrinehold.duel.deck_codes import BadCode, from_code, to_code
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.profile import MAX_DECKS, MAX_NAME, Deck, Profile

PAGE = 12
SURE = later("Sure?")
WHEEL = {MOUSE_BUTTON_WHEEL_UP: -1, MOUSE_BUTTON_WHEEL_DOWN: 1}


@exposed
class Builder(Control):
    closed = signal()

    def open(self, profile: Profile, hero: Hero, fresh: bool) -> None:
        """On a new deck if `fresh`. A ready-made deck is never changed: editing it makes a copy."""
        self._profile, self._hero, self._content = profile, hero, shelf.content
        self._level, deck = profile.level(hero, shelf.content), profile.deck(hero, shelf.content)
        self._kept_as = deck.name if deck in profile.career(hero).decks and not fresh else None
        self.cards: list[str] = [] if fresh else list(deck.cards)
        self._card_filter, self._page = CardFilter(), 0
        self._news: list[Fact] = []  # The answer to the last click.
        self.shown: list[DuelCard] = []
        self.search: LineEdit = self.get_node("%Search")
        self.title: LineEdit = self.get_node("%DeckName")
        self.pages: Stepper = self.get_node("%Pages")
        self.pool: Stepper = self.get_node("%Pool")
        self.curve: Curve = self.get_node("%Curve")
        self.title.max_length, self.title.text = MAX_NAME, self._kept_as or profile.free_name(hero, "")
        self.slots = [self._slot(index) for index in range(PAGE)]
        self.search.placeholder_text, self.title.placeholder_text = tr("Search names and rules"), tr("Name")
        self.button("Done").grab_focus(True)
        self._connect()
        self._refresh()

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.closed.emit()

    def _connect(self) -> None:
        self.search.text_changed.connect(lambda words: self._sift(words=words))
        self.title.text_changed.connect(lambda _: self._change(self.cards))
        self.pages.stepped.connect(self._turn_to)
        self.button("Done").pressed.connect(lambda: self.closed.emit())
        self.button("Copy").pressed.connect(self._copy_code)
        self.button("Paste").pressed.connect(self._paste_code)
        self.button("Clear").pressed.connect(partial(self._confirm, "Clear"))
        self.button("Delete").pressed.connect(partial(self._confirm, "Delete"))
        self.pool.stepped.connect(lambda index: self._sift(pool=list(POOLS)[index]))
        for kind in tips.COLOURS:
            self.button(kind.title()).toggled.connect(partial(self._filter, "type", kind))
        for mana in range(1, DEAREST + 1):
            self.button(f"Mana{mana}").toggled.connect(partial(self._filter, "mana", mana))

    def _slot(self, index: int) -> Control:
        slot = make(Control, "duel/decks/slot")
        self.get_node("%Cards").add_child(slot)
        card: Card = slot.get_node("Card")
        card.gui_input.connect(partial(self._click, index))
        card.mouse_entered.connect(partial(card.shine, True))
        card.mouse_exited.connect(partial(card.shine, False))
        on_hover(card, lambda: self._tip(self.shown[index].id) if index < len(self.shown) else None)
        return slot

    def _filter(self, facet: str, value: object, on: bool) -> None:
        if on or getattr(self._card_filter, facet) == value:
            self._sift(**{facet: value if on else None})

    def _sift(self, **changes: Any) -> None:
        self._card_filter = self._card_filter._replace(**changes)
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._refresh()

    def _click(self, index: int, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            if event.button_index == MOUSE_BUTTON_LEFT:
                self._add(self.shown[index])
            elif event.button_index == MOUSE_BUTTON_RIGHT:
                self._remove(self.shown[index].id)
            elif event.button_index in WHEEL:
                self.pages.step(WHEEL[event.button_index])

    def _add(self, card: DuelCard) -> None:
        if refusal := self._hero.refuses(card, self.cards, self._content, self._level):
            self._say(Fact("warning", refusal))
        else:
            speaker.play("card_draw")
            self._change([*self.cards, card.id])

    def _copy_code(self) -> None:
        code = to_code(self._hero.id, self.cards)
        if copied := DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(code)
        self._say(Fact("tick", tr("Copied: {code}", code=code) if copied else code), "ui_saved")

    def _paste_code(self) -> None:
        """As a new deck of the hero that the code is for, so that no deck is lost."""
        pasted = DisplayServer.clipboard_get() if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD) else ""
        try:
            hero, cards = from_code(pasted, self._content)
        except BadCode as error:
            self._say(Fact("warning", str(error)))
            return
        if hero is self._hero and not self.cards:
            self._change(list(cards))
        elif len(self._profile.career(hero).decks) >= MAX_DECKS:
            self._say(_no_room(hero))
            return
        elif hero is self._hero:
            self._kept_as, self.title.text = None, self._profile.free_name(hero, tr("Pasted deck"))
            self._change(list(cards))
        else:
            self._profile.keep(hero, Deck(self._profile.free_name(hero, tr("Pasted deck")), cards))
        self._say(Fact("tick", tr("The deck is kept among those of {hero}.", hero=tr(hero.name))), "card_shuffle")

    def _say(self, news: Fact, sound: str = "ui_refuse") -> None:
        speaker.play(sound)
        self._news = [news]
        self._refresh()

    def _remove(self, id: str) -> None:
        if id in self.cards:
            speaker.play("card_discard")
            place = self.cards.index(id)
            self._change(self.cards[:place] + self.cards[place + 1 :])

    def _confirm(self, name: str) -> None:
        if self.button(name).text != SURE:
            self.button(name).text = SURE
        elif name == "Clear":
            self._change([])
        else:
            self._profile.discard(self._hero, self._kept_as or "")
            self.closed.emit()

    def _change(self, cards: list[str]) -> None:
        if self._kept_as is None and len(self._profile.career(self._hero).decks) >= MAX_DECKS:
            self._say(_no_room(self._hero))
            return
        name = self._profile.free_name(self._hero, self.title.text, own=self._kept_as)
        self._profile.keep(self._hero, Deck(name, tuple(cards)), in_place_of=self._kept_as)
        self.cards, self._kept_as, self._news = cards, name, []
        self._refresh()

    def _refresh(self) -> None:
        found = self._card_filter.cards(self._hero, self._level, self.cards, self._content)
        pages = max(1, -(-len(found) // PAGE))
        self._page = min(self._page, pages - 1)
        self.pool.present([tr(each) for each in POOLS.values()], list(POOLS).index(self._card_filter.pool))
        self.curve.present(self.cards, self._content)
        self.pages.present(
            [tr("Page {n} of {pages}", n=n + 1, pages=pages) if found else tr("No card matches") for n in range(pages)],
            self._page,
        )
        self.shown = found[self._page * PAGE :][:PAGE]
        for index, slot in enumerate(self.slots):
            slot.visible = index < len(self.shown)
        for slot, card in zip(self.slots, self.shown, strict=False):
            self._show_card(slot, card)
        list_deck(self.get_node("%Rows"), self.cards, self._content, self._remove, self._tip)
        faults = self._hero.deck_faults(self.cards, self._content, self._level)
        said = [each for each in (self._profile.trouble, *faults) if each]
        verdict = [Fact("warning", each) for each in said[:2]] or [Fact("tick", tr("This deck is ready to play."))]
        list_facts(self.get_node("%Verdict"), [*self._news, *verdict][:2])
        count: Label = self.get_node("%Count")
        count.text = f"{len(self.cards)}/{rules_of(shelf.content).deck_size}"
        self.button("Clear").text, self.button("Delete").text = later("Clear"), later("Delete")
        self.button("Delete").disabled = self._kept_as is None

    def _show_card(self, slot: Control, card: DuelCard) -> None:
        shown: Card = slot.get_node("Card")
        note: Label = slot.get_node("Note")
        barred, copies = self._hero.bar(card, self._content, self._level), self.cards.count(card.id)
        tips.show_card(shown, card, self._content, playable=not barred)
        owner = tr(self._content[card.hero].name) if card.hero and not self._hero.owns(card) else ""
        locked = tr("Only for {hero}", hero=owner) if owner else tr("Needs level {level}", level=card.level)
        held = tr("{n} of {most} taken", n=copies, most=rules_of(shelf.content).copies) if copies else ""
        note.text = locked if barred else held

    def _tip(self, id: str) -> Tip | None:
        card = self._content.of(DuelCard).get(id)
        return tips.card_tip(card, self._content, self._hero.bar(card, self._content, self._level)) if card else None


def _no_room(hero: Hero) -> Fact:
    return Fact("warning", tr("{hero} has {n} decks. Delete one first.", hero=tr(hero.name), n=MAX_DECKS))
