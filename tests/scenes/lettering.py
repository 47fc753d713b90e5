"""Finds text that a player could not read: clipped, overlapping, covered, off screen, or too small.

A node with the metadata `floats`, such as a panel that opens over the HUD, may cover what is under it. One with
`shortens` may cut its text short, as the whole is told elsewhere. Text on a map or a board may lie under the HUD or
off screen, as the camera crops it, but not over other text there. A sprite that hides text is not seen.
"""

import re
from itertools import combinations
from typing import NamedTuple

from godot import (
    BaseButton,
    Button,
    CanvasItem,
    CanvasLayer,
    ColorRect,
    Control,
    ItemList,
    Label,
    LineEdit,
    Node2D,
    Panel,
    PanelContainer,
    Rect2,
    RichTextLabel,
    ScrollContainer,
    TextureRect,
    Vector2,
)
from scenes.ui.card import Card
from scenes.ui.fan import Fan
from scenes.ui.tooltip import Tooltip
from tests.scenes.drawn_text import Drawn

SLACK = 2
SMALLEST = 12
SMALLEST_SHRUNK = 9  # Once a camera, a card or a crowded dialog has scaled it down.
MAP = "the map"  # The plane of all that is in the world.


class Shown(NamedTuple):
    node: Control
    text: str
    ink: Rect2  # On screen: the letters' box, or a panel's.
    clip: Rect2 | None  # What a scrolling list leaves in sight.
    plane: object  # What floats, if it is in something that does.
    held: bool  # In a hand of cards, which may sink below the screen's edge on purpose.
    drawn: Drawn | None = None  # If a script drew it, and no label holds it.

    @property
    def seen(self):
        return self.ink.intersection(self.clip) if self.clip else self.ink

    def __str__(self):
        """Without the numbers in the names that the engine makes up, so that a fault is told once."""
        path = re.sub(r"@\d+", "", str(self.node.get_path()))
        return f"{'/'.join(path.split('/')[-3:])} {self.text[:40]!r}"


def in_sight(root, written=None):
    """Each text, button and panel, in the order of drawing, but for those behind a dialog or a page.

    `written` is what `drawn_text` gives.
    """
    found, screen = [], root.get_viewport().get_visible_rect()
    _walk(root, 0, None, None, False, found, written or {})
    ordered = [shown for _, shown in sorted(found, key=lambda each: each[0])]
    veils = [
        place
        for place, each in enumerate(ordered)
        if isinstance(each.node, ColorRect | TextureRect)
        and each.node.mouse_filter != Control.MOUSE_FILTER_IGNORE  # Else it only tints the map, as a vignette does.
        and each.plane is not MAP
        and each.ink.grow(1).encloses(screen)
    ]
    return [
        each
        for each in ordered[max(veils, default=0) :]
        if each.text or not isinstance(each.node, ColorRect | TextureRect)
    ]


def faults(shown):
    screen = shown[0].node.get_viewport_rect().grow(SLACK)
    for each in shown:
        if each.text and _is_too_small(each):
            yield f"too small: {each}"
        if each.drawn:
            yield from [f"clipped: {each}"] * each.drawn.cut
            continue
        matters = (each.text or isinstance(each.node, BaseButton)) and each.seen.has_area()
        cropped = each.plane is MAP or (each.held and _fan_of(each.node).lowered)
        if matters and not cropped and not screen.encloses(each.seen):
            yield f"off screen: {each}"
        if each.text and not each.node.has_meta("shortens") and _is_clipped(each.node, each.text):
            yield f"clipped: {each}"
        if matters and (frame := _frame(each.node)) and not _box(frame).grow(SLACK).encloses(each.seen):
            yield f"spills out of {frame.name}: {each}"
    for under, over in combinations(shown, 2):
        if not under.text or under.plane is not over.plane:
            continue
        common = (_common_in_hand(under, over) if under.held and over.held else under.seen.intersection(over.seen)).size
        if min(common.x, common.y) > SLACK:
            if over.text:
                yield f"overlap: {under} and {over}"
            elif not under.node.is_ancestor_of(over.node):
                yield f"covered: {under} by {over}"


def _is_too_small(shown):
    size = shown.drawn.size if shown.drawn else _font_size(shown.node)
    scale = (
        abs(shown.node.get_global_transform_with_canvas().get_scale().y) * shown.node.get_window().content_scale_factor
    )
    return size < SMALLEST or size * scale < SMALLEST_SHRUNK


def _common_in_hand(under, over):
    """Cards are tilted, so the boxes round them would meet where the cards do not. A hand that has sunk may overlap."""
    if not under.ink.intersects(over.ink) or _fan_of(under.node).lowered:
        return Rect2()
    frame = over.node.get_global_transform_with_canvas().affine_inverse()
    letters = frame * under.node.get_global_transform_with_canvas() * _ink(under.node, under.text)
    return letters.intersection(_ink(over.node, over.text) if over.text else Rect2(Vector2(), over.node.size))


