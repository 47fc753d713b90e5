"""A battle on open grass, with each unit set where a test wants it."""

from msgspec.structs import replace

from shrinehold.battle.actions import EndTurn, Move, Use
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.layout import USUAL
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.battle.game import Battle
from shrinehold.battle.play import turns
from shrinehold.battle.rulebook import book_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.state import LATEST, Clock, State, Unit
from shrinehold.battle.terms import Terms
from shrinehold.battle.world import BattleWorld
from shrinehold.core.bands import Band, Recruit

ROW = 4
PLENTY = 100


def at(column, row=ROW):
    return HEXES.at(column, row)


def unit(kind, column, row=ROW, *, health=None, speed=None, name=None, plain=False, **recruit):
    """`plain` gives it health to spare, and neither guard nor ward, so that a blow's own number shows."""
    return Recruit(name=name or f"{kind} {column},{row}", kind=kind, **recruit), at(column, row), health, speed, plain


def dummy(column, row=ROW, **more):
    return unit("cleric_class", column, row, plain=True, **more)


class Arena:
    """The first friend is acting, at time 0, unless `opened` lets the timeline say who is."""

    def __init__(
        self, content, friends, foes, *, grounds=None, goal="rout", attacker=0, banner=NOWHERE, limit=1500,
        horoscope=None, wild=False, quarters=12, ties="alphabetical", constant=0, seed=0, opened=False,
        side_goal=None,
    ):  # fmt: skip
        horoscope = horoscope and content[horoscope]
        kits, self.units = [], []
        for id, (recruit, hex, health, speed, plain) in enumerate([*friends, *foes]):
            kit = kit_of(content, recruit, horoscope)
            kits.append(replace(kit, health=PLENTY, guard=0, ward=0) if plain else kit)
            side, health = int(id >= len(friends)), health or kits[-1].health
            self.units.append(Unit(id, side, recruit.name, speed or kit.speed, health, hex, items=recruit.items))
        field = Field(
            [
                content["grounds/" + (grounds or {}).get(each, "grass" if each in USUAL else "outside")]
                for each in HEXES.all
            ],
            banner,
        )
        bands = tuple(
            Band(recruits=tuple(each[0] for each in side), quarters=quarters, wild=wild and side is foes)
            for side in (friends, foes)
        )
        leader = (0 if attacker else len(friends)) if goal == "leader" else None
        rules = content["battle_rules"]
        terms = Terms(
            book_of(content).for_battle([each.id for each in content], content[f"battle_side_goals/{side_goal}"])
            if side_goal
            else book_of(content),
            content["grassland"],
            field,
            horoscope,
            rules,
            goal,
            attacker,
            limit,
            bands,
            tuple(kits),
            leader,
        )
        self.state = State(self.units, Clock(constant, seed, (ties, ties)), seed)
        self.game = Battle(content, BattleSetup(), BattleWorld(terms, self.state))
        if opened:
            turns.open_battle(self.game.world)
        else:
            for each in self.units[1:]:
                each.due = LATEST if kits[each.id].structure == "inert" else each.speed
            turns.begin(self.game.world, self.units[0])
        self.game.world.events.clear()

    @property
    def view(self):
        return self.game.view()

    def stat(self, unit, stat):
        return self.game.world.stat(unit, stat)

    def statuses(self, unit):
        return {each.status: each.stacks for each in unit.statuses}

    def do(self, action):
        return self.game.apply(action)

    def move(self, column, row=ROW):
        return self.do(Move(at(column, row)))

    def use(self, target, ability=None):
        return self.do(Use(target.hex if isinstance(target, Unit) else target, ability))

    def end(self):
        return self.do(EndTurn())

    def until_turn_of(self, unit):
        self.end()
        while self.state.active != unit.id:
            self.end()

    def order(self, count):
        """Ends that many turns, and says whose they were and when."""
        taken = []
        for _ in range(count):
            taken.append((self.units[self.state.active].name, self.state.clock.now))
            self.end()
        return taken


def of(events, kind):
    return [each for each in events if isinstance(each, kind)]
