"""From a setup to a battle that is ready for deployment. Whatever the setup leaves open, its seed decides."""

from collections.abc import Callable, Collection, Sequence
from typing import get_args

from msgspec.structs import replace

from shrinehold.battle import sites, stars
from shrinehold.battle.bands import bosses, outfitting, recruiting
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.levels import xp_for
from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.scenario_setup import Fighter
from shrinehold.battle.definitions.scenarios import BattleScenario, BattleUnit
from shrinehold.battle.definitions.selector import hex_at
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.terrains import OUTSIDE, Ground, Terrain
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.generation import make_field
from shrinehold.battle.fields.layout import USUAL_LAYOUT, Laid, Layout
from shrinehold.battle.play import deployment, turns
from shrinehold.battle.rulebook import BattleBook
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.state import Clock, Drawn, Sign, State, Unit
from shrinehold.battle.terms import Terms
from shrinehold.battle.world import BattleWorld
from shrinehold.content.known import look_up
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_RECRUITS, Band, Goal, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup
from shrinehold.core.setup import HUMAN
from shrinehold.rules.statuses import Held
from shrinehold.scenario.scenarios import book_for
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
    for each in terms.layout.fixtures:
        units.append(unit := Unit(len(units), each.side, content[each.monster].name, 0, 0, each.hex))
        unit.summoned_as = each.monster
        unit.speed, unit.health = terms.kit_for(unit).speed, terms.kit_for(unit).health
    world = BattleWorld(terms, State(units, clock, Dice.seeded(setup.seed, "taming").state, laid=terms.layout.laid))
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
    check_ids(content, setup)
    setup = _with_scenario(content, setup, scenario) if scenario else setup
    for band in () if vetted else (setup.band, setup.rival_band):
        check_band(content, band)
    named = content.of(Battlefield).get(setup.battlefield or "")
    own = (named and named.terrains) or (setup.boss and content.of(Monster)[setup.boss].terrains)
    homes = own or [id for id in terrains if id not in setup.locked] or list(terrains)
    terrain = terrains[setup.terrain or Dice.seeded(setup.seed, "terrain").pick(homes)]
    goals = [each for each in get_args(Goal) if each != "hold" or not named or named.has_banner]
    goal: Goal = setup.goal or ("leader" if setup.boss else Dice.seeded(setup.seed, "goal").pick(goals))
    if goal not in goals:
        raise BadSetup(f"the battlefield {setup.battlefield!r} has no banner to hold")
    horoscope, signs = stars.draw(content, setup.seed, terrain.id)
    bands, attacker = _bands(content, setup, terrain, goal), _attacker(setup, goal)
    if scenario:
        horoscope, signs = content.of(Horoscope).get(scenario.horoscope or "", horoscope), ()
        usual = make_field(content, terrain, setup.seed, 1 - attacker if goal == "hold" else None)
        field, layout = _field_of(content, scenario, terrain, usual), USUAL_LAYOUT
    else:
        field, layout = sites.prepare(content, setup, terrain, goal, attacker, bands)
    return _terms(content, setup, terrain, goal, horoscope, signs, bands, field, layout)


def drawn_in(terms: Terms) -> Drawn:
    grounds, horoscope = (
        tuple([each.id for each in terms.field.grounds]),
        terms.horoscope.id if terms.horoscope else None,
    )
    return Drawn(
        terms.terrain.id, terms.goal, horoscope, terms.bands, grounds, terms.field.banner, terms.signs, terms.layout
    )


def terms_from(content: Content, setup: BattleSetup, drawn: Drawn, state: State) -> Terms:
    """Raises KeyError with an id that the content lacks."""
    horoscope = None if drawn.horoscope is None else content.of(Horoscope)[drawn.horoscope]
    field, terrain = Field([content.of(Ground)[id] for id in drawn.grounds], drawn.banner), drawn.terrain
    # After an edit, something may be in play that nothing in the battle brings any longer.
    in_play = [each.ground for each in state.laid] + [each.skill for each in state.intents]
    for unit in state.units:
        in_play += [*filter(None, (unit.form, unit.summoned_as)), *[each.status for each in unit.statuses]]
    made = (drawn.goal, horoscope, drawn.signs, drawn.bands, field, drawn.layout)
    return _terms(content, setup, content.of(Terrain)[terrain], *made, in_play)


def refitted(content: Content, setup: BattleSetup, world: BattleWorld) -> BattleWorld:
    """The same battle, with each unit's numbers from new content."""
    world = BattleWorld(terms_from(content, setup, drawn_in(world.terms), world.state), world.state)
    for unit in world.state.units:
        unit.speed, unit.health = world.kits[unit.id].speed, min(unit.health, world.kit(unit).health)
    return world


def check_ids(content: Content, setup: BattleSetup) -> None:
    """Raises BadSetup."""
    monsters = content.of(Monster)
    asked: list[tuple[str, str | None, Callable[[], Collection[str]]]] = [
        ("difficulty", setup.difficulty, lambda: content.of(Difficulty)),
        ("terrain", setup.terrain, lambda: content.of(Terrain)),
        ("battlefield", setup.battlefield, lambda: content.of(Battlefield)),
        ("side goal", setup.side_goal, lambda: content.of(BattleSideGoal)),
        ("boss", setup.boss, lambda: [id for id, each in monsters.items() if each.boss]),
        *[("structure", id, lambda: [id for id, each in monsters.items() if each.structure]) for id in setup.works],
    ]
    for what, id, known in asked:
        if id is not None:
            look_up(what, id, dict.fromkeys(known()))


