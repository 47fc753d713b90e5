"""Where on screen the things are that a tutorial points at."""

from godot import Rect2, Vector2
from scenes.siege.hud.hud import Hud
from scenes.siege.world.buildings import GATE, KEEP, SHRINE
from scenes.siege.world.world import World
from shrinehold.art import CELL
from shrinehold.scenario.steps import Point
from shrinehold.siege.view import SiegeView

LANDMARKS = {"gate": GATE, "keep": KEEP, "shrine": SHRINE}
THICK = 2  # Cells. The `enemy` is the one with most others this near.


def locate(point: Point, view: SiegeView, world: World, hud: Hud) -> Rect2 | None:
    if point.card:
        return _card(point.card, hud)
    box = None
    if point.place:
        box = Rect2(Vector2(*point.place) * CELL, Vector2(CELL, CELL))
    elif point.thing in LANDMARKS and world.buildings.stands(LANDMARKS[point.thing]):
        box = world.buildings.box(LANDMARKS[point.thing])
    elif point.thing == "enemy" and len((crowd := view.crowd()).ids):
        neighbours = (abs(crowd.to_go[:, None] - crowd.to_go) < THICK).sum(axis=1)
        box = world.enemies.box(int(crowd.ids[neighbours.argmax()]))
    return None if box is None else world.camera.box_on_screen(box)


def road_boxes(view: SiegeView, world: World) -> list[Rect2]:
    return [world.camera.box_on_screen(Rect2(Vector2(*at) * CELL, Vector2(CELL, CELL))) for at in view.road.cells()]


def _card(id: str, hud: Hud) -> Rect2 | None:
    for card in hud.hand.fan.cards:
        if card.face.id == id:
            return card.outline().intersection(hud.get_rect())
    return next((button.get_global_rect() for button in hud.powers.buttons if button.id == id), None)
