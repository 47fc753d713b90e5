"""Gives every button its sound. One with the metadata `sound` plays that instead, or nothing if it is empty."""

from godot import BaseButton, CheckBox, CheckButton, Node, OptionButton, SceneTree, Slider, TabBar
from scenes.sound import speaker

HEARD = "has_its_sound"


def make_buttons_click(tree: SceneTree) -> None:
    for node in tree.root.find_children("*", "Control", True, False):
        _wire(node)
    tree.node_added.connect(_wire)


def _wire(node: Node) -> None:
    if not isinstance(node, BaseButton | Slider | TabBar) or node.has_meta(HEARD):
        return
    node.set_meta(HEARD, True)
    if isinstance(node, Slider):
        # It lets the player hear the volume that they have just set.
        node.drag_ended.connect(lambda changed: speaker.play("ui_select"))
    elif isinstance(node, TabBar):
        node.tab_clicked.connect(lambda tab: speaker.play("ui_click"))
    else:
        usual = "ui_toggle" if isinstance(node, CheckBox | CheckButton) else "ui_click"
        node.pressed.connect(lambda: _press(node, usual))
        node.mouse_entered.connect(lambda: _hover(node))
        if isinstance(node, OptionButton):
            node.item_selected.connect(lambda index: speaker.play("ui_select"))


def _press(button: BaseButton, usual: str) -> None:
    if name := button.get_meta("sound", usual) if button else usual:
        speaker.play(name)


def _hover(button: BaseButton) -> None:
    if not button.disabled and button.get_meta("sound", "usual"):
        speaker.play("ui_hover")
