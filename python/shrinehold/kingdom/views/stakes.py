"""What an attack would win or lose, and what bears on it, in words."""

from collections.abc import Iterator, Sequence

from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.definition import Text
from shrinehold.content.wording import bold, joined, phrase, plural, sentence
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.resources import spell_out
from shrinehold.kingdom.state import PLAYER, WILD, Encounter
from shrinehold.kingdom.war import blessings, homecoming, sacking
from shrinehold.kingdom.world import KingdomWorld


def prize(kingdom: KingdomWorld, tiles: Sequence[Hex]) -> Text:
    """Of taking those tiles, the first by a fight."""
    content, found = kingdom.content, []
    if (ruler := kingdom.ruler(tiles[0])) and (id := kingdom.rival(ruler).legacy):
        found.append((content[id].name, kingdom.book.unlocks[id].does(content)))
    for hex in tiles:
        if landmark := kingdom.charter.landmarks.get(hex):
            reward = () if hex in kingdom.state.looted else landmark.prize(content)
            found.append((landmark.name, joined([reward, landmark.does(content)])))
    return joined(
        phrase("{choice}: {result}", choice=bold(tr(name)), result=text) for name, text in dict(found).items() if text
    )


def side_goal(kingdom: KingdomWorld, setup: BattleSetup | None) -> Text:
    if not (setup and setup.side_goal):
        return ()
    goal = kingdom.content.of(BattleSideGoal)[setup.side_goal]
    return phrase("{choice}: {result}", choice=bold(tr(goal.name)), result=goal.text(kingdom.content))


def horoscope(kingdom: KingdomWorld, setup: BattleSetup | None) -> Text:
    return kingdom.armoury.horoscope(setup.seed, setup.terrain) if setup and setup.terrain else ()


def of(kingdom: KingdomWorld, encounter: Encounter, tiles: Sequence[Hex]) -> tuple[Text, Text]:
    """Of a win, which brings those tiles, and of a loss."""
    rules, capital, duel = kingdom.rules, kingdom.ruler(encounter.hex), encounter.mode == "duel"
    win, loss = [], [phrase("{change:+} [happiness]", change=-rules.defeat)]
    if capital and duel:
        win.append(phrase("the realm yields, with {percent}% of its stores", percent=rules.treasury))
        oaths = plural(
            "its best unit joins you, if you have free [quarters]",
            "its best {n} units join you, if you have free [quarters]",
            rules.oaths,
        )
        win += [oaths] if rules.oaths else []
        if ransom := homecoming.ransom(kingdom):
            loss.append(phrase("you pay {goods} in ransom", goods=spell_out(kingdom.content, ransom)))
    elif capital:
        win.append(phrase("the realm falls, and all its stores are yours"))
    if sacking.losses(kingdom, tiles):
        win.append(phrase("nothing is [sacked]") if duel else phrase("its towns and army buildings are [sacked]"))
    if duel:
        win.append(phrase("your army stays fresh"))
        loss.append(plural("your hero rests for {n} round", "your hero rests for {n} rounds", rules.hero_rest))
    elif kingdom.charter.difficulty.deadly:
        loss.append(phrase("the fallen stay dead"))
    else:
        loss.append(phrase("the fallen come back with [wounds], and may be scarred"))
    return joined(map(sentence, win)), joined(map(sentence, loss))


def notes(kingdom: KingdomWorld, encounter: Encounter) -> Iterator[str]:
    """For a battle."""
    hex, foe = encounter.hex, encounter.foe
    if kingdom.rules.river_guard and blessings.is_crossing(kingdom, PLAYER, hex):
        yield tr("You must cross a river, which favours the defenders.")
    if getattr(encounter.setup, "site", None) in ("fort", "capital"):
        yield tr("They stand behind walls.")
    if foe != WILD and (host := kingdom.host_of(foe)):
        yield tr("Their whole army has massed here.") if host.origin == hex else tr("Their army has massed elsewhere.")
    if kingdom.rules.low_spirits and blessings.is_discontent(kingdom, PLAYER):
        yield tr("Your people are unhappy, and your army fights badly.")
