"""How turns begin and end, and how a battle does."""

from shrinehold.battle import timeline
from shrinehold.battle.combat import grounds, placing
from shrinehold.battle.events import BannerHeld, BattleEnded, TurnBegan, TurnSkipped
from shrinehold.battle.fields.masks import BIT, NOWHERE
from shrinehold.battle.play import intents, reactions, staging
from shrinehold.battle.state import NEUTRAL, Ending, Unit
from shrinehold.battle.world import BattleWorld


def open_battle(world: BattleWorld) -> None:
    for unit in world.everyone():
        unit.due = placing.first_due(world, unit)
        unit.health = max(1, unit.health + world.kit(unit).health - world.kits[unit.id].health)
    arrive(world)


def arrive(world: BattleWorld) -> None:
    """The units stand ready, and each has its first wait."""
    if world.book.scenario:
        world.book.scenario.begin(world)
    for unit in world.everyone():
        world.announce("arrival", unit)
    reactions.resolve(world)
    if not _decided(world):
        _next_turn(world)


def begin(world: BattleWorld, unit: Unit) -> None:
    if not _open_turn(world, unit):
        _next_turn(world)


def end(world: BattleWorld) -> None:
    if not _close_turn(world):
        _next_turn(world)


def settle(world: BattleWorld) -> None:
    """After an action: the battle may be over, or the turn of a unit that has fallen or been stopped in it."""
    if not _goes_on(world):
        _next_turn(world)


def finish(world: BattleWorld, winner: int | None, ending: Ending) -> None:
    state = world.state
    state.phase, state.winner, state.ending, state.active, state.tied = "over", winner, ending, -1, ()
    world.events.append(BattleEnded(winner, ending))


def _next_turn(world: BattleWorld) -> None:
    """Time passes with every turn, and the limit ends the battle. So even one that nobody can win ends."""
    state, terms, clock = world.state, world.terms, world.state.clock
    while True:
        tied = timeline.due_next(clock, state.units)
        if len(tied) > 1:
            tied = _idler(world, tied) or timeline.untied(clock, tied, world.speed_value)
        if clock.now > terms.limit:
            clock.now = terms.limit
            return finish(world, 1 - terms.attacker, "time")
        if len(tied) > 1 and clock.rules[side := tied[0].side] == "ask":
            state.phase, state.seat, state.active, state.tied = "tie", side, -1, tuple(unit.id for unit in tied)
            return None
        if _open_turn(world, tied[0]):
            return None


def _idler(world: BattleWorld, tied: list[Unit]) -> list[Unit]:
    """The first of those that will skip its turn, if any will. It takes no part in a tie."""
    if not (world.neutrals or "take_turns" in world.book.forbidden):
        return []
    return [unit for unit in tied if not _acts(world, unit)][:1]


def _acts(world: BattleWorld, unit: Unit) -> bool:
    return unit.side != NEUTRAL and world.may(unit, "take_turns")


def _open_turn(world: BattleWorld, unit: Unit) -> bool:
    """Says whether the battle has come to rest: it is over, or it waits for that unit."""
    state, kit = world.state, world.kits[unit.id]
    steady = not (unit.statuses or kit.powered or world.influenced) or world.profile(unit).steady
    state.phase, state.active, state.tied, state.fresh = "turn", unit.id, (), ()
    state.moved, state.uses, state.steps_back, world.fired = 0, 0, (), 0
    if state.tallies:
        world.new_turn()
    if state.laid:
        grounds.wear_off(world, unit)
    if world.terms.late:
        staging.reinforce(world)
    state.interactions = kit.interactions if steady else world.stat(unit, "interactions")
    if acts := (steady and unit.side != NEUTRAL) or _acts(world, unit):
        state.seat = unit.side
        world.events.append(TurnBegan(unit.id, state.clock.now))
    elif any("take_turns" in world.book.statuses[id].forbids for id in _given(world, unit)):
        world.events.append(TurnSkipped(unit.id))  # What never acts, such as a wall, goes unmentioned.
    if looming := state.intents and any(each.unit == unit.id for each in state.intents):
        intents.land(world, unit, able=acts)
    if "turn_start" in world.book.noticed:
        world.announce("turn_start", unit)
    if world.due or looming or not acts:
        reactions.resolve(world)
        return _goes_on(world)
    return True


