"""What a placed thing's level and the player's bonuses make of the numbers on its card."""

from shrinehold.content.resources import RESOURCES, STORE_LIMIT
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Temple, Trap
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.rules import SiegeRules
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.economy.stores import discounted
from shrinehold.siege.groups import NEXT_DOOR
from shrinehold.siege.state import Stores
from shrinehold.siege.world import SiegeWorld

FINE = 1000  # Cooldowns are counted in this many parts of a tick.


def first_level(world: SiegeWorld, card: SiegeCard) -> int:
    return min(world.rules.max_level, 1 + world.gift("levels", "defender" if card.type == "trap" else card.type))


def cooldown(card: Defender | Trap | Temple, level: int) -> int:
    """In FINE parts of a tick. Nothing fires twice in one tick."""
    seconds = card.ability.cooldown if isinstance(card, Temple) else card.attack.cooldown if card.attack else 1
    faster: int = (100 + card.growth) ** (level - 1)
    return max(FINE, int(round(seconds * TICKS_PER_SECOND * FINE) * 100 ** (level - 1) // faster))


def reach(rules: SiegeRules, card: SiegeCard, level: int) -> float:
    """How far a defender fires or sends its soldiers, or a gatherer collects; 0 for the rest."""
    if isinstance(card, Defender) and card.attack:
        return card.attack.range + rules.range_per_level * (level - 1)
    if isinstance(card, Defender):
        near = (NEXT_DOOR if aura.to == "neighbours" else getattr(aura.to, "within", None) or 0 for aura in card.auras)
        return card.soldiers.range if card.soldiers else max(near, default=0)
    return card.range if isinstance(card, Gatherer) else 0


def targets(rules: SiegeRules, card: Defender, level: int) -> int:
    return card.attack.targets + (level >= rules.elite_level) if card.attack else 0


def influence_given(world: SiegeWorld, card: PlacedCard) -> float:
    return card.influence and card.influence + world.gift("influence")


def enemies_sent(world: SiegeWorld, card: EnemyBuilding) -> int:
    return card.count + world.gift("outlaws")


def ability_price(world: SiegeWorld, card: Temple) -> Stores:
    """A discount comes off whatever costs most, and leaves at least 1 to pay in all."""
    price: Stores = {each: card.ability.cost[each] for each in RESOURCES if card.ability.cost.get(each)}
    return discounted(price, min(world.gift("discount"), sum(price.values()) - 1))


def price(world: SiegeWorld, card: SiegeCard) -> Stores:
    """What it costs to pick. A change falls on whatever costs most."""
    price: Stores = dict(card.cost)
    total, by = sum(price.values()), (card.type, card.id, *card.tags)
    change = max(0, min(STORE_LIMIT, world.changed(world.state.shrine, "cost", total, None, by))) - total
    if change < 0:
        return discounted(price, -change)
    if change and total:
        price[max(RESOURCES, key=lambda each: price.get(each, 0))] += change
    return {resource: amount for resource, amount in price.items() if amount}
