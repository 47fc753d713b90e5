"""A kingdom for a test to arrange."""

import pytest
from msgspec.structs import replace

from shrinehold.bots.kingdom import rollout
from shrinehold.campaign.game import Campaign
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core import Refused
from shrinehold.core.bands import Recruit
from shrinehold.kingdom.actions import Attack, EndRound
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.terms import KingdomDifficulty
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.war import raids

NEVER = 100


def patched(content, id, **changes):
    return Content([*content, replace(content[id], **changes)])


def calm(content):
    """With no raids, events, fog or landmarks, with all wares on sale, and with like realms that stay at home."""
    quiet = {"first_raid": NEVER, "event_every": NEVER, "envoy_every": None, "on_fall": None}
    content = patched(content, "kingdom_rules", **quiet, sight=None, event_growth=0, forged=(), untrained_skills=None)
    alike = {"ambition": 0, "founders": (), "effects": (), "auras": (), "triggers": (), "foes_in_battle": ()}
    realms = [replace(each, **alike) for each in content.of(Rival).values()]
    terms = [replace(each, auras=(), triggers=()) for each in content.of(KingdomDifficulty).values()]
    return Content([*content, *realms, *terms, *(replace(each, weight=0) for each in content.of(Landmark).values())])


def ruled(content, *definitions, size=None, **rules):
    """A calm kingdom with those definitions, and with those of its rules changed."""
    content = Content([*patched(content.once(calm), "kingdom_rules", **rules), *definitions])
    game = Campaign.start(content, KingdomSetup(seed=1, size=size))
    game.kingdom.player.stores = dict.fromkeys(RESOURCES, 200)
    return game.kingdom


def campaign(content, seed=1, rich=True, **setup):
    game = Campaign.start(content.once(calm), KingdomSetup(seed=seed, **setup))
    if rich:
        game.kingdom.player.stores = dict.fromkeys(RESOURCES, 200)
    return game


def kingdom_of(content, **setup):
    return campaign(content, **setup).kingdom


def home(kingdom):
    return kingdom.map.capitals[PLAYER]


def plain_tile(kingdom, land=None, owner=PLAYER):
    """A wild tile that is no seat, the nearest to home, given to that owner."""
    world = kingdom.map
    hex = next(
        hex
        for hex in world.from_capitals[PLAYER]
        if kingdom.state.owners[hex] == WILD and hex not in world.seats and land in (None, world.land[hex].land)
    )
    kingdom.set_owner(hex, owner)
    return hex


def reach(kingdom, hex):
    """Gives the player a tile beside it."""
    links, owners = kingdom.map.links[hex], kingdom.state.owners
    if all(owners[each] != PLAYER for each in links):
        kingdom.set_owner(next(each for each in links if each not in kingdom.map.capitals), PLAYER)


def do(kingdom, *actions):
    for action in actions:
        orders.carry_out(kingdom, action)
    return kingdom.take_events()


def refused(kingdom, action, reason):
    before = kingdom.copy().state
    with pytest.raises(Refused, match=reason):
        orders.carry_out(kingdom, action)
    assert kingdom.state == before


def fight(kingdom, action, won):
    assert orders.refusal(kingdom, action) is None
    rollout.act(kingdom, action, odds=100 * won)
    return kingdom.take_events()


def take(kingdom, hex, way=Attack):
    reach(kingdom, hex)
    kingdom.state.round, kingdom.state.attacked = max(kingdom.state.round, kingdom.rules.truce), False
    army.rest(kingdom, PLAYER)
    return fight(kingdom, way(hex), won=True)


def raid_on(kingdom, hex, kind="goblin_mob"):
    """One that is due in this round."""
    raids.from_the_wild(kingdom, kingdom.content[kind], great=True)
    kingdom.state.raids[-1] = raid = replace(kingdom.state.raids[-1], target=hex, due=kingdom.state.round)
    return raid


def add_unit(kingdom, kind, **traits):
    army.join(kingdom, PLAYER, Recruit(name="", kind=kind, **traits), "event")
    return kingdom.player.units[-1]


def change_unit(kingdom, place, **traits):
    unit = kingdom.player.units[place]
    kingdom.player.units[place] = unit = replace(unit, recruit=replace(unit.recruit, **traits))
    return unit


def end_round(kingdom):
    return do(kingdom, EndRound())


def of(events, sort):
    return [each for each in events if isinstance(each, sort)]
