"""All that lies over the world: the panels, the buttons and their keys."""

from functools import partial

from godot import Button, Control, InputEvent, InputEventMouseButton, Rect2, exposed
from scenes.kingdom.dialogs.dialogs import Dialogs
from scenes.kingdom.hud.announcer import Announcer
from scenes.kingdom.hud.buttons import KEYS, hint
from scenes.kingdom.hud.lookout import Lookout
from scenes.kingdom.hud.news import News
from scenes.kingdom.hud.raid_panel import RaidPanel
from scenes.kingdom.hud.rival import Rival
from scenes.kingdom.hud.stores import Stores
from scenes.kingdom.hud.tasks import Tasks
from scenes.kingdom.hud.tile_panel import TilePanel
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.primer import aims
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import name_of, status_faces, unit_face
from scenes.modes import ModeScreen
from scenes.settings.keys import key_name
from scenes.ui.amount import Amount
from scenes.ui.cutouts import portrait
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover, tooltip_of
from shrinehold.core.language import later, tr, trn
from shrinehold.kingdom.actions import EndRound, Undo
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.state import PLAYER
from shrinehold.scenario.steps import Point

MOST_FACES, FACE = 9, 46
BESIDE_THE_BAR = 350  # The right column, the margins and the gaps.
ONWARD = {
    "orders": later("End round"),
    "event": later("Decide"),
    "raid": later("Meet the raid"),
    "encounter": later("To the fight"),
    "over": later("The ending"),
}


