"""What the shared effects mean in a siege."""

from collections.abc import Iterable, Mapping

from shrinehold.content.resources import Resource
from shrinehold.siege import foes, levels, stores
from shrinehold.siege.armour import Worn, blow_of
from shrinehold.siege.clock import overlay, ticks
from shrinehold.siege.definitions.armour import Layer
from shrinehold.siege.definitions.buildings import Building, Trap
from shrinehold.siege.definitions.effects import Effect, Hit
from shrinehold.siege.events import Healed, Strengthened
from shrinehold.siege.field import Field
from shrinehold.siege.offers import draw_spells
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.track import Point, spot
from shrinehold.siege.walls import damage_to, repair

MOST_LAYERS = 24


class Stage:
    """One shot, cast or passing, at a point on the map if it has one."""

    __slots__ = ("chosen", "field", "point", "source")

    def __init__(self, field: Field, source: Placed | None, point: Point | None, aimed_at: list[Foe]) -> None:
        self.field, self.source, self.point, self.chosen = field, source, point, aimed_at

    def perform(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            effect.apply(self)

    def choose_within(self, radius: float) -> None:
        self.chosen = self.field.foes_within(self.point, radius) if self.point else []

    def choose_all(self) -> None:
        self.chosen = list(self.field.state.foes.values())

    def hit(self, hit: Hit) -> None:
        field = self.field
        blow = blow_of(hit, field.gift("piercing_power"), field.gift("area_pieces"))
        for foe in self._living():
            foes.wound(field, foe, blow, self.source)

    def slow(self, percent: int, seconds: float) -> None:
        for foe in self._living():
            foes.slow(self.field, foe, percent, seconds)

    def push(self, cells: int) -> None:
        for foe in self._living():
            foes.push(self.field, foe, cells)

    def strengthen(self, armour: tuple[Layer, ...], body: int, speed: int) -> None:
        for foe in self._living():
            worn = [layer for layer in foe.armour.layers if layer.pieces]
            foe.armour.layers = [*map(Worn.new, armour), *worn][-MOST_LAYERS:]
            foe.armour.body += body
            self.field.looks.pop(foe.id, None)
            foe.speed = min(foes.TOP_SPEED, foe.speed * (100 + speed) // 100)
            foes.set_pace(foe, self.field.state.tick)
            self.field.events.append(Strengthened(foe.id, spot(self.field.point_of(foe))))

    def gain(self, resources: Mapping[Resource, int]) -> None:
        stores.add(self.field.state.today.loot, resources)
        stores.gain(self.field, resources, spot(self.point) if self.point else None)

    def repair(self) -> None:
        for placed, card in self.field.placed(Building):
            if damage_to(placed, card):
                repair(self.field, placed, card)
        for placed, trap in self.field.placed(Trap):
            placed.left = levels.uses(trap, placed.level)

    def hasten(self, percent: int, seconds: float) -> None:
        state = self.field.state
        state.hastes = overlay(state.hastes, percent, state.tick + ticks(seconds))

    def heal(self, lives: int) -> None:
        state = self.field.state
        if state.lives and (lives := min(lives, self.field.difficulty.lives - state.lives)):
            state.lives += lives
            self.field.events.append(Healed(lives))

    def draw(self, spells: int) -> None:
        draw_spells(self.field, spells)

    def _living(self) -> list[Foe]:
        return [foe for foe in self.chosen if foe.armour.body]
