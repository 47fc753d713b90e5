"""Choosing a battle's place, and putting on it what the setup brings: works, a side goal's chest, reinforcements."""

from msgspec.structs import replace

from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.fields import placement
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.generation import make_field
from shrinehold.battle.fields.layout import USUAL_LAYOUT, Laid, Late, Layout
from shrinehold.battle.fields.placement import Placed
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.library import Content
from shrinehold.core.bands import Band, Goal, Site
from shrinehold.core.dice import Dice
from shrinehold.core.setup import HUMAN

LATE_SHARE = 3  # One in so many of a bot's band comes late, where the battlefield says so.
FEWEST_TO_SPLIT = 4
# Where to look when no battlefield is of the site that is asked for.
_NEXT_BEST: dict[Site, Site] = {"capital": "fort", "fort": "open", "lair": "open", "village": "open"}


def prepare(
    content: Content, setup: BattleSetup, terrain: Terrain, goal: Goal, attacker: int, bands: tuple[Band, Band]
) -> tuple[Field, Layout]:
    """Content without battlefields has the usual field."""
    if battlefield := battlefield_for(content, setup, terrain.id, goal):
        placed = placement.place(content, battlefield, terrain, setup.seed, attacker, banner=goal == "hold")
    else:
        placed = Placed(
            make_field(content, terrain, setup.seed, 1 - attacker if goal == "hold" else None), USUAL_LAYOUT, {}
        )
    layout = placed.layout
    if setup.works:
        layout = replace(layout, fixtures=placement.with_works(content, placed, setup.works, 1 - attacker))
    if setup.side_goal and (chest := content.of(BattleSideGoal)[setup.side_goal].lays):
        hex = placement.chest_hex(placed, layout.fixtures)
        layout = replace(layout, laid=(*layout.laid, Laid(hex, chest)))
    if battlefield and setup.opponent != HUMAN and setup.foes != "mirror":
        entries = placed.marks["onset" if attacker else "relief"]
        fighters, first = min(len(bands[1].recruits), bands[1].fighters), len(bands[0].recruits)
        if entries and fighters >= FEWEST_TO_SPLIT:
            ids = range(first + fighters - fighters // LATE_SHARE, first + fighters)
            late = [Late(id, entries[index % len(entries)], battlefield.reinforcements) for index, id in enumerate(ids)]
            layout = replace(layout, late=tuple(late))
    return placed.field, layout


def battlefield_for(content: Content, setup: BattleSetup, terrain: str, goal: Goal) -> Battlefield | None:
    known = content.of(Battlefield)
    if setup.battlefield:
        return known[setup.battlefield]
    site: Site | None = setup.site or "open"
    while site:
        open = [each for each in known.values() if each.suits(site, terrain, goal) and each.id not in setup.locked]
        if drawn := Dice.seeded(setup.seed, "battlefield").draw([(each, each.weight) for each in open]):
            return drawn[0]
        site = _NEXT_BEST.get(site)
    return None
