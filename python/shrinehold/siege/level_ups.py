"""The player's levels, and the bonus that each one brings."""

from shrinehold.content.resources import RESOURCES
from shrinehold.siege import raids
from shrinehold.siege.definitions.bonuses import Bonus, Gift
from shrinehold.siege.definitions.card import CardType
from shrinehold.siege.definitions.orders import Training
from shrinehold.siege.events import LevelReached
from shrinehold.siege.field import Field
from shrinehold.siege.offers import HAND_LIMIT, draw_spells
from shrinehold.siege.playing import cells_for
from shrinehold.siege.staffing import staff
from shrinehold.siege.state import Choice
from shrinehold.siege.stores import gain

CHOICES = 3
ELITE_TYPES: list[tuple[CardType, int]] = [("defender", 3), ("town", 1), ("gatherer", 1), ("temple", 1)]
# A bonus that builds on a type of card is offered far more often once the player has played one.
BUILDS_ON: dict[Gift, CardType] = {
    "pillage": "pillage",
    "outlaws": "enemy_building",
    "discount": "temple",
    "workers": "town",
}


def xp_for(level: int) -> int:
    """What it takes to get from this level to the next."""
    return 6 + 5 * level + 3 * level**2 + level**3 // 3


def xp_needed(field: Field) -> int:
    return xp_for(field.state.level) * (raids.XP_A_LEVEL if field.is_raid else 1)


def rank_of(field: Field, choice: Choice) -> int:
    return field.state.bonuses.count(choice)


def level_up(field: Field) -> None:
    """One level at a time: the next waits until this one's bonus is taken."""
    state = field.state
    while state.xp >= xp_needed(field) and not state.choices and not state.lessons:
        state.xp -= xp_needed(field)
        state.level += 1
        field.events.append(LevelReached(state.level))
        options = []
        for bonus in field.content.of(Bonus).values():
            choice = Choice(bonus.id, state.dice.draw(ELITE_TYPES)[0] if bonus.gives == "levels" else None)
            options.append((choice, _odds(field, bonus) if rank_of(field, choice) < bonus.max_rank else 0))
        state.choices = state.dice.draw(options, CHOICES)


def take_bonus(field: Field, choice: Choice) -> None:
    state, bonus = field.state, field.content.of(Bonus)[choice.bonus]
    state.choices = []
    state.bonuses.append(choice)
    field.count_bonuses()
    staff(field)
    amount = bonus.amount * rank_of(field, choice)
    if bonus.gives == "resources":
        gain(field, {each: (amount + len(RESOURCES) - 1 - n) // len(RESOURCES) for n, each in enumerate(RESOURCES)})
    elif bonus.gives == "spells":
        draw_spells(field, amount)
    elif bonus.gives == "training":
        lessons = _lessons(field)
        state.lessons = [card for _ in range(min(amount, HAND_LIMIT)) for card in state.dice.draw(lessons)]


def _lessons(field: Field) -> list[tuple[str, int]]:
    usable = [card for card in field.dealt(Training) if cells_for(field, card)]
    return [(card.id, card.weight) for card in [card for card in usable if card.first_day <= field.depth] or usable]


def _odds(field: Field, bonus: Bonus) -> int:
    if bonus.gives == "training" and not _lessons(field):
        return 0
    unused = bonus.gives in BUILDS_ON and BUILDS_ON[bonus.gives] not in field.state.played
    return bonus.weight * (1 if unused else 4)
