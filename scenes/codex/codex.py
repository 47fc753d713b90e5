"""How each mode is played, and every card, enemy, unit, building and keyword of the content in play."""

import math
from collections import Counter
from functools import partial

from godot import (
    KEY_DOWN,
    KEY_UP,
    Button,
    InputEvent,
    InputEventKey,
    ItemList,
    LineEdit,
    PanelContainer,
    TextureRect,
    Vector2,
    exposed,
)
from scenes.codex.entries import HOW_TO_PLAY, KEYWORDS, Entry, search, shelf_name, shelved
from scenes.codex.writing import current_writing
from scenes.content.shelf import shelf
from scenes.ui import clock
from scenes.ui.amount import Amount
from scenes.ui.line import list_facts
from scenes.ui.nodes import empty, fill, make, write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import glossed
from shrinehold.core.language import tr, trn

MOST_LINKS, MOST_ROWS = 24, 16
LEAST = 0.05  # Seconds of each frame, until all entries are written. Where frames are slow anyway, half of each.


@exposed
class Codex(Page):
    def _ready(self) -> None:
        super()._ready()
        self.search: LineEdit = self.get_node("%Search")
        self.shelves: ItemList = self.get_node("%Shelves")
        self.listed: ItemList = self.get_node("%Entries")
        self._blank = icon("interaction", 24)
        self.shelves.item_selected.connect(lambda _: self._list())
        self.listed.item_selected.connect(lambda place: self._read(self.shown[place]))
        self.search.text_changed.connect(self._search)
        self.search.gui_input.connect(self._step)
        self._stock(HOW_TO_PLAY)
        self.open(tr("Codex"), focus=self.search, quick=True)

    def _process(self, delta: float) -> None:
        """A picture takes milliseconds to load, so only the rows in sight get theirs."""
        if self._edition != shelf.edition:
            self._stock(self._open_shelf)
        elif not self._writing.done:
            self._write_more(max(LEAST, clock.seconds(delta) / 2))
        top, bottom = (self.listed.get_item_at_position(Vector2(40, y)) for y in (0, self.listed.size.y))
        for place in range(max(0, top), min(bottom + 1, top + MOST_ROWS)):
            if self.listed.get_item_icon(place) == self._blank and (entry := self.shown[place]).is_definition:
                self.listed.set_item_icon(place, shelf.resource(entry.id).figure or icon("star", 24))

    def explain(self, mode: str) -> None:
        if (id := f"{HOW_TO_PLAY}/{mode}") in self._all:
            self.look_up(id)
            self.search.grab_focus(True)

    def look_up(self, id: str) -> None:
        if id not in self._all:
            self._write_more(math.inf)
        self.search.text = ""
        self.shelves.select(self._shelves.index(self._all[id].shelf))
        self._list()
        self._choose(self.shown.index(self._all[id]))
        self.listed.grab_focus(True)

    @property
    def _open_shelf(self) -> str | None:
        return self._shelves[self.shelves.get_selected_items()[0]]

    def _stock(self, opened: str | None) -> None:
        """Writing the text of every card takes too long for one frame, so it opens with how each mode is played."""
        self._edition, self._writing = shelf.edition, current_writing()
        if clock.is_fixed() or opened != HOW_TO_PLAY:
            self._writing.go_on(math.inf)
        self._shelve(opened)

    def _write_more(self, seconds: float) -> None:
        self._writing.go_on(seconds)
        if not self._writing.done:
            self._count()
            return
        reading = [] if self.search.text else [self.shown[place] for place in self.listed.get_selected_items()]
        self._shelve(self._open_shelf)
        for entry in reading:
            self._choose(self.shown.index(entry))

    def _shelve(self, opened: str | None) -> None:
        self._all = {entry.id: entry for entry in shelved(self._writing.entries)}
        self._shelves: list[str | None] = [None, *dict.fromkeys(entry.shelf for entry in self._all.values())]
        self.shelves.clear()
        for each in self._shelves:
            self.shelves.set_item_tooltip_enabled(self.shelves.add_item(each or ""), False)
        self.shelves.select(self._shelves.index(opened) if opened in self._shelves else 0)
        self._list()

    def _search(self, _query: str) -> None:
        self.shelves.select(0)
        self._list()

    def _step(self, event: InputEvent) -> None:
        """The arrows go through the results while the player is still typing."""
        if isinstance(event, InputEventKey) and event.pressed and event.keycode in (KEY_UP, KEY_DOWN) and self.shown:
            self.search.accept_event()
            self._choose(
                (self.listed.get_selected_items()[0] + (1 if event.keycode == KEY_DOWN else -1)) % len(self.shown)
            )

    def _list(self) -> None:
        found = search(list(self._all.values()), self.search.text)
        counts, chosen = Counter(entry.shelf for entry in found), self._open_shelf
        for place, each in enumerate(self._shelves):
            name, count = (shelf_name(each), counts[each]) if each else (tr("Everything"), len(found))
            self.shelves.set_item_text(place, f"{name} ({count})")
        self.shown = [entry for entry in found if chosen in (None, entry.shelf)]
        self.listed.clear()
        for entry in self.shown:
            mark = icon(entry.icon, 24) if entry.icon else self._blank
            self.listed.set_item_tooltip_enabled(self.listed.add_item(entry.name, mark), False)
        self._count()
        self.get_node("%Article").set("visible", bool(self.shown))
        if self.shown:
            self._choose(0)

    def _count(self) -> None:
        if not self._writing.done:
            words = tr("Opening the shelves: {n}", n=len(self._writing.entries))
        elif self.shown:
            words = trn("{n} entry", "{n} entries", len(self.shown))
        else:
            words = tr("Nothing here has those words.")
        write(self, "%Count", words)

    def _choose(self, place: int) -> None:
        self.listed.select(place)
        self.listed.ensure_current_is_visible()
        self._read(self.shown[place])

    def _read(self, entry: Entry) -> None:
        resource = shelf.resource(entry.id) if entry.is_definition else None
        picture: TextureRect = self.get_node("%Picture")
        rules: RulesText = self.get_node("%Rules")
        picture.texture = resource.window if resource else None
        picture.visible = picture.texture is not None
        mod = next(
            (mod.title for mod in shelf.mods if resource and mod.manifest and mod.manifest.id == resource.mod), ""
        )
        sort = shelf_name(entry.shelf)
        write(self, "%Name", entry.name)
        write(self, "%Sort", tr("{shelf}, from the mod {mod}", shelf=sort, mod=mod) if mod else sort)
        write(self, "%Flavour", entry.flavour)
        rules.write(entry.text)
        for chip, (name, number) in fill(self.get_node("%Costs"), PanelContainer, "ui/cost", entry.cost):
            amount: Amount = chip.get_node("Amount")
            amount.present(number, name)
        list_facts(self.get_node("%Meanings"), glossed(entry.text))
        self._link(entry)
        self.get_node("%Scroll").set("scroll_vertical", 0)

    def _link(self, entry: Entry) -> None:
        """To what it names, and to what names or uses it."""
        term = entry.id.removeprefix(f"{KEYWORDS}/") if entry.shelf == KEYWORDS else None
        users = (
            each.id
            for each in self._all.values()
            if entry.id in each.links or any(term in (span.term, span.term.removesuffix("s")) for span in each.text)
        )
        links = self.get_node("%Links")
        empty(links)
        for id in [id for id in dict.fromkeys([*entry.links, *users]) if id in self._all][:MOST_LINKS]:
            link = make(Button, "codex/link")
            link.text = self._all[id].name[:40]
            link.pressed.connect(partial(self.look_up, id))
            links.add_child(link)
