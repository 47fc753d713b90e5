"""Worked examples that play a real siege, on bare grass with a straight road along row 8, from column 10 to 28."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.content.definition import KeyPath, Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, Resource
from shrinehold.core.game import Action, Refused
from shrinehold.core.grid import Cell
from shrinehold.rules.dialect import StatusId, StatWord
from shrinehold.rules.examples import Example, Figure, Label, LoadedDice, Luck, Misstep, MustBeRefused, judge_step
from shrinehold.rules.powers import MOST_STACKS
from shrinehold.siege.actions import Cast, Command, NextMorning, Play, StartDay, TakeBonus, UseAbility
from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.combat import auras, foes, troopers
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.economy.level_ups import grant_bonus
from shrinehold.siege.economy.staffing import promote, staff
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import Group
from shrinehold.siege.map.placing import check_cell, place
from shrinehold.siege.map.track import STRIDE, cell_of, centre
from shrinehold.siege.opening import BARE_GATE, open_bare
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import Arrival, Foe, Placed, Thing
from shrinehold.siege.view import Phase
from shrinehold.siege.world import SiegeWorld

LONGEST = 600  # Seconds, for one wait.

CardId = Annotated[str, refers_to("siege_cards")]
BonusId = Annotated[str, refers_to("bonuses")]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Column = Annotated[int, Meta(ge=0, le=31)]
Where = Column | Annotated[tuple[Column, ...], Meta(min_length=2, max_length=2)]
Stacks = dict[StatusId, Annotated[int, Meta(ge=0, le=MOST_STACKS)]]


class SiegeThing(Part, frozen=True, kw_only=True):
    """A `card` that is placed, with workers of its own, or an `enemy` or a `soldier` on the road."""

    dialect = DIALECT

    label: Annotated[Label | None, Meta(description="What the steps and `then` call it.")] = None
    card: Annotated[CardId | None, Meta(description="The id of a card that is placed.")] = None
    enemy: Annotated[Annotated[str, refers_to("enemies")] | None, Meta(description="The id of an enemy.")] = None
    soldier: Annotated[Annotated[str, refers_to("soldiers")] | None, Meta(description="The id of a soldier.")] = None
    at: Annotated[Where, Meta(description="A column of the road, from 10 to 27, or any cell as [column, row].")]
    body: Annotated[Annotated[int, Meta(ge=1, le=100_000)] | None, Meta(description="The body that it has left.")] = (
        None
    )
    level: Annotated[int, Meta(description="A card's level.", ge=1, le=12)] = 1
    specialties: Annotated[
        tuple[Annotated[str, refers_to("specialties")], ...], Meta(description="A defender's.", max_length=2)
    ] = ()
    statuses: Annotated[Stacks, Meta(description="The stacks of each, which last as long as the status says.")] = {}
    still: Annotated[bool, Meta(description="An enemy does not walk.")] = False

    def problems(self, content: Content) -> Iterator[Problem]:
        if sum(map(bool, (self.card, self.enemy, self.soldier))) != 1:
            yield Problem((), "a thing needs exactly one of `card`, `enemy` and `soldier`", "Write one for each.")
        elif self.card and not isinstance(content.get(self.card), PlacedCard):
            yield Problem(("card",), f"`{self.card}` is not a card that is placed", "Put it in the `hand`.")


class SiegeGiven(Part, frozen=True, kw_only=True):
    """The position. No wave comes but for the enemies that are listed, and a day goes on until a step ends it."""

    phase: Annotated[Literal["day", "morning"], Meta(description="The part of the day.")] = "day"
    day: Annotated[int, Meta(description="Its number.", ge=1, le=100)] = 1
    lives: Annotated[Annotated[int, Meta(ge=1, le=1000)] | None, Meta(description="Without it, all.")] = None
    stores: Annotated[Amounts, Meta(description="What is in the stores.")] = {}
    hand: Annotated[
        tuple[CardId, ...], Meta(description="Spells, and cards that are free to play.", max_length=12)
    ] = ()
    offer: Annotated[
        tuple[CardId, ...], Meta(description="Cards to pick and pay for in the morning.", max_length=7)
    ] = ()
    commander: Annotated[Annotated[str, refers_to("commanders")] | None, Meta(description="Who leads.")] = None
    bonuses: Annotated[tuple[BonusId, ...], Meta(description="Those that the player has taken.", max_length=30)] = ()
    things: Annotated[tuple[SiegeThing, ...], Meta(description="What is on the map.", max_length=100)] = ()
    luck: Luck = None


class SiegeStep(Part, frozen=True, kw_only=True):
    """One of `wait`, `cast`, `use`, `play`, `take` and `go_to`."""

    wait: Annotated[Annotated[float, Meta(ge=0, le=LONGEST)] | None, Meta(description="Seconds of the day pass.")] = (
        None
    )
    cast: Annotated[CardId | None, Meta(description="A spell from the hand.")] = None
    use: Annotated[Label | None, Meta(description="The ability of this temple, or of the `commander`.")] = None
    play: Annotated[CardId | None, Meta(description="A card from the offer or the hand.")] = None
    take: Annotated[BonusId | None, Meta(description="A bonus that is on offer.")] = None
    go_to: Annotated[
        Literal["day", "dusk", "morning"] | None,
        Meta(description="Starts the day, waits until no enemy is left, or leaves the dusk."),
    ] = None
    at: Annotated[Where | Label | None, Meta(description="A column of the road, a cell, or where a label is.")] = None
    label: Annotated[Label | None, Meta(description="What to call the thing that `play` places.")] = None
    refused: MustBeRefused = False

    def problems(self, content: Content) -> Iterator[Problem]:
        if sum(each is not None for each in (self.wait, self.cast, self.use, self.play, self.take, self.go_to)) != 1:
            message = "a step needs exactly one of `wait`, `cast`, `use`, `play`, `take` and `go_to`"
            yield Problem((), message, "Write one step for each.")


class SiegeSight(Part, frozen=True, kw_only=True):
    """How one thing stands. Only the keys that are written are compared."""

    dialect = DIALECT

    alive: Annotated[bool | None, Meta(description="It is on the map, and not wrecked.")] = None
    named: Annotated[str | None, Meta(description="The id of what it is now.")] = field(default=None, name="is")
    body: Annotated[Count | None, Meta(description="The body points left.")] = None
    pieces: Annotated[tuple[Count, ...] | None, Meta(description="The pieces left in each layer, outside first.")] = (
        None
    )
    column: Annotated[Count | None, Meta(description="The column in which it is.")] = None
    statuses: Annotated[Stacks | None, Meta(description="The stacks of each, or 0 for one that it lacks.")] = None
    stats: Annotated[
        dict[StatWord, Figure] | None,
        Meta(description="Its stats, with all that changes them."),
    ] = None
    shots: Annotated[Count | None, Meta(description="How often a card has fired or been used today.")] = None
    fighting: Annotated[bool | None, Meta(description="It blocks, or is blocked.")] = None


class SiegeThen(Part, frozen=True, kw_only=True):
    """How the siege must stand. Only the keys that are written are compared."""

    things: Annotated[dict[Label, SiegeSight] | None, Meta(description="By label.")] = None
    phase: Annotated[Phase | None, Meta(description="What the game waits for.")] = None
    lives: Annotated[Count | None, Meta(description="The shrine's.")] = None
    stores: Annotated[dict[Resource, Count] | None, Meta(description="What is in the stores.")] = None
    hand: Annotated[tuple[str, ...] | None, Meta(description="The cards in the hand, in order.")] = None
    picks: Annotated[Count | None, Meta(description="The picks that are left.")] = None
    choices: Annotated[tuple[str, ...] | None, Meta(description="The bonuses on offer, in the order of their ids.")] = (
        None
    )
    xp: Annotated[Count | None, Meta(description="Gained today.")] = None
    kills: Annotated[Count | None, Meta(description="In all.")] = None
    enemies: Annotated[dict[str, Count] | None, Meta(description="How many of each id are on the road.")] = None
    soldiers: Annotated[dict[str, Count] | None, Meta(description="How many soldiers of each id are out.")] = None


class SiegeExample(Example, frozen=True, kw_only=True, tag="siege"):
    """Plays a siege on bare grass, whose road runs along row 8 from column 10 to the shrine in column 28."""

    given: Annotated[SiegeGiven, Meta(description="The position.")]
    when: Annotated[tuple[SiegeStep, ...], Meta(description="What happens, in order.", max_length=100)] = ()
    then: Annotated[SiegeThen, Meta(description="What must hold.")]

    def outcome(self, content: Content) -> Part:
        game, labels = set_up(content, self.given)
        for index, step in enumerate(self.when):
            try:
                _take(game, labels, step, ("when", index))
            except Refused as refused:
                judge_step(index, str(refused), step.refused)
            else:
                judge_step(index, None, step.refused)
        return _look(game, labels)

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        known: set[str | None] = set()
        for index, thing in enumerate(self.given.things):
            if thing.label and thing.label in known:
                yield Problem(("given", "things", index, "label"), f"`{thing.label}` is used twice", "Rename one.")
            known.add(thing.label)
        known |= {step.label for step in self.when}
        for label in (each for each in self.then.things or () if each not in known):
            yield Problem(("then", "things", label), f"nothing has the label `{label}`", "Add it.", on_key=True)
        for key, counted in (("enemies", self.then.enemies), ("soldiers", self.then.soldiers)):
            for id in (each for each in counted or () if each not in content):
                yield Problem(("then", key, id), f"nothing is called `{id}`", "Write its id.", on_key=True)


def set_up(content: Content, given: SiegeGiven) -> tuple[Siege, dict[str, Thing]]:
    world = open_bare(content, SiegeSetup(commander=given.commander))
    game, state = Siege(world), world.state
    world.roller = given.luck and LoadedDice(given.luck)
    state.day, state.lives = given.day, min(given.lives or state.lives, state.lives)
    state.stores.update(given.stores)
    for bonus in given.bonuses:
        grant_bonus(world, bonus)
    state.lessons = []
    made: dict[int, Thing] = {}
    for index, thing in enumerate(given.things):
        if thing.card:
            made[index] = _place(world, thing, ("given", "things", index))
    state.hand += given.hand
    if given.phase == "day":
        _start_day(game)
    for index, thing in enumerate(given.things):
        if not thing.card:
            made[index] = _post(world, thing, ("given", "things", index))
        it = made[index]
        if thing.body and it.armour:
            it.armour.body = thing.body
        for status, stacks in thing.statuses.items():
            world.give(it, status, stacks, None, state.shrine)
    world.settle()
    auras.beat(world)
    if given.phase == "morning":
        state.offer, state.picks = list(given.offer), max(0, world.stat(state.shrine, "picks"))
    return game, {thing.label: made[index] for index, thing in enumerate(given.things) if thing.label}


def _cell(where: int | tuple[int, ...]) -> Cell:
    return (where, BARE_GATE[1]) if isinstance(where, int) else (where[0], where[1])


def _place(world: SiegeWorld, thing: SiegeThing, path: KeyPath) -> Placed:
    card, cell = world.content.of(PlacedCard)[thing.card or ""], _cell(thing.at)
    try:
        check_cell(world, card, cell)
        place(world, card, cell)
    except Refused as refused:
        hint = "Choose another cell, such as [20, 7] beside the road."
        raise Misstep((*path, "at"), f"`{card.id}` cannot go there: {refused}", hint) from None
    placed = world.chart.at[cell]
    placed.garrison, placed.specialties = True, thing.specialties
    world.refresh(placed)
    world.survey()
    staff(world)
    auras.settle(world)
    if thing.level > placed.level:
        promote(world, placed, thing.level - placed.level)
    return placed


def _post(world: SiegeWorld, thing: SiegeThing, path: KeyPath) -> Thing:
    cell = _cell(thing.at)
    if world.state.stage != "day":
        raise Misstep(path, "enemies and soldiers are on the road only by day", "Remove `phase`.")
    if world.chart.steps[step := world.chart.nearest_step(cell)].cell != cell:
        raise Misstep((*path, "at"), "the road does not pass there", "Write a column from 10 to 27.")
    if thing.soldier:
        if not (summoned := troopers.summon(world, thing.soldier, 1, centre(cell), world.state.shrine, None)):
            raise Misstep(path, "there is no room for another soldier", "Remove some.")
        summoned[0].at = summoned[0].was = summoned[0].post = centre(cell)
        return summoned[0]
    foe = foes.spawn(world, thing.enemy or "", step, STRIDE // 2)
    world.state.today.enemies += foes.headcount(world, foe.enemy)
    if thing.still:
        foe.speed = 0
        world.set_pace(foe)
    return foe


def _start_day(game: Siege) -> None:
    """With no wave from the gate, but for one enemy that never comes, which keeps the day open."""
    world, none = game.world, list[Group]()
    world.foreseen[world.state.day] = none
    world.state.picks = 0
    game.apply(StartDay())
    world.state.arrivals.insert(0, Arrival(NEVER, next(iter(world.enemies))))


def _take(game: Siege, labels: dict[str, Thing], step: SiegeStep, path: KeyPath) -> None:
    state = game.world.state
    if step.go_to == "day":
        _start_day(game)
    elif step.wait is not None or step.go_to == "dusk":
        if step.go_to:
            state.arrivals = [each for each in state.arrivals if each.tick != NEVER]
        _wait(game, LONGEST if step.wait is None else step.wait)
        if step.go_to and state.stage == "day":
            raise Refused("the day goes on")
    else:
        game.apply(action := _action(game, labels, step, path))
        if step.label and isinstance(action, Play) and action.cell in game.world.chart.at:
            labels[step.label] = game.world.chart.at[action.cell]


def _wait(game: Siege, seconds: float) -> None:
    """XP brings no level-up meanwhile, which would stop the clock."""
    state = game.world.state
    if not game.running:
        raise Refused("time does not pass in this phase")
    for _ in range(ticks(seconds)):
        state.xp = -NEVER
        game.advance(1)
    state.xp = 0


def _action(game: Siege, labels: dict[str, Thing], step: SiegeStep, path: KeyPath) -> Action:
    for key, label in (("use", step.use), ("at", step.at)):
        if isinstance(label, str) and label not in labels and (key, label) != ("use", "commander"):
            raise Misstep((*path, key), f"nothing has the label `{label}`", "Give a thing that label.")
    if isinstance(step.at, str):
        cell: Cell | None = cell_of(game.world.place(labels[step.at]))
    else:
        cell = None if step.at is None else _cell(step.at)
    if step.take:
        offered = (each.card_type for each in game.world.state.choices if each.bonus == step.take)
        return TakeBonus(step.take, next(offered, None))
    if step.use:
        return UseAbility(labels[step.use].id, cell) if step.use in labels else Command(cell)
    return Cast(step.cast, cell) if step.cast else Play(step.play, cell) if step.play else NextMorning()


def _look(game: Siege, labels: dict[str, Thing]) -> SiegeThen:
    world, state = game.world, game.world.state
    return SiegeThen(
        things={label: _see(world, thing) for label, thing in labels.items()},
        phase=game.view().phase,
        lives=state.lives,
        stores=dict(state.stores),
        hand=tuple(state.hand),
        picks=state.picks,
        choices=tuple(sorted(each.bonus for each in state.choices)),
        xp=state.today.xp,
        kills=state.kills,
        enemies=dict(Counter(each.enemy for each in state.foes.values())),
        soldiers=dict(Counter(each.soldier for each in state.troopers.values())),
    )


def _see(world: SiegeWorld, thing: Thing) -> SiegeSight:
    # The road may have moved since it left, and then it has no place.
    if isinstance(thing, Foe) and thing.step >= len(world.chart.steps):
        thing.step = 0
    return SiegeSight(
        alive=world.alive(thing),
        named=world.ids(thing)[0],
        body=thing.armour.body if thing.armour else 0,
        pieces=tuple(layer.pieces for layer in thing.armour.layers) if thing.armour else (),
        column=cell_of(world.place(thing))[0],
        statuses=dict(thing.profile.sheet.stacks),
        stats={stat: world.stat(thing, stat) for stat in DIALECT.stats},
        shots=thing.tally.shots if isinstance(thing, Placed) else 0,
        fighting=bool(world.own_group("opponents", thing)),
    )
