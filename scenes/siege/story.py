"""How a siege is told on the end screen and in the pause menu."""

from scenes.content.shelf import shelf
from scenes.modes import MenuPage
from scenes.siege.tips import layer_text
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.pictures import texture_of
from scenes.ui.tally import Tally
from shrinehold.content.resources import spell_out
from shrinehold.content.wording import phrase
from shrinehold.core.language import tr, trn
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.events import MorningCame
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.view import SiegeView

PICTURE_HEIGHT = 120
MOST_NAMED = 5


def menu_page(view: SiegeView, setup: SiegeSetup) -> MenuPage:
    rules = [
        Fact("lives", trn("Keep the shrine alive for {n} day.", "Keep the shrine alive for {n} days.", view.last_day)),
        Fact("cards", phrase("Each morning, pick cards and build within your [influence].")),
        Fact("worker", phrase("Buildings need [workers], and towns give them.")),
        Fact("type_influence", tr("A longer road tires the enemy. Build on it, or claim the land round the gate.")),
        Fact("branch", tr("Click a building to train, move or sell it. A trained defender takes branches.")),
        Fact("armour", tr("Point at an enemy to see what beats its armour.")),
    ]
    return MenuPage(_setup_in_words(view, setup), rules)


def opening_line(view: SiegeView) -> str:
    goal = tr("Hold the shrine until night falls on day {day}", day=view.last_day)
    sides = [tr(each.name) for each in (view.commander, view.faction) if each]
    if len(sides) == 2:
        sides = [tr("{commander} against {enemy}", commander=sides[0], enemy=sides[1])]
    return "\n".join([*sides, goal])


def morning_line(morning: MorningCame) -> str:
    harvest, paid = spell_out(morning.harvest), spell_out(morning.restocking)
    lines = (
        harvest and tr("The harvest brings {harvest}", harvest=harvest),
        paid and tr("Restocking your traps costs {price}", price=paid),
    )
    return "\n".join(filter(None, lines))


def tale_of(view: SiegeView, setup: SiegeSetup, scored: bool) -> Tale:
    """The score sheet of a `scored` run takes the place of the picture and the tallies."""
    after, won = view.aftermath(), view.phase == "won"
    title = tr("The shrine holds!") if won else tr("A long stand ends") if after.won else tr("The shrine has fallen")
    tallies = [
        Tally("sun", after.days_held, trn("day held", "days held", after.days_held)),
        Tally("skull", after.kills, trn("enemy slain", "enemies slain", after.kills)),
        Tally("lives", after.lives, trn("life left", "lives left", after.lives)),
        Tally("xp", view.level, tr("level")),
    ]
    picture = texture_of(shelf.studio.picture("world/shrine" if after.won else "world/keep"), PICTURE_HEIGHT)
    story, words = _turning_points(view), _setup_in_words(view, setup)
    return Tale(
        title,
        _summary(view),
        setup.seed,
        lost=not after.won,
        picture=None if scored else picture,
        tallies=() if scored else tallies,
        story=story,
        setup=words,
    )


def _setup_in_words(view: SiegeView, setup: SiegeSetup) -> str:
    drawn = [tr(each.name) for each in (view.commander, view.faction, view.layout) if each]
    difficulty = tr("{difficulty} difficulty", difficulty=tr(view.content[setup.difficulty].name))
    return ", ".join([tr("Daily run") if setup.daily else difficulty, *drawn])


def _summary(view: SiegeView) -> str:
    if view.phase == "won":
        return trn("The siege is broken after {n} day.", "The siege is broken after {n} days.", view.day)
    if view.lives:
        return tr("It was lost on day {day}.", day=view.day)
    worst, number = _worst_today(view)
    fell = tr("It fell on day {day}, to {number} × {enemy}.", day=view.day, number=number, enemy=tr(worst.name))
    return tr("You won the siege and fought on. {fell}", fell=fell) if view.endless else fell


def _worst_today(view: SiegeView) -> tuple[Enemy, int]:
    return max(view.report().got_through, key=lambda each: each[0].lives_taken * each[1])


def _lesson(view: SiegeView) -> list[Fact]:
    """What would have beaten the armour of the enemy that felled the shrine."""
    if view.lives:
        return []
    enemy, _ = _worst_today(view)
    special = [each for each in view.look_of(enemy).layers if set(each.types) - {"normal"}]
    return [
        Fact("armour", phrase("{enemy}: {armour}", enemy=tr(enemy.name), armour=layer_text(view, layer)))
        for layer in special[:1]
    ]


def _bosses_slain(view: SiegeView) -> str:
    """The last few by name. They add up to the number that the score counts, in which one may have come twice."""
    enemies, slain = view.content.of(Enemy), view.aftermath().slain
    bosses = [(tr(enemies[id].name), times) for id, times in slain.items() if id in enemies and enemies[id].boss]
    named = ", ".join(name if times == 1 else f"{times} × {name}" for name, times in bosses[-MOST_NAMED:])
    more = sum(times for _, times in bosses[:-MOST_NAMED])
    return tr("{names} and {n} more", names=named, n=more) if more else named


def _turning_points(view: SiegeView) -> list[Fact]:
    after, story = view.aftermath(), _lesson(view)
    breaches = [(day, lost) for day, lost in enumerate(after.lives_lost, 1) if lost]
    if not breaches:
        story.append(Fact("tick", tr("Nothing ever got through.")))
    else:
        day, lost = max(breaches, key=lambda breach: breach[1])
        if breaches[0][0] != day:
            story.append(Fact("warning", tr("Day {day}: the first enemy reached the shrine.", day=breaches[0][0])))
        story.append(
            Fact(
                "lives",
                trn(
                    "Day {day} was the worst, and cost {n} life.",
                    "Day {day} was the worst, and cost {n} lives.",
                    lost,
                    day=day,
                ),
            )
        )
    if bosses := _bosses_slain(view):
        story.append(Fact("crown", tr("Bosses slain: {bosses}.", bosses=bosses)))
    if after.best:
        card, kills = after.best
        story.append(
            Fact(
                "star",
                trn(
                    "Your best was {card}, with {n} kill.",
                    "Your best was {card}, with {n} kills.",
                    kills,
                    card=tr(view.content[card].name),
                ),
            )
        )
    if loot := spell_out(after.loot):
        story.append(Fact("money", tr("Loot: {loot}.", loot=loot)))
    return story
