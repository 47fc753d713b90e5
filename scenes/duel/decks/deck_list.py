"""A deck as a list, cheapest card first."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from godot import Button, Node
from scenes.ui.nodes import empty, make, write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.library import Content
from shrinehold.core.language import tr
from shrinehold.duel.definitions.cards import DuelCard


def list_deck(
    rows: Node, deck: Iterable[str], content: Content, remove: Callable[[str], object], tip: Callable[[str], Tip | None]
) -> None:
    """A card whose mod is switched off is listed by its id."""
    known, copies = content.of(DuelCard), Counter(deck)
    empty(rows)
    for id in sorted(copies, key=lambda id: (known[id].mana if id in known else 0, id)):
        row, card = make(Button, "duel/decks/row"), known.get(id)
        rows.add_child(row)
        row.text, row.icon = tr(card.name) if card else id, icon(f"type_{card.type}" if card else "warning")
        write(row, "Numbers/Copies", f"×{copies[id]}")
        write(row, "Numbers/Mana", str(card.mana) if card else "?")
        row.pressed.connect(partial(remove, id))
        on_hover(row, partial(tip, id))
