"""What was won and lost in a siege, for the campaign and for the story of the run."""

from typing import NamedTuple

from shrinehold.siege.economy import stores
from shrinehold.siege.state import Stores, Today
from shrinehold.siege.world import SiegeWorld


class Aftermath(NamedTuple):
    won: bool
    days_held: int
    lives: int
    max_lives: int
    kills: int
    xp: int
    slain: dict[str, int]  # By the enemy's id.
    loot: Stores  # All that enemies dropped or paid.
    stores: Stores  # What was left unspent.
    wrecked: tuple[str, ...]  # Those of the setup's `standing` cards that were wrecked at any time.
    built: tuple[str, ...]  # The cards that the player placed, and that still stand.
    lives_lost: tuple[int, ...]  # On each day.
    best: tuple[str, int] | None  # The card of what killed most, and its kills.


def aftermath(world: SiegeWorld) -> Aftermath:
    state = world.state
    days: list[Today] = [*state.past_days, state.today]
    loot: Stores = {}
    for day in days:
        stores.add(loot, day.loot)
    placed = [each for each in state.placed.values() if not each.wild]
    best = max(placed, key=lambda each: each.past.kills + each.tally.kills, default=None)
    best_kills = best.past.kills + best.tally.kills if best else 0
    return Aftermath(
        won=state.endless or state.stage == "won",
        days_held=state.day - (state.stage not in ("dusk", "won")),
        lives=state.lives,
        max_lives=world.max_lives,
        kills=state.kills,
        xp=sum(day.xp for day in days),
        slain=dict(state.slain),
        loot=loot,
        stores=dict(state.stores),
        wrecked=tuple(each.card for each in placed if each.garrison and each.past.wrecked + each.tally.wrecked),
        built=tuple(each.card for each in placed if not each.garrison and not each.wrecked),
        lives_lost=tuple(day.lives_lost for day in days),
        best=(best.card, best_kills) if best and best_kills else None,
    )
