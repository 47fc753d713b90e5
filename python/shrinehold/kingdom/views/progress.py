"""What the player is told of the ways to grow: the buildings, the tree of unlocks and the hero."""

from shrinehold.core.language import later, tr
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.kingdom.actions import Learn, Research
from shrinehold.kingdom.definitions.buildings import Purpose
from shrinehold.kingdom.realm import hero, unlocking
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.options import option
from shrinehold.kingdom.views.sights import HeroSight, UnlockSight
from shrinehold.kingdom.world import KingdomWorld

_GROUPS: dict[Purpose, str] = {
    "produce": later("Produce"),
    "army": later("Army"),
    "defence": later("Defence"),
    "people": later("People"),
    "town": later("Towns"),
    "wonder": later("Wonders"),
}


def catalogue(kingdom: KingdomWorld) -> list[tuple[str, list[str]]]:
    """Upgrades come last, and the rest go by age and then by price. Nothing in a game changes the order."""
    buildings, book = kingdom.charter.buildings, kingdom.book

    def rank(id: str) -> tuple[int, int, int, str]:
        first = buildings[book.lineages[id][-1]]
        return len(book.lineages[id]), book.ages.get(first.after or "", 0), sum(first.cost.values()), first.id

    listed = sorted((id for id in buildings if id not in kingdom.charter.setup.locked), key=rank)
    groups = [
        (tr(label), [id for id in listed if buildings[book.lineages[id][-1]].purpose == purpose])
        for purpose, label in _GROUPS.items()
    ]
    return [each for each in groups if each[1]]


def unlocks(kingdom: KingdomWorld) -> list[UnlockSight]:
    """By age, which comes first in its own, and then by how many others each needs."""
    book, owned = kingdom.book, kingdom.player.unlocks
    found = [
        UnlockSight(
            id=id,
            age=book.ages[id],
            after=each.after,
            excludes=tuple(book.excluded[id]),
            begins_age=each.begins_age,
            owned=owned.count(id),
            within_reach=not unlocking.out_of_reach(kingdom, PLAYER, each),
            option=option(kingdom, Research(id)),
        )
        for id, each in book.unlocks.items()
        if unlocking.is_for_sale(kingdom, id)
    ]
    return sorted(
        found, key=lambda each: (each.age, not each.begins_age, len(book.unlocks[each.id].earlier(kingdom.content)))
    )


def ages(kingdom: KingdomWorld) -> list[str]:
    later_ones = sorted(
        (kingdom.book.ages[id], each.name) for id, each in kingdom.book.unlocks.items() if each.begins_age
    )
    return [tr("Age of Settlement"), *(tr(name) for name in dict(later_ones).values())]


def hero_sight(kingdom: KingdomWorld) -> HeroSight:
    level = kingdom.state.hero_level
    return HeroSight(
        hero=kingdom.player.hero,
        level=level,
        tiles=len(kingdom.holdings(PLAYER).tiles),
        next_level=next(iter(hero.thresholds(kingdom)[level - 1 :]), None),
        edge=hero.edge(kingdom),
        deck=kingdom.content.of(Hero)[kingdom.player.hero].deck,
        cards=hero.cards(kingdom),
        resting=hero.resting(kingdom),
        offers=tuple(option(kingdom, Learn(card)) for card in hero.offers(kingdom)),
    )
