"""Defenders fire and traps spring."""

from shrinehold.siege import levels
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.events import Fired
from shrinehold.siege.field import Field
from shrinehold.siege.levels import FINE
from shrinehold.siege.stage import Stage
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.track import STRIDE, centre, spot

NEAR_THE_SHRINE = 10  # steps


class Post:
    """A defender or trap that has its workers, with what stays the same from shot to shot."""

    __slots__ = ("area", "cooldown", "effects", "mask", "missile", "placed", "steps", "targets")

    def __init__(self, field: Field, placed: Placed, card: Defender | Trap) -> None:
        self.placed = placed
        self.steps = field.layout.steps_within(placed.cell, levels.reach(card, placed.level))
        self.mask = sum(1 << step for step in self.steps)
        self.cooldown = levels.cooldown(card, placed.level)
        self.effects = card.doings()
        self.missile, self.area = card.attack.missile, card.attack.hit.area
        self.targets = levels.targets(card, placed.level) if isinstance(card, Defender) else 0


def defend(field: Field) -> None:
    """One tick."""
    if field.posts is None:
        armed: list[tuple[Placed, Defender | Trap]] = [*field.placed(Trap), *field.placed(Defender)]
        field.posts = [Post(field, placed, card) for placed, card in armed if placed.staffed]
    now = field.state.tick * FINE
    for post in field.posts:
        if post.mask & field.occupied and post.placed.ready_at <= now:
            if post.targets:
                _fire(field, post)
            elif post.placed.left:
                _spring(field, post)


def is_uneventful(field: Field) -> bool:
    state = field.state
    if state.stage != "day" or state.today.gone or any(each.tally.shots for each in state.placed.values()):
        return False
    return not any(field.layout.steps[foe.step].to_go < NEAR_THE_SHRINE for foe in state.foes.values())


def _fire(field: Field, post: Post) -> None:
    placed = post.placed
    _reload(field, post)
    for foe in _targets(field, post):
        if foe.armour.body:
            point = field.point_of(foe)
            field.events.append(Fired(placed.id, post.missile, placed.cell, foe.id, spot(point), post.area))
            Stage(field, placed, point, [foe]).perform(post.effects)


def _spring(field: Field, post: Post) -> None:
    placed = post.placed
    _reload(field, post)
    placed.left -= 1
    caught = sorted((foe for step in post.steps for foe in field.on_step[step].values()), key=lambda foe: foe.id)
    # A blast starts under the first foe, who may be at the very edge of the cell.
    point = field.point_of(caught[0]) if post.area else centre(placed.cell)
    field.events.append(Fired(placed.id, post.missile, placed.cell, caught[0].id, spot(point), post.area))
    Stage(field, placed, point, caught).perform(post.effects)


def _reload(field: Field, post: Post) -> None:
    state, placed, cooldown = field.state, post.placed, post.cooldown
    if state.hastes:
        haste = max((percent for percent, ends in state.hastes if ends > state.tick), default=0)
        cooldown = cooldown * 100 // (100 + haste)
    # The part of a tick by which it was ready early is kept, and no more.
    placed.ready_at = max(placed.ready_at, (state.tick - 1) * FINE + 1) + cooldown
    placed.tally.shots += 1


def _targets(field: Field, post: Post) -> list[Foe]:
    steps, on_step, targeting = field.layout.steps, field.on_step, post.placed.targeting
    found: list[Foe] = []
    to_go = -1
    for step in reversed(post.steps) if targeting == "last" else post.steps:
        if on_step[step]:
            if len(found) >= post.targets and steps[step].to_go != to_go and targeting != "strongest":
                break
            found += on_step[step].values()
            to_go = steps[step].to_go
    if len(found) > 1:
        found.sort(key=lambda foe: (steps[foe.step].to_go * STRIDE - foe.along, foe.id), reverse=targeting == "last")
        if targeting == "strongest":
            found.sort(key=lambda foe: -foe.armour.strength())
    return found[: post.targets]