@exposed
class Hud(Control):
    _seat: Seat | None = None

    def open(self, seat: Seat, world_map: WorldMap, screen: ModeScreen) -> None:
        self.seat = self._seat = seat
        self.announcer = Announcer(self, world_map)
        self.stores: Stores = self.get_node("%Stores")
        self.news: News = self.get_node("%News")
        self.tasks: Tasks = self.get_node("%Tasks")
        self.tile_panel: TilePanel = self.get_node("%TilePanel")
        self.raid_panel: RaidPanel = self.get_node("%RaidPanel")
        self.dialogs: Dialogs = self.get_node("%Dialogs")
        self.lookout = lookout = Lookout(self, seat, world_map)
        dialogs = self.dialogs
        dialogs.open(seat, world_map, screen)
        self.tasks.open(seat, dialogs, lookout.visit)
        self.tile_panel.open(seat, dialogs)
        dialogs.visited.connect(lookout.visit)
        self.raid_panel.open(seat, lookout.visit, dialogs.posting.present)
        presses = {
            "Build": lambda: dialogs.building.present(seat.chosen),
            "Recruit": dialogs.recruiting.present,
            "Army": dialogs.roster.present,
            "Unlocks": dialogs.unlocking.present,
            "Realm": dialogs.council.present,
            "EndRound": self._go_on,
            "ZoomIn": partial(lookout.zoom, 1.3),
            "ZoomOut": partial(lookout.zoom, 1 / 1.3),
            "Home": lookout.go_home,
            "Globe": world_map.camera.rise_or_land,
            "Yields": lookout.refresh,
            "Recall": self._recall_news,
            "Undo": lambda: seat.do(Undo()),
            "Gear": lambda: screen.menu_asked.emit(),
        }
        for name, press in presses.items():
            self.button(name).pressed.connect(press)
            on_hover(self.button(name), partial(hint, name))
        self.resized.connect(self._show_troops)
        self.button("Globe").visible = world_map.world.wraps
        on_hover(self.get_node("%Calendar"), self._calendar_tip)
        if seat.view.state.round == 1 and not seat.view.setup.scenario:
            self.news.tell(tr("Your aim"), aims(seat.view))

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def refresh(self) -> None:
        survey, dialogs = self.seat.survey, self.dialogs
        view = survey.view
        tiles: Amount = self.get_node("%Tiles")
        tiles.present(view.tiles_owned, "tile")
        write(self, "%Round", tr("Round {round}", round=view.state.round))
        self.stores.present(survey)
        self.stores.visible = survey.realms[PLAYER].alive
        write(self, "%Age", view.ages[view.age] if len(view.ages) > 1 else "")
        self.button("Unlocks").visible = bool(view.content.of(Unlock))
        self.button("Unlocks").disabled = not self.button("Unlocks").visible
        statuses = status_faces(survey.realms[PLAYER].statuses)
        show_faces(self.get_node("%Standing"), statuses, 32, 340)
        for chip, realm in fill(self.get_node("%Rivals"), Rival, "kingdom/hud/rival", survey.realms[1:]):
            chip.present(realm, dialogs.diplomacy.present)
        self._show_troops()
        self.button("EndRound").text, self.button("EndRound").disabled = tr(ONWARD[view.state.phase]), False
        self.button("Recall").disabled = not self.news.facts
        self.button("Undo").disabled = view.option(Undo()).refusal is not None
        self.tasks.refresh()
        self.lookout.refresh()
        self._show_panels()
        dialogs.refresh()

    def show_choice(self) -> None:
        self._show_panels()
        self.lookout.mark()

    def watch(self) -> None:
        """Events are being played."""
        self.button("EndRound").disabled = True
        self.lookout.clear()
        self.news.hide()
        self.tile_panel.hide()

    def put_back(self) -> bool:
        if self.dialogs.top:
            return self.dialogs.put_back()
        had = self.seat.chosen is not None
        self.seat.choose(None)
        return had

    def locate(self, point: Point) -> Rect2 | None:
        """A `card` is a building or a class on offer. The thing `unit` is the first in a list of units, and a purpose
        such as `army` is that tab of the Build dialog."""
        if point.thing == "unit":
            return self.dialogs.locate(self.seat.survey.units[0].id) if self.seat.survey.units else None
        if point.thing == "hero":
            hero: Control = self.get_node("%Units").get_child(0)
            return hero.get_global_rect()
        if point.thing and (tab := self.dialogs.building.tab_for(point.thing)):
            return tab.get_global_rect()
        if point.card:
            return self.dialogs.locate(point.card)
        return None if self.dialogs.top else self.lookout.locate(point)

    def _input(self, event: InputEvent) -> None:
        """A click may cover what the tip is about, and the mouse would not leave that until it moved."""
        if isinstance(event, InputEventMouseButton) and event.pressed and self._seat:
            tooltip_of(self.stores).dismiss(self.get_viewport().gui_get_hovered_control())

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if not self._seat or not self._make_way(event):
            return
        if event.is_action_pressed("next_task"):
            self.tasks.go_to_next()
        elif event.is_action_pressed("choose_5"):
            self.dialogs.hero.present()
        elif event.is_action_pressed("choose_6"):
            self.dialogs.diplomacy.present()
        for action, name in KEYS.items():
            if event.is_action_pressed(action) and not (button := self.button(name)).disabled:
                button.button_pressed = button.toggle_mode and not button.button_pressed
                button.pressed.emit()

    def _make_way(self, key: InputEvent) -> bool:
        """Whether the key may act. A dialog's key closes it, and another dialog's takes its place."""
        dialogs, top = self.dialogs, self.dialogs.top
        by_key = {
            "choose_1": dialogs.building,
            "choose_2": dialogs.recruiting,
            "choose_3": dialogs.council,
            "choose_4": dialogs.unlocking,
            "choose_5": dialogs.hero,
            "choose_6": dialogs.diplomacy,
            "show_army": dialogs.roster,
        }
        asked = next((dialog for action, dialog in by_key.items() if key.is_action_pressed(action)), None)
        if asked and top and not dialogs.awaited:
            return dialogs.put_back() and asked is not top
        return top is None

    def _show_troops(self) -> None:
        """As many as fit between the screen's edge and the buttons."""
        survey, dialogs = self.seat.survey, self.dialogs
        bar: Control = self.get_node("Foot/Bar")
        buttons = [each for each in bar.get_children() if isinstance(each, Button) and each.visible]
        room = self.size.x - BESIDE_THE_BAR - sum(each.get_combined_minimum_size().x for each in buttons)
        most = max(1, min(MOST_FACES, int(room // (FACE + 2)) - 1))
        faces = [unit_face(survey.view, unit, partial(dialogs.roster.present, unit.id)) for unit in survey.units]
        vacant = Likeness(icon("vacancy", 44), partial(hint, "Recruit"), dialogs.recruiting.present)
        faces += [vacant] * (survey.view.quarters - len(faces))
        if len(faces) > most:
            faces[most - 1 :] = [Likeness(icon("more", 44), partial(hint, "Army"), dialogs.roster.present)]
        show_faces(self.get_node("%Units"), [self._hero_face(), *faces], FACE)

    def _hero_face(self) -> Likeness:
        hero = self.seat.survey.hero
        level = Fact("level", tr("Your hero, of level {level}. Click to see the deck.", level=hero.level))
        tip = Tip(name_of(hero.hero), (level,), key_name("choose_5"))
        badge = "up" if hero.offers else "hourglass" if hero.resting else "crown"
        return Likeness(portrait(hero.hero, 0, 46), lambda: tip, self.dialogs.hero.present, badge=badge)

    def _show_panels(self) -> None:
        self.tile_panel.refresh()
        self.news.visible &= not self.tile_panel.visible
        self.raid_panel.refresh()

    def _recall_news(self) -> None:
        self.news.visible = not self.news.visible
        self.seat.choose(None)

    def _go_on(self) -> None:
        if self.seat.view.state.phase != "orders":
            self.dialogs.ask()
        else:
            self.seat.choose(None)
            self.seat.do(EndRound())

    def _calendar_tip(self) -> Tip:
        view = self.seat.view
        told = trn(
            "You hold {owned} of {n} tile.",
            "You hold {owned} of {n} tiles.",
            len(view.world.land),
            owned=view.tiles_owned,
        )
        facts = (Fact("tile", told), *(() if view.has_goals else aims(view)))
        return Tip(tr("Round {round}", round=view.state.round), facts)