def _goes_on(world: BattleWorld) -> bool:
    """Says whether the battle has come to rest: it is over, or it still waits for the active unit."""
    unit = world.active
    if _decided(world):
        return True
    if not unit.health:
        return False
    if not _acts(world, unit):
        return _close_turn(world)
    world.state.seat = unit.side
    return True


def _close_turn(world: BattleWorld) -> bool:
    """Says whether the battle is over."""
    state, book, told = world.state, world.book, len(world.events)
    unit = state.units[state.active]
    marked = unit.statuses or world.influenced or world.kits[unit.id].powered
    if (marked and world.profile(unit).ticks) or book.notes_turns or world.field.powered & BIT[unit.hex]:
        _announce_end(world, unit)
    if world.kits[unit.id].boss and unit.health:
        intents.announce(world, unit)
    state.active = -1
    unit.turns += 1
    if book.brief:
        for each in world.everyone():
            world.expire(each, each.turns + 1)
    elif unit.statuses:
        world.expire(unit, unit.turns + 1)
    if world.due or world.harmed or book.refits:
        reactions.resolve(world)
    unit.charged = True
    unit.due += timeline.wait_of(state.clock, world.speed_value(unit) if marked else unit.speed)
    if unit.due <= state.clock.now:  # It has been hurried.
        unit.due = state.clock.now + 1
    if unit.resting:
        unit.resting = tuple([each for each in unit.resting if each[1] > unit.turns])
    if unit.hex == world.field.banner != NOWHERE and unit.side == world.terms.attacker and _fights(world, unit):
        state.held += 1
        world.events.append(BannerHeld(unit.id, state.held))
    may_be_over = len(world.events) > told or book.scenario is not None or "keep_fighting" in book.forbidden
    return may_be_over and _decided(world)


def _announce_end(world: BattleWorld, unit: Unit) -> None:
    """A status that was given in this turn waits for the next. Ailments work last, so healing comes before poison."""
    book = world.book
    if fresh := world.state.fresh and [
        each for each in unit.statuses if (each.status, each.until) in world.state.fresh
    ]:
        world.asleep = [(each.name, each.stacks) for each in book.sheet((), tuple(fresh)).listeners.get("turn_end", ())]
    world.announce("turn_end", unit)
    world.asleep = ()
    if len(world.due) > 1:
        world.due.sort(key=lambda due: book.harmful(due.context.cause[0]))
    world.settle()


def _given(world: BattleWorld, unit: Unit) -> list[str]:
    return [each.status for each in unit.statuses if each.status in world.book.statuses]


def _fights(world: BattleWorld, unit: Unit) -> bool:
    return unit.hex != NOWHERE and unit.id not in world.structures and world.may(unit, "keep_fighting")


def _sides_left(world: BattleWorld) -> set[int]:
    """Those that have somebody who fights on."""
    sides: set[int] = set()
    for unit in world.state.units:
        if unit.side not in sides and _fights(world, unit):
            sides.add(unit.side)
    return sides


def _decided(world: BattleWorld) -> bool:
    state, terms, sides = world.state, world.terms, _sides_left(world)
    for side in (0, 1) if terms.late and state.verdict is None else ():
        if side not in sides and staging.reinforce(world, side):
            reactions.resolve(world)
            return _decided(world)
    if state.verdict is not None:
        finish(world, state.verdict, "failure" if state.verdict else "goals")
    elif not (0 in sides and 1 in sides):
        finish(world, 0 if 0 in sides else 1 if 1 in sides else None, "rout")
    elif terms.leader is not None and not state.units[terms.leader].health:
        finish(world, terms.attacker, "leader")
    elif state.held >= terms.rules.hold_turns:
        finish(world, terms.attacker, "banner")
    return state.phase == "over"
