"""Each stat before statuses and auras. One that a thing does not have is 0."""

from typing import TYPE_CHECKING, Any

from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.definitions.armour import Layer
from shrinehold.siege.invasion import raids
from shrinehold.siege.map.track import STRIDE
from shrinehold.siege.state import Foe, Placed, Shrine, Thing, Trooper

if TYPE_CHECKING:
    from shrinehold.siege.definitions.buildings import Town
    from shrinehold.siege.definitions.enemies import Enemy
    from shrinehold.siege.world import SiegeWorld

LONGEST_GROWTH = 80  # Days of endless play.
FIXED = dict.fromkeys(("rate", "speed", "accuracy", "wave"), 100)
FIXED |= dict.fromkeys(("damage_dealt", "damage_taken", "hits_taken"), 1)


def body_of(world: "SiegeWorld", enemy: "Enemy", day: int) -> int:
    """Only a boss's depends on the day."""
    if not enemy.boss:
        return enemy.body
    rules, faction, body = world.rules, world.terms.faction, int(enemy.body * world.terms.bosses + 1e-9)
    if faction and enemy.id in faction.bosses:
        depth = min(raids.depth(rules, world.state.setup, day), rules.last_day)
        body = _grown(body, rules.boss_growth, depth - enemy.first_day)
    return max(1, _grown(body, rules.endless_growth, _days_beyond(world, day)))


def armour_of(world: "SiegeWorld", enemy: "Enemy", day: int) -> Armour:
    """In endless play, troops wear one more layer, which grows, instead of coming in ever greater numbers."""
    armour = Armour.new(enemy.armour, body_of(world, enemy, day))
    if enemy.boss or not (days := _days_beyond(world, day)):
        return armour
    more = _grown(armour.strength(), world.rules.endless_growth, days) - armour.strength()
    return Armour.new((Layer(pieces=more), *enemy.armour), enemy.body) if more else armour


def _days_beyond(world: "SiegeWorld", day: int) -> int:
    return min(max(0, raids.depth(world.rules, world.state.setup, day) - world.rules.last_day), LONGEST_GROWTH)


def _grown(number: int, percent: int, days: int) -> int:
    after, before = (100 + percent) ** abs(days), 100 ** abs(days)
    return int(number * after // before if days >= 0 else number * before // after)


def workers_given(world: "SiegeWorld", card: "Town", level: int) -> int:
    return card.workers + level - 1 + world.gift("workers")


def health(world: "SiegeWorld", thing: Thing) -> int:
    return world.state.lives if isinstance(thing, Shrine) else thing.armour.body if thing.armour else 0


def max_health(world: "SiegeWorld", thing: Thing) -> int:
    if isinstance(thing, Shrine):
        return world.max_lives
    if isinstance(thing, Foe):
        return body_of(world, world.enemies[thing.enemy], world.state.day)
    body: int = getattr(_definition(world, thing), "body", 0)
    return body + thing.level - 1 if isinstance(thing, Trooper) else body


def base(world: "SiegeWorld", thing: Thing, stat: str) -> int:
    state, rules = world.state, world.rules
    more_cards = rules.raids.cards * world.is_raid
    match stat:
        case _ if stat in FIXED:
            return FIXED[stat]
        case "health":
            return health(world, thing)
        case "max_health":
            return max_health(world, thing)
        case "armour":
            return thing.armour.strength() - thing.armour.body if thing.armour else 0
        case "to_go":
            return int(world.to_go(thing))
        case "level":
            return thing.level if isinstance(thing, Placed | Trooper) else state.level if thing is state.shrine else 1
        case "day":
            return state.day
        case "food" | "timber" | "metal" | "money":
            return state.stores[stat]
        case "command":
            return 100 if world.terms.commander else 0
        case "picks":
            return rules.picks + more_cards
        case "offers":
            givers = (world.cards[each.card] for each in state.placed.values() if each.staffed)
            return rules.offered + more_cards + sum(getattr(card, "offers", 0) for card in givers)
        case "workers":
            return _workers(world)
    return _own(world, thing, stat)


def _own(world: "SiegeWorld", thing: Thing, stat: str) -> int:
    definition = _definition(world, thing)
    attack, level = getattr(definition, "attack", None), thing.level if isinstance(thing, Placed) else 1
    match stat, thing:
        case "attack", _ if attack:
            return int(attack.power)
        case "range", _ if hasattr(attack, "range"):
            return int(getattr(attack, "range") + world.rules.range_per_level * (level - 1))  # noqa: B009
        case "blast", _ if attack:
            return int(attack.hit.area)
        case "targets", _ if attack:
            return int(getattr(attack, "targets", 1) + (level >= world.rules.elite_level))
        case "pace", Foe(pace=pace):
            return pace * TICKS_PER_SECOND * 100 // STRIDE
        case "xp", Foe(xp=xp):
            return xp
        case "treasure", Foe(treasure=treasure):
            return sum(treasure.values())
        case "lives_taken", Foe():
            return int(definition.lives_taken)
        case "kills", Placed(tally=tally, past=past):
            return tally.kills + past.kills
        case "kills", Shrine():
            return world.state.kills
        case "uses", Placed(left=left):
            return left
        case "blocks", Trooper():
            return getattr(definition, "blocks", 1)
        case "soldiers", Placed() if squad := getattr(definition, "soldiers", None):
            return int(squad.count)
    return 0


def _definition(world: "SiegeWorld", thing: Thing) -> Any:
    return world.card_of(thing) if isinstance(thing, Placed) else world.content[world.ids(thing)[0]]


def _workers(world: "SiegeWorld") -> int:
    towns = (town for town in world.chart.of_type.get("town", ()) if not town.wrecked)
    given = sum(workers_given(world, _definition(world, town), town.level) for town in towns)
    crews = sum(world.cards[each.card].crew for each in world.state.placed.values() if each.garrison)
    return world.difficulty.workers + world.rules.raids.workers * world.is_raid + given + crews
