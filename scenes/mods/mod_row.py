"""One mod in the list: its name, how it stands, and its switch."""

from godot import Button, ButtonGroup, HBoxContainer, Label, TextureRect, exposed
from scenes.mods.standing import standing
from scenes.ui.pictures import icon
from shrinehold.content.diagnostics import visible
from shrinehold.core.language import tr
from shrinehold.mods.listing import ListedMod


@exposed
class ModRow(HBoxContainer):
    def present(self, mod: ListedMod, group: ButtonGroup) -> None:
        self.choice: Button = self.get_node("%Choice")
        self.switch: Button = self.get_node("%Switch")
        self.title: Label = self.get_node("%Title")
        self.state: Label = self.get_node("%State")
        mark: TextureRect = self.get_node("%Mark")
        stands = standing(mod)
        self.title.text, self.state.text, mark.texture = visible(mod.title), stands.word, icon(stands.icon)
        self.choice.button_group = group
        self.switch.button_pressed, self.switch.disabled = mod.on, mod.named or mod.replaced
        self.switch.text = tr("On") if mod.on else tr("Off")
