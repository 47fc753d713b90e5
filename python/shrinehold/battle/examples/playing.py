"""Sets an example's position up as a real battle, and takes its steps."""

from collections import Counter
from itertools import chain

from msgspec.structs import replace

from shrinehold.battle.actions import EndTurn, Move, Tame, Undo, Use
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.levels import xp_for
from shrinehold.battle.combat import placing
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.terrains import OUTSIDE, Ground, Terrain
from shrinehold.battle.definitions.units import DefaultAttack, UnitClass
from shrinehold.battle.events import Hurt
from shrinehold.battle.examples.position import BattleSeen, BattleStep, Fighter, FighterSeen, Position
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.layout import Laid
from shrinehold.battle.fields.masks import EVERYWHERE, HEXES, NOWHERE, USUAL_HEIGHT, USUAL_WIDTH, hexes_in
from shrinehold.battle.game import Battle
from shrinehold.battle.play import turns
from shrinehold.battle.rulebook import book_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.state import Clock, State, Unit
from shrinehold.battle.terms import Terms
from shrinehold.battle.world import BattleWorld
from shrinehold.content.definition import KeyPath
from shrinehold.content.diagnostics import listed
from shrinehold.content.library import Content
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.game import Action, Refused
from shrinehold.rules.examples import LoadedDice, Misstep, judge_step
from shrinehold.rules.statuses import Held

_SIDES = ("own", "rival", "neutral")
# No id that an author can write has a space.
_DUMMY = UnitClass(id="a dummy", name="Dummy", health=100, attack=DefaultAttack(damage=5))
_PLAIN = Terrain(id="open ground", name="Open ground")


class Playing:
    def __init__(self, given: Position, content: Content) -> None:
        content = content.once(_with_dummy)
        labels = sorted(given.units, key=lambda label: (given.units[label].side != "own", label))
        self._ids = {label: id for id, label in enumerate(labels)}
        self._hurt_chances: dict[int, float] = {}
        terms = _terms(given, labels, content)
        units = [
            _unit(id, label, given.units[label], terms.kits[id].speed, terms.kits[id].health)
            for label, id in self._ids.items()
        ]
        overlays = [(id, places) for id, places in given.grounds.items() if content.of(Ground)[id].overlay]
        laid = tuple(Laid(HEXES.at(*place), id) for id, places in overlays for place in places)
        self._world = BattleWorld(terms, State(units, Clock(terms.rules.constant), 0, laid=laid))
        self._world.roller = LoadedDice(given.luck) if given.luck else None
        self._game = Battle(content, BattleSetup(), self._world)
        self._open(given, self.unit(given.acting, ("given", "acting")) if given.acting else units[0])

    def unit(self, label: str, path: KeyPath) -> Unit:
        if label not in self._ids:
            raise Misstep(path, f"no unit is labelled `{label}`", f"Write {listed([*self._ids])}.")
        return self._world.state.units[self._ids[label]]

    def take(self, index: int, step: BattleStep) -> None:
        state, refusal = self._world.state, None
        known = len(state.units)
        try:
            if step.end_turn or step.turn_of:
                self._pass_turns(step, ("when", index, "turn_of"))
            else:
                self._act(self._action(step, ("when", index)))
        except Refused as refused:
            refusal = str(refused)
        judge_step(index, refusal, step.refused)
        if step.label and len(state.units) == known:
            raise Misstep(("when", index, "as"), "this step summons nobody", "Remove `as`, or correct the step.")
        if step.label:
            self._ids[step.label] = known

    def seen(self) -> BattleSeen:
        view, grounds = self._game.view(), self._world.book.grounds
        state, labels = view.state, {id: label for label, id in self._ids.items()}
        return BattleSeen(
            units={label: self._seen(state.units[id]) for label, id in self._ids.items()},
            standing=dict(Counter(_SIDES[unit.side] for unit in view.standing())),  # type: ignore[arg-type]
            grounds={
                id: tuple(HEXES.place(hex) for hex in hexes_in(EVERYWHERE) if view.field.has(hex, id)) for id in grounds
            },
            claimed={
                name: tuple(HEXES.place(hex) for hex, owner in state.claims if _SIDES[owner] == name)
                for name in ("own", "rival")
            },
            acting=labels.get(state.active),
            moves_left=view.moves_left,
            interactions=state.interactions,
            time=state.clock.now,
            outcome=self._game.outcome or "open",
        )

    def _open(self, given: Position, first: Unit) -> None:
        world = self._world
        for label, id in self._ids.items():
            unit = world.state.units[id]
            unit.health = min(given.units[label].health or world.kit(unit).health, world.kit(unit).health)
            unit.due = 0 if unit is first else placing.first_due(world, unit)
        turns.arrive(world)

    def _action(self, step: BattleStep, path: KeyPath) -> Action:
        if step.move:
            return Move(HEXES.at(*step.move))
        if step.attack:
            return Use(self.unit(step.attack, (*path, "attack")).hex)
        if step.tame:
            return Tame(self.unit(step.tame, (*path, "tame")).hex)
        if step.undo:
            return Undo()
        if isinstance(step.at, tuple):
            return Use(HEXES.at(*step.at), step.use)
        return Use((self.unit(step.at, (*path, "at")) if step.at else self._world.active).hex, step.use)

    def _act(self, action: Action) -> None:
        outcomes = self._game.view().preview([action], 0).outcomes
        self._game.apply(action)
        self._hurt_chances = {}
        for outcome in outcomes:
            for id in {each.unit for each in outcome.events if isinstance(each, Hurt)}:
                self._hurt_chances[id] = self._hurt_chances.get(id, 0) + outcome.odds

    def _pass_turns(self, step: BattleStep, path: KeyPath) -> None:
        for _ in range(step.end_turn or 1):
            self._act(EndTurn())
        while step.turn_of and self._world.state.active != self.unit(step.turn_of, path).id:
            self._game.apply(EndTurn())

    def _seen(self, unit: Unit) -> FighterSeen:
        world = self._world
        return FighterSeen(
            alive=unit.hex != NOWHERE,
            kind=world.kits[unit.id].kind.id,
            side=_SIDES[unit.side],  # type: ignore[arg-type]
            at=None if unit.hex == NOWHERE else HEXES.place(unit.hex),
            health=unit.health,
            due=unit.due,
            charged=unit.charged,
            items=unit.items,
            resting={id: unit.rest_left(id) for id, _ in unit.resting},
            statuses=world.shown(unit),
            stats={stat: world.stat(unit, stat) for stat in DIALECT.stats},
            hurt_chance=round(100 * self._hurt_chances.get(unit.id, 0)),
        )