def _fan_of(node):
    return node if isinstance(node, Fan) else _fan_of(node.get_parent())


def _walk(node, layer, clip, plane, held, found, written):
    if isinstance(node, CanvasItem | CanvasLayer) and not node.visible:
        return
    if isinstance(node, CanvasItem) and node.modulate.a < 0.1:
        return
    layer = node.layer if isinstance(node, CanvasLayer) else layer
    floats = isinstance(node, Tooltip) or node.has_meta("floats") or (isinstance(node, Card) and node.z_index > 1)
    plane = node if floats else MAP if isinstance(node, Node2D) else plane
    held = held or isinstance(node, Fan)
    if isinstance(node, Control) and node.self_modulate.a >= 0.1:
        text = _text(node)
        solid = isinstance(node, PanelContainer | Panel | ColorRect | TextureRect | Button)
        if text or (solid and not (isinstance(node, Button) and node.flat)):
            ink = node.get_global_transform_with_canvas() * _ink(node, text) if text else _box(node)
            found.append((layer, Shown(node, text, ink, clip, plane, held)))
    for drawn in written.get(node.get_instance_id(), {}).values():
        ink = node.get_global_transform_with_canvas() * drawn.box
        found.append((layer, Shown(node, drawn.text, ink, clip, plane, False, drawn)))
    if isinstance(node, ScrollContainer):
        clip = _box(node).intersection(clip) if clip else _box(node)
    for child in node.get_children():
        _walk(child, layer, clip, plane, held, found, written)


def _text(node):
    if isinstance(node, RichTextLabel):
        return node.get_parsed_text().strip()
    if isinstance(node, LineEdit):
        return "" if node.text else node.atr(node.placeholder_text)
    if isinstance(node, ItemList):
        return "\n".join(node.get_item_text(place) for place in range(node.item_count))
    return node.atr(node.text).strip() if isinstance(node, Label | Button) else ""


def _box(node):
    return node.get_global_transform_with_canvas() * Rect2(Vector2(), node.size)


def _font_size(node):
    return node.get_theme_font_size("normal_font_size" if isinstance(node, RichTextLabel) else "font_size")


def _width(node, text):
    font, size = node.get_theme_font("font"), _font_size(node)
    return max(font.get_string_size(line, font_size=size).x for line in text.splitlines())


def _ink(node, text):
    """Without the room above and below a line, which neighbours share."""
    box = Rect2(Vector2(), node.size)
    if isinstance(node, Label):
        letters = (
            node.get_character_bounds(place) for place in range(node.get_total_character_count() + text.count(" "))
        )
        bounds = [each for each in letters if each.has_area()] or [box]
        box = bounds[0]
        for each in bounds:
            box = box.merge(each)
        if node.text_overrun_behavior:  # The letters that it leaves out have bounds too.
            box = box.intersection(Rect2(Vector2(), node.size))
    elif isinstance(node, RichTextLabel):
        box.size = box.size.min(Vector2(node.get_content_width(), node.get_content_height()))
    elif isinstance(node, Button):
        size = Vector2(min(_width(node, text), box.size.x), _font_size(node) * 1.2 * len(text.splitlines()))
        box = Rect2((box.size - size) * Vector2((0, 0.5, 1, 0.5)[node.alignment], 0.5), size)
    lead = _font_size(node) * 0.2
    return box.grow_individual(0, -lead, 0, -lead).abs()


def _is_clipped(node, text):
    if isinstance(node, RichTextLabel):
        return not node.scroll_active and (node.get_content_height() > node.size.y + SLACK or text.endswith("…"))
    if isinstance(node, Label) and node.autowrap_mode:
        return node.get_visible_line_count() < node.get_line_count()
    if isinstance(node, ItemList):
        return _width(node, text) > node.size.x - node.fixed_icon_size.x - 30
    room = node.size.x - node.get_theme_stylebox("normal").get_minimum_size().x
    if isinstance(node, LineEdit):
        return _width(node, text) > room + SLACK
    if isinstance(node, Button) and node.icon and not node.icon_alignment:
        room -= min(node.icon.get_width(), node.get_theme_constant("icon_max_width") or 999)
    cuts = node.clip_text or node.text_overrun_behavior
    return bool(cuts) and not node.autowrap_mode and _width(node, text) > room + 1


def _frame(node):
    """The panel, button or card that it belongs in. A key's cap hangs over its button's edge on purpose."""
    parent = node.get_parent()
    while isinstance(parent, Control) and node.theme_type_variation != "Hotkey":
        if isinstance(parent, PanelContainer | Button | Card) or parent.clip_contents:
            return parent
        parent = parent.get_parent()
    return None
