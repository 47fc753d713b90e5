"""The player's levels, and the bonus that each one brings."""

from collections.abc import Callable

from shrinehold.content.resources import RESOURCES
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.selectors import holds
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.armour import DamageType
from shrinehold.siege.definitions.bonuses import Bonus, Gift
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.rules import SiegeRules
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.economy import hand
from shrinehold.siege.economy.playing import cells_for
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.economy.stores import gain
from shrinehold.siege.events import LevelReached
from shrinehold.siege.state import Choice
from shrinehold.siege.world import SiegeWorld

MOST_XP = 10**9  # That is carried over a level, so that one kill brings only so many.
ELITE_TYPES: list[tuple[CardType, int]] = [("defender", 3), ("town", 1), ("gatherer", 1), ("temple", 1)]
# A bonus that builds on a type of card is offered only while one stands.
BUILDS_ON: dict[Gift, CardType] = {
    "pillage": "pillage",
    "outlaws": "enemy_building",
    "discount": "temple",
    "workers": "town",
}
BUILDS_ON_DAMAGE: dict[Gift, DamageType] = {"area_pieces": "area", "piercing_power": "piercing"}
MORNING_GIFTS: tuple[Gift, ...] = ("levels", "influence", "outlaws")
MORNING_STATS = frozenset(("picks", "offers", "cost", "harvest", "wave", "soldiers"))


def xp_for(rules: SiegeRules, level: int) -> int:
    """What it takes to get from this level to the next."""
    first, linear, square, cubes_per = rules.level_xp
    return first + linear * level + square * level**2 + level**3 // cubes_per


def xp_needed(world: SiegeWorld) -> int:
    return xp_for(world.rules, world.state.level) * (world.rules.raids.xp if world.is_raid else 1)


def rank_of(world: SiegeWorld, choice: Choice) -> int:
    return world.state.bonuses.count(choice)


def level_up(world: SiegeWorld) -> None:
    """One level at a time: the next waits until this one's bonus is taken."""
    state = world.state
    while state.rewards and not state.choices and not state.lessons:
        tag = state.rewards.pop(0)
        _offer(world, lambda bonus: int(tag in bonus.tags))  # noqa: B023
    while state.xp >= xp_needed(world) and not state.choices and not state.lessons:
        state.xp = min(MOST_XP, state.xp - xp_needed(world))
        state.level += 1
        world.events.append(LevelReached(state.level))
        _offer(world, lambda bonus: bonus.weight)
        if "level_up" in state.shrine.profile.hears or world.indexes.get("level_up"):
            world.announce("level_up", state.shrine)
            settle(world)


def _offer(world: SiegeWorld, odds: Callable[[Bonus], int]) -> None:
    state, options = world.state, []
    for bonus in world.book.bonuses.values():
        if odds(bonus) and bonus.id not in state.setup.locked and _is_of_use(world, bonus):
            choice = Choice(bonus.id, state.dice.draw(_elite_types(world))[0] if bonus.gives == "levels" else None)
            options.append((choice, odds(bonus) if rank_of(world, choice) < bonus.max_rank else 0))
    state.choices = state.dice.draw(options, world.rules.choices)


def grant_bonus(world: SiegeWorld, id: str) -> None:
    """One that was not chosen. If it gives levels, they are for defenders."""
    take_bonus(world, Choice(id, "defender" if world.book.bonuses[id].gives == "levels" else None))


def take_bonus(world: SiegeWorld, choice: Choice) -> None:
    state, bonus = world.state, world.content.of(Bonus)[choice.bonus]
    state.choices = []
    state.bonuses.append(choice)
    world.count_bonuses()
    world.refresh(state.shrine)
    staff(world)
    amount = bonus.amount * rank_of(world, choice)
    if bonus.gives == "resources":
        gain(world, {each: (amount + len(RESOURCES) - 1 - n) // len(RESOURCES) for n, each in enumerate(RESOURCES)})
    elif bonus.gives == "spells":
        hand.draw(world, amount)
    elif bonus.gives == "training":
        lessons = _lessons(world)
        state.lessons = [card for _ in range(min(amount, world.rules.hand_limit)) for card in state.dice.draw(lessons)]
    perform(bonus.effects, Context(world, state.shrine, (), None, ("trigger", bonus.id, *bonus.tags)))


def _lessons(world: SiegeWorld) -> list[tuple[str, int]]:
    usable = [card for card in world.dealt("training") if cells_for(world, card)]
    return [(card.id, card.weight) for card in [card for card in usable if card.first_day <= world.depth] or usable]


def _elite_types(world: SiegeWorld) -> list[tuple[CardType, int]]:
    """Defenders, and those other types that the player has had a use for."""
    return [(type, odds) for type, odds in ELITE_TYPES if type == "defender" or type in world.state.played]


def _needs_a_morning(bonus: Bonus) -> bool:
    """All that it does, it does in a morning or as a day starts."""
    if bonus.gives or bonus.effects or bonus.keywords:
        return bonus.gives in MORNING_GIFTS
    auras = all(aura.status is None and MORNING_STATS.issuperset(aura.touches) for aura in bonus.auras)
    return auras and all(trigger.when in ("morning", "day_start") for trigger in bonus.triggers)


def _is_of_use(world: SiegeWorld, bonus: Bonus) -> bool:
    """Whether it has anything to act on."""
    state, gift = world.state, bonus.gives
    if not holds(bonus.needs, Context(world, state.shrine), state.shrine):
        return False
    if state.day == world.last_day and state.stage != "morning" and not state.endless and _needs_a_morning(bonus):
        return False
    if gift and gift in BUILDS_ON:
        return BUILDS_ON[gift] in world.chart.of_type
    if gift and gift in BUILDS_ON_DAMAGE:
        return any(BUILDS_ON_DAMAGE[gift] in hit.kinds for _, card in world.placed(SiegeCard) for hit in card.hits())
    if gift == "spells":
        return len(state.hand) < world.rules.hand_limit and bool(world.dealt("spell"))
    if gift == "influence":
        return state.road.gates != state.land.doors
    return gift != "training" or bool(_lessons(world))
