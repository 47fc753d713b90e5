"""The ways of meeting a raid, as offers."""

from collections.abc import Callable
from functools import partial

from scenes.kingdom.parts.offer import Terms
from scenes.kingdom.words import WAY_ICONS, counted
from scenes.ui.pictures import icon
from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, phrase, plural
from shrinehold.core.language import later, tr
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.views.sights import Defence, RaidSight

NAMES = {
    "garrison": later("Leave it to the garrison"),
    "battle": later("Fight a battle"),
    "siege": later("Hold a siege"),
}


def defences(raid: RaidSight, take: Callable[[Way], object] | None = None) -> list[Terms]:
    return [
        Terms(
            each.way,
            tr(NAMES[each.way]),
            partial(take, each.way) if take else None,
            icon(WAY_ICONS[each.way], 44),
            () if each.refusal else joined([_told(each), phrase("Lead it for [glory].") if each.hard else ()]),
            refusal=each.refusal,
            odds=each.odds,
            chosen=take is not None and each.way == raid.advised,
        )
        for each in raid.defences
    ]


def _told(defence: Defence) -> Text:
    count = len(defence.defenders)
    if defence.way == "siege":
        days = plural("{n} day at the [shrine].", "{n} days at the [shrine].", defence.days)
        standing = counted(defence.standing)
        return joined([days, phrase("Standing ready: {cards}.", cards=standing) if standing else ()])
    if not count:
        return phrase("Nobody is there to defend it.")
    if defence.way == "garrison":
        return plural("{n} defender, settled at once.", "{n} defenders, settled at once.", count)
    return plural(
        "{n} defender, with all who have not marched.", "{n} defenders, with all who have not marched.", count
    )