def _with_dummy(content: Content) -> Content:
    return Content([*content, _DUMMY])


def _terms(given: Position, labels: list[str], content: Content) -> Terms:
    recruits = {
        label: Recruit(
            name=label,
            kind=each.unit_class or each.monster or _DUMMY.id,
            skills=each.skills,
            reaction=each.reaction,
            equipment=each.equipment,
            items=each.items,
            xp=xp_for(content, each.level),
            promotion=each.promotion,
            traits=each.traits,
        )
        for label, each in given.units.items()
    }
    own, rival = (
        Band(recruits=tuple(recruits[label] for label in labels if given.units[label].side == side))
        for side in _SIDES[:2]
    )
    known, rules = content.of(Ground), rules_of(content)
    used = [
        (USUAL_WIDTH - 1, USUAL_HEIGHT - 1),
        *(each.at for each in given.units.values()),
        *chain(*given.grounds.values()),
    ]
    east, south = map(max, zip(*used, strict=True))
    grounds = [
        known["grass" if column <= east and row <= south else OUTSIDE] for column, row in map(HEXES.place, HEXES.all)
    ]
    for id, places in given.grounds.items():
        for place in () if known[id].overlay else places:
            grounds[HEXES.at(*place)] = known[id]
    terrain = content.of(Terrain)[given.terrain] if given.terrain else _PLAIN
    horoscope = content.of(Horoscope)[given.horoscope] if given.horoscope else None
    kits = tuple(kit_of(content, recruits[label], horoscope, terrain) for label in labels)
    bands = (own, replace(rival, wild=given.wild))
    return Terms(
        book_of(content), terrain, Field(grounds), horoscope, rules, "rout", 0, rules.time_limit, bands, kits, None
    )


def _unit(id: int, label: str, given: Fighter, speed: int, health: int) -> Unit:
    statuses = tuple(Held(status, stacks) for status, stacks in given.statuses.items())
    side = _SIDES.index(given.side)
    return Unit(id, side, label, speed, health, HEXES.at(*given.at), statuses=statuses, items=given.items)
