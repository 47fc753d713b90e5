"""Gives every button its sound. One with the metadata `sound` plays that instead, or nothing if it is empty."""

from collections.abc import Callable

from godot import BaseButton, CheckBox, CheckButton, Node, OptionButton, SceneTree, Slider, TabBar

HEARD = "has_its_sound"

Play = Callable[[str], None]


def make_buttons_click(tree: SceneTree, play: Play) -> None:
    for node in tree.root.find_children("*", "Control", True, False):
        _wire(node, play)
    tree.node_added.connect(lambda node: _wire(node, play))


def _wire(node: Node, play: Play) -> None:
    if not isinstance(node, BaseButton | Slider | TabBar) or node.has_meta(HEARD):
        return
    node.set_meta(HEARD, True)
    if isinstance(node, Slider):
        # It lets the player hear the volume that they have just set.
        node.drag_ended.connect(lambda changed: play("ui_select"))
    elif isinstance(node, TabBar):
        node.tab_clicked.connect(lambda tab: play("ui_click"))
    else:
        usual = "ui_toggle" if isinstance(node, CheckBox | CheckButton) else "ui_click"
        node.pressed.connect(lambda: _press(node, usual, play))
        node.mouse_entered.connect(lambda: _hover(node, play))
        if isinstance(node, OptionButton):
            node.item_selected.connect(lambda index: play("ui_select"))


def _press(button: BaseButton, usual: str, play: Play) -> None:
    if name := button.get_meta("sound", usual) if button else usual:
        play(name)


def _hover(button: BaseButton, play: Play) -> None:
    if not button.disabled and button.get_meta("sound", "usual"):
        play("ui_hover")
