"""From a setup to a battle that is ready for deployment. Whatever the setup leaves open, its seed decides."""

from typing import get_args

from msgspec.structs import replace

from shrinehold.battle.bands import outfitting, recruiting
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.scenarios import OUTSIDE, BattleScenario
from shrinehold.battle.definitions.selector import hex_at
from shrinehold.battle.definitions.terrains import Ground, Terrain
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.generation import make_field
from shrinehold.battle.play import deployment, turns
from shrinehold.battle.rulebook import BattleBook
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.state import Clock, Drawn, Laid, State, Unit
from shrinehold.battle.terms import Terms
from shrinehold.battle.world import BattleWorld
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_RECRUITS, Band, Goal, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup
from shrinehold.core.setup import HUMAN
from shrinehold.rules.statuses import Held
from shrinehold.scenario.scenarios import book_for
from shrinehold.scenario.setups import Fighter
from shrinehold.siege.definitions.difficulties import Difficulty


def open_world(content: Content, setup: BattleSetup, *, vetted: bool = False) -> BattleWorld:
    terms = terms_of(content, setup, vetted=vetted)
    sides = [side for side, band in enumerate(terms.bands) for _ in band.recruits]
    units = [
        Unit(id, side, kit.recruit.name, kit.speed, max(1, kit.health - kit.recruit.wounds), items=kit.recruit.items)
        for id, (side, kit) in enumerate(zip(sides, terms.kits, strict=True))
    ]
    for unit, kit in zip(units, terms.kits, strict=True):
        unit.statuses = tuple(map(Held, kit.recruit.statuses))
    # A bot is never asked, so that the timeline can show the order of its units.
    rules = (setup.ties, setup.ties if setup.opponent == HUMAN else "alphabetical")
    clock = Clock(terms.rules.constant, setup.seed, rules)
    world = BattleWorld(terms, State(units, clock, Dice.seeded(setup.seed, "taming").state))
    if terms.book.scenario:
        _stage(world, terms.book.scenario)
    for side in (0, 1):
        deployment.draw_up(world, side)
    if not any(terms.zones):
        turns.open_battle(world)
        world.events.clear()
    return world


def terms_of(content: Content, setup: BattleSetup, *, vetted: bool = False) -> Terms:
    """Raises BadSetup. `vetted` bands are let in as they are, though an edit may since have forbidden an outfit."""
    terrains, scenario = content.of(Terrain), book_for(BattleBook, content, setup).scenario
    if setup.terrain is not None and setup.terrain not in terrains:
        raise BadSetup(f"there is no terrain {setup.terrain!r}; there are {', '.join(terrains)}")
    setup = _with_scenario(content, setup, scenario) if scenario else setup
    for band in () if vetted else (setup.band, setup.rival_band):
        _check(content, band)
    terrain = terrains[setup.terrain or Dice.seeded(setup.seed, "terrain").pick(list(terrains))]
    goal: Goal = setup.goal or Dice.seeded(setup.seed, "goal").pick(get_args(Goal))
    horoscope = Dice.seeded(setup.seed, "horoscope").pick(list(content.of(Horoscope).values()) or [None])
    field = make_field(content, terrain, setup.seed, 1 - _attacker(setup, goal) if goal == "hold" else None)
    if scenario:
        horoscope = content.of(Horoscope).get(scenario.horoscope or "", horoscope)
        field = _field_of(content, scenario, terrain, field)
    return _terms(content, setup, terrain, goal, horoscope, _bands(content, setup, terrain, goal), field)


def drawn_in(terms: Terms) -> Drawn:
    grounds, horoscope = tuple([each.id for each in terms.field.grounds]), terms.horoscope
    return Drawn(
        terms.terrain.id, terms.goal, horoscope.id if horoscope else None, terms.bands, grounds, terms.field.banner
    )


def terms_from(content: Content, setup: BattleSetup, drawn: Drawn) -> Terms:
    """Raises KeyError with an id that the content lacks."""
    horoscope = None if drawn.horoscope is None else content.of(Horoscope)[drawn.horoscope]
    field = Field([content.of(Ground)[id] for id in drawn.grounds], drawn.banner)
    return _terms(content, setup, content.of(Terrain)[drawn.terrain], drawn.goal, horoscope, drawn.bands, field)


def refitted(content: Content, setup: BattleSetup, world: BattleWorld) -> BattleWorld:
    """The same battle, with each unit's numbers from new content."""
    world = BattleWorld(terms_from(content, setup, drawn_in(world.terms)), world.state)
    for unit in world.state.units:
        unit.speed, unit.health = world.kits[unit.id].speed, min(unit.health, world.kit(unit).health)
    return world