def _terms(
    content: Content,
    setup: BattleSetup,
    terrain: Terrain,
    goal: Goal,
    horoscope: Horoscope | None,
    signs: tuple[Sign, ...],
    bands: tuple[Band, Band],
    field: Field,
    layout: Layout,
    in_play: Sequence[str] = (),
) -> Terms:
    rules, attacker, horoscope = rules_of(content), _attacker(setup, goal), stars.with_signs(horoscope, signs)
    recruits = (*bands[0].recruits, *bands[1].recruits)
    ids = {terrain.id, *in_play, *[each.ground.id for each in field.patches], *[each.ground for each in layout.laid]}
    ids.update([each.monster for each in layout.fixtures], [horoscope.id] if horoscope and not signs else ())
    for each in recruits:
        ids.update((each.kind, each.promotion or "", each.reaction or ""), each.skills, each.equipment, each.items)
        ids.update(each.statuses, each.traits, each.scars)
    side_goal = content.of(BattleSideGoal)[setup.side_goal] if setup.side_goal else None
    whole = book_for(BattleBook, content, setup)
    if whole.scenario:
        ids.update([each.id for each in whole.scenario.grounds(content).values() if each])
    battlefield = content.of(Battlefield).get(layout.battlefield or "")
    limit = rules.hold_out_time if goal == "hold_out" else rules.time_limit + (battlefield.longer if battlefield else 0)
    return Terms(
        book=whole.for_battle(ids, side_goal),
        terrain=terrain,
        field=field,
        horoscope=horoscope,
        rules=rules,
        goal=goal,
        attacker=attacker,
        limit=(whole.scenario and whole.scenario.time_limit) or limit,
        bands=bands,
        kits=tuple([kit_of(content, recruit, horoscope, terrain) for recruit in recruits]),
        leader=(0 if attacker else len(bands[0].recruits)) if goal == "leader" else None,
        layout=layout,
        signs=signs,
        locked=setup.locked,
    )


def _with_scenario(content: Content, setup: BattleSetup, scenario: BattleScenario) -> BattleSetup:
    """A level that is made by hand leaves no goal to the seed."""
    bands: list[Band | None] = []
    for side in (0, 1):
        members = scenario.members(side)
        names = recruiting.lettered([each.name or content[each.kind].name for each in members])
        recruits = [_recruit(content, each, name) for each, name in zip(members, names, strict=True)]
        # Nothing is carried on from a scenario, so whatever is tamed finds room.
        wild = side == 1 and all(each.kind in content.of(Monster) for each in members)
        bands.append(Band(recruits=tuple(recruits), quarters=MOST_RECRUITS, wild=wild) if members else None)
    by_hand = scenario.rows or scenario.units or scenario.goals
    goal: Goal | None = setup.goal or ("hold" if scenario.banner else "rout" if by_hand else None)
    return replace(setup, goal=goal, band=bands[0] or setup.band, rival_band=bands[1] or setup.rival_band)


def _recruit(content: Content, unit: BattleUnit, name: str) -> Recruit:
    written = {key: getattr(unit, key) for key in (*Fighter.__struct_fields__, "promotion", "traits")}
    return replace(Recruit(**written), name=name, xp=xp_for(content, unit.level))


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
    budget = budget_of(content, setup)
    own = setup.band or recruiting.raise_band(content, budget, Dice.seeded(setup.seed, "band"))
    if setup.rival_band or setup.foes == "mirror":
        return own, setup.rival_band or own
    dice = Dice.seeded(setup.seed, "foes")
    wild = dice.below(3) > 0 and setup.opponent != HUMAN
    budget = rival_budget(content, setup, goal)
    if setup.boss:
        return own, bosses.boss_band(content, content.of(Monster)[setup.boss], terrain.id, budget, dice)
    if setup.foes == "wild" or (setup.foes is None and wild):
        return own, recruiting.gather_monsters(content, terrain.id, budget, dice)
    rivals = recruiting.raise_band(content, budget, dice)
    return own, recruiting.renamed(content, rivals, [each.name for each in own.recruits])


def budget_of(content: Content, setup: BattleSetup) -> int:
    return setup.budget or rules_of(content).budget


def rival_budget(content: Content, setup: BattleSetup, goal: Goal) -> int:
    rules, waves = rules_of(content), content.of(Difficulty)[setup.difficulty].waves
    harder = 100 if setup.opponent == HUMAN else rules.difficulty_budgets.get(setup.difficulty, (100 + waves) // 2)
    odds: int = getattr(rules.goal_budgets, goal)
    return budget_of(content, setup) * odds * harder // 10_000


def check_band(content: Content, band: Band | None) -> None:
    if band is None:
        return
    if not 1 <= len(band.recruits) <= MOST_RECRUITS:
        raise BadSetup(f"a band has 1 to {MOST_RECRUITS} recruits, not {len(band.recruits)}")
    for recruit in band.recruits:
        for fault in outfitting.faults(content, recruit):
            raise BadSetup(fault)
