"""What a recruit's experience comes to."""

from bisect import bisect_right

from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.definitions.veterans import Promotion, Trait
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit


def level_of(content: Content, recruit: Recruit) -> int:
    return 1 + bisect_right(rules_of(content).experience.levels, recruit.xp) if recruit.xp else 1


def xp_for(content: Content, level: int) -> int:
    """The least with which a unit has that level, or the highest that there is."""
    levels = (0, *rules_of(content).experience.levels)
    return levels[max(1, min(level, len(levels))) - 1]


def xp_span(content: Content, recruit: Recruit) -> tuple[int, int | None]:
    """The experience that its level needs, and that which the next does, if there is one."""
    level = level_of(content, recruit)
    start, end = xp_for(content, level), xp_for(content, level + 1)
    return start, end if end > start else None


def gifts_of(content: Content, recruit: Recruit) -> list[Promotion | Trait]:
    """Its promotion, its traits and its scars. One that a mod has taken with it does nothing."""
    traits = content.of(Trait)
    found = (content.of(Promotion).get(recruit.promotion or ""), *map(traits.get, (*recruit.traits, *recruit.scars)))
    return [each for each in found if each]


def growth_of(content: Content, recruit: Recruit) -> list[Stats]:
    """What each of its levels has added."""
    kind = content[recruit.kind]
    gains = (kind.boss.growth,) if isinstance(kind, Monster) and kind.boss else rules_of(content).experience.growth
    return [gains[index % len(gains)] for index in range(level_of(content, recruit) - 1)]


def veteran_worth(content: Content, recruit: Recruit) -> int:
    """What its levels, its promotion, its traits and its scars add to its worth."""
    kind = content[recruit.kind]
    each = (
        kind.boss.level_worth if isinstance(kind, Monster) and kind.boss else rules_of(content).experience.level_worth
    )
    return each * (level_of(content, recruit) - 1) + sum([gift.worth for gift in gifts_of(content, recruit)])


def is_raw(recruit: Recruit) -> bool:
    """Most units are, which spares asking."""
    return not (recruit.xp or recruit.promotion or recruit.traits or recruit.scars)