def _terms(
    content: Content,
    setup: BattleSetup,
    terrain: Terrain,
    goal: Goal,
    horoscope: Horoscope | None,
    bands: tuple[Band, Band],
    field: Field,
) -> Terms:
    rules, attacker = rules_of(content), _attacker(setup, goal)
    book = book_for(BattleBook, content, setup)
    limit = rules.hold_out_time if goal == "hold_out" else rules.time_limit
    return Terms(
        book=book,
        terrain=terrain,
        field=field,
        horoscope=horoscope,
        rules=rules,
        goal=goal,
        attacker=attacker,
        limit=(book.scenario and book.scenario.time_limit) or limit,
        bands=bands,
        kits=tuple(kit_of(content, recruit, horoscope, terrain) for band in bands for recruit in band.recruits),
        leader=(0 if attacker else len(bands[0].recruits)) if goal == "leader" else None,
    )


def _with_scenario(content: Content, setup: BattleSetup, scenario: BattleScenario) -> BattleSetup:
    """A level that is made by hand leaves no goal to the seed."""
    bands: list[Band | None] = []
    for side in (0, 1):
        members = scenario.members(side)
        names = recruiting.lettered([each.name or content[each.kind].name for each in members])
        recruits = [
            replace(Recruit(**{key: getattr(each, key) for key in Fighter.__struct_fields__}), name=name)
            for each, name in zip(members, names, strict=True)
        ]
        # Nothing is carried on from a scenario, so whatever is tamed finds room.
        wild = side == 1 and all(each.kind in content.of(Monster) for each in members)
        bands.append(Band(recruits=tuple(recruits), quarters=MOST_RECRUITS, wild=wild) if members else None)
    by_hand = scenario.rows or scenario.units or scenario.goals
    goal: Goal | None = setup.goal or ("hold" if scenario.banner else "rout" if by_hand else None)
    return replace(setup, goal=goal, band=bands[0] or setup.band, rival_band=bands[1] or setup.rival_band)


def _field_of(content: Content, scenario: BattleScenario, terrain: Terrain, made: Field) -> Field:
    """An overlay in the rows lies on open ground, and `_stage` lays it."""
    known, grounds = content.of(Ground), list(made.grounds)
    floor = known[terrain.ground or terrain.floor]
    if scenario.rows:
        grounds = [known[OUTSIDE]] * len(grounds)
        for hex, ground in scenario.grounds(content).items():
            grounds[hex] = floor if ground is None or ground.overlay else ground
    else:  # The seed may have put rock where somebody is to stand.
        for hex in map(hex_at, filter(None, (scenario.banner, *scenario.zone, *(each.at for each in scenario.units)))):
            grounds[hex] = grounds[hex] if grounds[hex].cost else floor
    return Field(grounds, hex_at(scenario.banner) if scenario.banner else made.banner)


def _stage(world: BattleWorld, scenario: BattleScenario) -> None:
    state, grounds = world.state, scenario.grounds(world.book.content)
    state.laid = tuple(Laid(hex, ground.id) for hex, ground in grounds.items() if ground and ground.overlay)
    for id, each in world.terms.placed.items():
        state.units[id].statuses = tuple(Held(status, stacks) for status, stacks in each.statuses.items())
        if each.at and not each.time:
            state.units[id].hex = hex_at(each.at)
    world.take_stock()


def _attacker(setup: BattleSetup, goal: Goal) -> int:
    return int(setup.defends or goal == "hold_out")


def _bands(content: Content, setup: BattleSetup, terrain: Terrain, goal: Goal) -> tuple[Band, Band]:
    difficulties = content.of(Difficulty)
    if setup.difficulty not in difficulties:
        raise BadSetup(f"there is no difficulty {setup.difficulty!r}; there are {', '.join(difficulties)}")
    budget = budget_of(content, setup)
    own = setup.band or recruiting.raise_band(content, budget, Dice.seeded(setup.seed, "band"))
    if setup.rival_band or setup.foes == "mirror":
        return own, setup.rival_band or own
    dice = Dice.seeded(setup.seed, "foes")
    wild = dice.below(3) > 0 and setup.opponent != HUMAN
    budget = rival_budget(content, setup, goal)
    if setup.foes == "wild" or (setup.foes is None and wild):
        return own, recruiting.gather_monsters(content, terrain.id, budget, dice)
    rivals = recruiting.raise_band(content, budget, dice)
    return own, recruiting.renamed(content, rivals, [each.name for each in own.recruits])


def budget_of(content: Content, setup: BattleSetup) -> int:
    return setup.budget or rules_of(content).budget


def rival_budget(content: Content, setup: BattleSetup, goal: Goal) -> int:
    harder = 100 if setup.opponent == HUMAN else (100 + content.of(Difficulty)[setup.difficulty].waves) // 2
    odds: int = getattr(rules_of(content).goal_budgets, goal)
    return budget_of(content, setup) * odds * harder // 10_000


def _check(content: Content, band: Band | None) -> None:
    if band is None:
        return
    if not 1 <= len(band.recruits) <= MOST_RECRUITS:
        raise BadSetup(f"a band has 1 to {MOST_RECRUITS} recruits, not {len(band.recruits)}")
    for recruit in band.recruits:
        for fault in outfitting.faults(content, recruit):
            raise BadSetup(fault)
