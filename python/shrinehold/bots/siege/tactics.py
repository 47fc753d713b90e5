"""What the greedy bot does by day: it casts spells, uses its temples and its commander, and calls assaults."""

import numpy as np
from msgspec.structs import replace

from shrinehold.bots.siege.firepower import Marksman, gifts_of
from shrinehold.bots.siege.styles import Style
from shrinehold.core.grid import Cell, apart, within
from shrinehold.siege.actions import CallWave, Cast, Command, Power, UseAbility
from shrinehold.siege.combat.casting import radius_of
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import is_on_enemies, reach_of
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.definitions.effects.helping import Heal
from shrinehold.siege.definitions.effects.player import Draw, Gain
from shrinehold.siege.definitions.effects.summoning import Summon
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.crowd import Crowd

RESERVE = 12  # Of each resource, kept for the morning unless the shrine is in danger.
WORTH_A_SPELL = 30  # Damage for which a spell is spent though nothing is in danger.
MOST_AIMS = 40
CLOSE = 14  # The commander acts once the first enemy has no more cells than this to go, or a crowd is under fire.
A_CROWD = 8


def use_something(view: SiegeView, style: Style) -> Power | CallWave | None:
    enemies, to_go = view.column
    if not enemies:
        # With the road clear, an assault is no worse now than later.
        return CallWave() if (coming := view.next_assault) and coming.reward else None
    command, in_danger = view.command if to_go <= CLOSE or enemies >= A_CROWD else None, to_go < style.danger
    if command and not command.ready_in and (order := _command(view, command.commander.doings(), in_danger)):
        return order
    stores = view.stores
    options: list[tuple[Cast | UseAbility, tuple[SiegeEffect, ...], float]] = []
    for temple in view.temples_ready():
        rich = all(stores[each] - cost >= RESERVE for each, cost in temple.price.items())
        options.append((UseAbility(temple.id), temple.card.doings(), sum(temple.price.values()) if rich else np.inf))
    for card in view.hand:
        if card.type == "spell":
            kept = style.keeps_spells and view.day < view.last_day and not _is_gift(card.doings())
            options.append((Cast(card.id), card.doings(), np.inf if kept else WORTH_A_SPELL))
    for action, effects, enough in options:
        if not (in_danger or enough < np.inf) or view.unavailable(action):
            continue
        if not view.needs_cell(action):
            if in_danger or _is_gift(effects):
                return action
        elif in_danger or _may_do(view, enemies, effects, enough):
            damage, cell = _best_aim(view, view.crowd(), effects, in_danger)
            if damage >= (1 if in_danger else enough) and not view.refusal(aimed := replace(action, cell=cell)):
                return aimed
    return None


def _command(view: SiegeView, effects: tuple[SiegeEffect, ...], in_danger: bool) -> Command | None:
    """It costs nothing, so it is used as soon as the defence has something to fire at."""
    if not ((firing := view.in_action()) or in_danger):
        return None
    crowd = view.crowd()
    x, y = map(round, crowd.spots[crowd.to_go.argmin()])
    if not view.needs_cell(Command()):
        cell = None
    elif any(is_on_enemies(effect) for effect in effects):
        cell = _best_aim(view, crowd, effects, in_danger)[1]
    elif any(isinstance(effect, Summon) for effect in effects):
        road = min((way.trunk for way in view.road.ways), key=lambda trunk: min(apart((x, y), each) for each in trunk))
        cell = road[max(0, len(road) - 1 - max(1, int(crowd.to_go.min()) - 2))]
    else:
        near = radius_of(effects)
        cell = max(firing or [(x, y)], key=lambda cell: sum(within(cell, each, near) for each in firing))
    return None if view.refusal(Command(cell)) else Command(cell)


def _is_gift(effects: tuple[SiegeEffect, ...]) -> bool:
    """Nothing is gained by keeping it for later."""
    return all(isinstance(effect, Gain | Draw | Heal) for effect in effects)


def _may_do(view: SiegeView, enemies: int, effects: tuple[SiegeEffect, ...], damage: float) -> bool:
    """A quick bound, which saves aiming on most glances."""
    marksman = view.content.once(Marksman)
    hits = sum(marksman.power(each) * each.times for each in effects if isinstance(each, Hit))
    return enemies * hits >= damage


def _best_aim(view: SiegeView, crowd: Crowd, effects: tuple[SiegeEffect, ...], in_danger: bool) -> tuple[int, Cell]:
    damage = np.zeros(len(crowd.ids), np.int64)
    for effect in effects:
        if isinstance(effect, Hit):
            strike, gifts = view.content.once(Marksman).strike, gifts_of(view)
            damage += [strike(look, effect, gifts, effect.times)[0] for look in crowd.looks]
        elif reach_of(effect) is not None or is_on_enemies(effect):
            damage += 1
    leaders = np.argsort(crowd.to_go, kind="stable")[: 3 if in_danger else MOST_AIMS]
    cells = np.rint(crowd.spots[leaders])
    caught = ((cells[:, None] - crowd.spots[None]) ** 2).sum(axis=2) <= radius_of(effects) ** 2
    totals = (caught * damage).sum(axis=1)
    best = int(totals.argmax())
    return int(totals[best]), (int(cells[best, 0]), int(cells[best, 1]))
