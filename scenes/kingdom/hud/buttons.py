"""The HUD's buttons, by their names in the scene: what each says on hover, and its key."""

from scenes.ui.tooltip import Tip, plain_tip
from shrinehold.core.language import later, tr

HINTS = {
    "Build": (later("Build"), later("Build on the chosen tile, or on the tile where it gives most.")),
    "Recruit": (later("Recruit"), later("Train recruits and hire mercenaries.")),
    "Army": (later("Army"), later("Skills, equipment and healing for each unit.")),
    "Unlocks": (later("Ages"), later("The tree of unlocks, from a settlement to an empire.")),
    "Realm": (later("Realm"), later("Your income and your people, your decrees, the steward and the market.")),
    "EndRound": (later("End round"), later("Raids that are due strike, the rivals move, and your tiles produce.")),
    "ZoomIn": (later("Zoom in"), later("The wheel zooms too, and dragging pans.")),
    "ZoomOut": (later("Zoom out"), later("The wheel zooms too, and dragging pans.")),
    "Home": (later("Home"), later("Brings the camera back to your capital.")),
    "Globe": (later("Globe"), later("Rises to see the whole planet, or comes back down. Drag it to turn it.")),
    "Yields": (later("Yields"), later("Shows all that every tile gives.")),
    "Recall": (later("News"), later("Shows this round's news again.")),
    "Undo": (later("Undo"), later("Takes back your last order of this round. A fight cannot be taken back.")),
    "Gear": (later("Menu"), later("Saving, settings and the rules in brief.")),
}
KEYS = {
    "onward": "EndRound",
    "choose_1": "Build",
    "choose_2": "Recruit",
    "show_army": "Army",
    "choose_3": "Realm",
    "choose_4": "Unlocks",
    "zoom_in": "ZoomIn",
    "zoom_out": "ZoomOut",
    "zoom_home": "Home",
    "undo": "Undo",
    "show_yields": "Yields",
}


def hint(name: str) -> Tip:
    title, told = HINTS[name]
    return plain_tip(tr(title), tr(told))
