"""A siege on bare grass with a straight road along row 8, from the gate at x = 10 to the shrine at x = 28."""

from functools import cache

import msgspec
from msgspec.structs import replace

from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.siege.actions import Cast, NextMorning, Play, StartDay, TakeBonus
from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.combat import foes
from shrinehold.siege.definitions.rules import rules_of
from shrinehold.siege.game import Siege
from shrinehold.siege.map.influence import UNCLAIMED, claim
from shrinehold.siege.map.land import GRID, Front, Land
from shrinehold.siege.map.road import Road, lay
from shrinehold.siege.map.track import STRIDE
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import Arrival, Choice
from shrinehold.siege.world import SiegeWorld
from shrinehold_tools.loading import load

GATE, SHRINE = (10, 8), (28, 8)


@cache
def game_content():
    return load()


RULES = rules_of(game_content())


def define(kind, id, **fields):
    return msgspec.convert({"id": id, "name": id.title(), **fields}, KINDS[kind])


def card(id, type, **fields):
    return msgspec.convert({"id": id, "name": id.title(), "type": type, **fields}, KINDS["siege_cards"])


def enemy(id, **fields):
    return msgspec.convert({"id": id, "name": id.title(), "xp": 0, "weight": 0, **fields}, KINDS["enemies"])


# Cards and enemies with round numbers, so that tuning the game's own never moves a test of the rules.
PROPS = [
    enemy("dummy", body=10_000, speed=0.1),
    enemy("walker", body=1, speed=1),
    enemy("runner", body=1, speed=10),
    card("tower", "defender", body=3, growth=30, attack={"range": 3, "cooldown": 1}),
    card("wall", "defender", workers=0, attack={"range": 1, "cooldown": 120}),
    card("snare", "trap", uses=3, restock={"timber": 2}, attack={"cooldown": 1}),
    card("cottage", "town", workers=2),
    card("flag", "influence", influence=4),
    card("lesson", "training"),
    card("bait", "pillage", treasure={"money": 2}, effects=[{"do": "strengthen", "armour": [{"types": ["metal"]}]}]),
    card("den", "enemy_building", enemy="walker", count=3, xp=2),
    card("split", "crossroads"),
    card("ore", "resource", resource="metal", amount=100, richness=2),
    card("quarry", "gatherer", resource="metal", range=6, loads=3),
    card("zap", "spell", effects=[{"do": "hit"}]),
]


KEPT_CONTENTS = 8
_contents = {}


def content_with(*definitions):
    """Shared among the tests that pass the same objects, so that its rulebook is compiled once."""
    key = tuple(map(id, definitions))
    if key not in _contents:
        if len(_contents) > KEPT_CONTENTS:
            del _contents[next(each for each in _contents if each)]
        _contents[key] = definitions, Content([*game_content(), *PROPS, *definitions])
    return _contents[key][1]


class Arena:
    def __init__(self, *definitions, **setup):
        content = content_with(*definitions)
        setup = {"layout": "river_valley", "faction": "green_horde"} | setup
        state = Siege.start(content, SiegeSetup(**setup)).world.state
        costs = bytes(10 if y == 8 else 40 for _, y in GRID.cells)
        state.land = Land(bytes(len(GRID.cells)), costs, SHRINE, (2, 6), GATE, ())
        state.road = lay(costs, GATE, SHRINE)
        state.first_roads = (len(GRID.cells),)  # So that no enemy is weary unless a test says so.
        state.influence = claim(UNCLAIMED, [SHRINE], 16)
        state.placed = {}
        state.layout, state.commander, state.hand = None, setup.get("commander"), list(setup.get("give", ()))
        state.stores = dict.fromkeys(state.stores, 100)
        self.game = Siege(SiegeWorld(rulebook(content), state))
        self.world, self.state, self.view = self.game.world, state, self.game.view()
        self.events = []

    def do(self, action):
        self.events += self.game.apply(action)

    def put(self, card_id, cell=None):
        """Plays a card for nothing, and returns what then stands on the cell."""
        self.state.hand.append(card_id)
        self.do(Play(card_id, cell))
        return self.world.chart.at.get(cell)

    def refusal(self, card_id, cell):
        self.state.hand.append(card_id)
        refusal = self.view.refusal(Play(card_id, cell))
        self.state.hand.pop()
        return refusal

    def cast(self, card_id, cell=None):
        self.state.hand.append(card_id)
        self.do(Cast(card_id, cell))

    def take(self, bonus, card_type=None):
        self.state.choices = [Choice(bonus, card_type)]
        self.do(TakeBonus(bonus, card_type))

    def add_gate(self, gate):
        """A second way, which runs along that gate's column to the road."""
        land = self.state.land = replace(self.state.land, others=(Front((2, 12), gate),))
        self.set_terrain([(gate[0], y) for y in range(8, gate[1] + 1)], 0, 10)
        self.state.road = Road.of([lay(self.state.land.costs, each, SHRINE) for each in land.first_gates])
        self.state.first_roads = (len(GRID.cells),) * 2
        self.world.survey()

    def set_terrain(self, cells, terrain, cost):
        land = self.state.land
        ground, costs = bytearray(land.ground), bytearray(land.costs)
        for cell in cells:
            ground[GRID.index(cell)], costs[GRID.index(cell)] = terrain, cost
        self.state.land = replace(land, ground=bytes(ground), costs=bytes(costs))
        self.world.survey()

    def rest_road(self, shorter_by=0):
        """Takes the road as it is, or a shorter one, for the first, so that what is added makes enemies weary."""
        self.state.first_roads = tuple(len(way.trunk) - shorter_by for way in self.state.road.ways)
        self.world.survey()

    def start(self, *wave, gap=1, endless=True):
        """Starts a day with these enemies from the gate. Unless told otherwise, the day stays open after them."""
        self.state.picks = 0
        self.do(StartDay())
        arrivals = [Arrival(self.state.tick + 1 + ticks(gap * n), id) for n, id in enumerate(wave)]
        arrivals += [each for each in self.state.arrivals if each.source]
        self.state.today.enemies = sum(foes.headcount(self.world, each.enemy) for each in arrivals)
        arrivals += [Arrival(NEVER, "walker")] if endless else []
        self.state.arrivals = sorted(arrivals, key=lambda each: -each.tick)

    def stand(self, enemy_id, x, still=True):
        """Puts an enemy in the middle of the road's cell in that column."""
        foe = foes.spawn(self.world, enemy_id, self.state.road.trunk.index((x, 8)), STRIDE // 2)
        if still:
            foe.speed = 0
            self.world.set_pace(foe)
        return foe

    def wait(self, seconds):
        self.events += self.game.advance(ticks(seconds))

    def finish_day(self):
        self.state.arrivals = [each for each in self.state.arrivals if each.tick != NEVER]
        self.wait(600)
        assert self.state.stage != "day"

    def sleep(self):
        self.finish_day()
        self.do(NextMorning())

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def lost(foe):
    """What a dummy has lost of its body."""
    return 10_000 - foe.armour.body


def placed_at(view, cell):
    return next(each for each in view.placed() if each.cell == cell)
