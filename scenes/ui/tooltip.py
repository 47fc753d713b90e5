"""The one tooltip of a screen. It adds the meaning of each keyword that it shows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from godot import Control, Label, Node, PanelContainer, Rect2, Vector2, exposed
from scenes.ui.line import Fact, list_facts
from scenes.ui.rules_text import as_text
from shrinehold.content.definition import Span, Text, plain
from shrinehold.content.glossary import meanings

MARGIN, WIDEST = 8, 300
MOST_MEANINGS = 5


class Tip(NamedTuple):
    title: str
    facts: tuple[Fact, ...] = ()
    aside: str = ""
    flavour: str = ""
    glossed: Text | None = None  # The text whose keywords are explained, if not that of all its facts.


def plain_tip(title: str, words: Text | str) -> Tip:
    return Tip(title, (Fact(None, words),))


@exposed
class Tooltip(PanelContainer):
    tip: Tip | None = None
    widest = WIDEST
    hushed = False  # A tutorial keeps it out of sight for now.
    _asker: Node | None = None
    _beside = Rect2()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PAUSED:
            self.dismiss(self._asker)

    def _process(self, delta: float) -> None:
        """Its text wraps a frame after it is set, so it is sized and placed anew on each frame."""
        if not self.visible:
            return
        if not self._asker or (isinstance(self._asker, Control) and not self._asker.is_visible_in_tree()):
            self.dismiss(self._asker)
            return
        self.reset_size()
        self.position = _place(self.size, self._beside, self.get_viewport_rect().grow(-MARGIN)).round()
        self._age += 1
        self.modulate.a = self._age > 1 and not self.hushed

    def present(self, tip: Tip, beside: Rect2, asker: Node) -> None:
        self._beside, self._asker = beside, asker
        if tip == self.tip:
            return
        if self.tip is None or tip.title != self.tip.title:
            self._age, self.modulate.a = 0, 0
        self.tip = tip
        for name, text in (("%Title", tip.title), ("%Aside", tip.aside), ("%Flavour", tip.flavour)):
            label: Label = self.get_node(name)
            label.text, label.visible = text, bool(text)
        spans = [span for fact in tip.facts for span in as_text(fact.text)] if tip.glossed is None else tip.glossed
        explained = glossed(spans)[:MOST_MEANINGS]
        list_facts(self.get_node("%Lines"), tip.facts)
        list_facts(self.get_node("%Meanings"), explained)
        for name in ("%Rule", "%Meanings"):
            part: Control = self.get_node(name)
            part.visible = bool(explained)
        self.custom_minimum_size.x = self._width([*tip.facts, *explained], tip)
        self.show()

    def dismiss(self, asker: Node | None) -> None:
        """Only whoever asked for the tip takes it away: the mouse may enter one thing before it leaves another."""
        if asker is self._asker:
            self.tip = self._asker = None
            self.hide()

    def _width(self, facts: list[Fact], tip: Tip) -> float:
        """Its longest line's, up to the width at which lines wrap."""
        measure, heading = self.get_theme_font("bold_font", "RichTextLabel"), self.get_theme_font("font", "Heading")
        lines = [tip.flavour, *(plain(as_text(fact.text)) for fact in facts)]
        widths = [measure.get_string_size(line[:80], font_size=14).x + 54 for line in lines]
        return min(self.widest, max(*widths, heading.get_string_size(f"{tip.title}  {tip.aside}", font_size=17).x + 40))


def tooltip_of(node: Node) -> Tooltip:
    """That of the screen which holds `node`."""
    tooltip = _find(node)
    if tooltip is None:
        raise LookupError(f"no scene above {node.name} has a tooltip")
    return tooltip


def on_hover(control: Control, tip: Callable[[], Tip | None]) -> None:
    # The mouse also comes and goes while a screen is being freed, when its tooltip may be gone already.
    def enter() -> None:
        if (tooltip := _find(control)) and (told := tip()):
            tooltip.present(told, control.get_global_rect(), control)

    def leave() -> None:
        if tooltip := _find(control):
            tooltip.dismiss(control)

    control.mouse_entered.connect(enter)
    control.mouse_exited.connect(leave)


def _find(node: Node) -> Tooltip | None:
    tooltips = node.get_tree().get_nodes_in_group("tooltip") if node.is_inside_tree() else []
    return next(
        (each for each in tooltips if isinstance(each, Tooltip) and each.get_parent().is_ancestor_of(node)), None
    )


def glossed(spans: Iterable[Span]) -> list[Fact]:
    """A line for each keyword."""
    return [Fact(None, (Span(word.capitalize(), True), Span(f": {says}"))) for word, says in meanings(spans).items()]


def _place(size: Vector2, beside: Rect2, screen: Rect2) -> Vector2:
    """Above if it fits, else below, else to one side: never over what it explains."""
    x = max(screen.position.x, min(beside.get_center().x - size.x / 2, screen.end.x - size.x))
    y = max(screen.position.y, min(beside.get_center().y - size.y / 2, screen.end.y - size.y))
    places = [
        Vector2(x, beside.position.y - size.y - MARGIN),
        Vector2(x, beside.end.y + MARGIN),
        Vector2(beside.position.x - size.x - MARGIN, y),
        Vector2(beside.end.x + MARGIN, y),
    ]
    return next((place for place in places if screen.grow(1).encloses(Rect2(place, size))), Vector2(x, y))
