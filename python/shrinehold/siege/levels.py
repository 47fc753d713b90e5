"""What a placed thing's level and the player's bonuses make of the numbers on its card."""

from shrinehold.content.resources import RESOURCES
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.definitions.buildings import ELITE_LEVEL, MAX_LEVEL, Defender, Gatherer, Temple, Town, Trap
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.field import Field
from shrinehold.siege.state import Stores

RANGE_PER_LEVEL = 0.25
FINE = 1000  # Cooldowns are counted in this many parts of a tick.


def first_level(field: Field, card: SiegeCard) -> int:
    return min(MAX_LEVEL, 1 + field.gift("levels", "defender" if card.type == "trap" else card.type))


def cooldown(card: Defender | Trap | Temple, level: int) -> int:
    """In FINE parts of a tick. Nothing fires twice in one tick."""
    seconds = card.ability.cooldown if isinstance(card, Temple) else card.attack.cooldown
    faster: int = (100 + card.growth) ** (level - 1)
    return max(FINE, int(round(seconds * TICKS_PER_SECOND * FINE) * 100 ** (level - 1) // faster))


def reach(card: SiegeCard, level: int) -> float:
    """How far a defender fires or a gatherer collects; 0 for the rest."""
    if isinstance(card, Defender):
        return card.attack.range + RANGE_PER_LEVEL * (level - 1)
    return card.range if isinstance(card, Gatherer) else 0


def targets(card: Defender, level: int) -> int:
    return card.attack.targets + (level >= ELITE_LEVEL)


def uses(card: Trap, level: int) -> int:
    return int(card.uses * (100 + card.growth) ** (level - 1) // 100 ** (level - 1))


def workers_given(field: Field, card: Town, level: int) -> int:
    return card.workers + level - 1 + field.gift("workers")


def influence_given(field: Field, card: PlacedCard) -> float:
    return card.influence and card.influence + field.gift("influence")


def enemies_sent(field: Field, card: EnemyBuilding) -> int:
    return card.count + field.gift("outlaws")


def ability_price(field: Field, card: Temple) -> Stores:
    """A discount comes off whatever costs most, and leaves at least 1 to pay in all."""
    price: Stores = {each: card.ability.cost[each] for each in RESOURCES if card.ability.cost.get(each)}
    for _ in range(min(field.gift("discount"), sum(price.values()) - 1)):
        price[max(price, key=price.__getitem__)] -= 1
    return {resource: amount for resource, amount in price.items() if amount}
