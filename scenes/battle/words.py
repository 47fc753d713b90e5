"""A battle's things in a player's words."""

from collections import Counter
from collections.abc import Iterable

from godot import Texture2D
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.horoscopes import Omen
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.fields.field import Field
from shrinehold.battle.side_goals import Progress
from shrinehold.battle.terms import Terms
from shrinehold.battle.view import Shown
from shrinehold.content.definition import Text
from shrinehold.content.wording import bold, joined, phrase, plural, say, sentence
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr, trn
from shrinehold.rules.auras import change
from shrinehold.rules.powers import keyword
from shrinehold.rules.text import Voice

GOALS = {"rout": later("Rout"), "leader": later("Leader"), "hold": later("Banner"), "hold_out": later("Hold out")}
SIDE_GOAL_ICONS = {"open": "star", "met": "tick", "failed": "close"}
CERTAIN = 1 - 1e-9  # Odds are sums of fractions.


def percentage(odds: float) -> str:
    """What is not certain never rounds to 0 or 100."""
    return tr("{n}%", n=f"{max(0.1, min(99.9, round(odds * 100, 1))):g}")


def side_name(side: int) -> str:
    return tr("Red") if side else tr("Blue")


def status_icon(shown: Shown) -> Texture2D:
    return emblem(shown.status.address, 20)


def status_name(shown: Shown) -> Text:
    """ "Poison 2", or for one that only adds to stats, "Weakened (-3 might)"."""
    voice, status = Voice(shelf.content, DIALECT), shown.status
    sums = {stat: aura.fixed_addition(stat, shown.stacks) for aura in status.powers.auras[:1] for stat in status.adds}
    if not sums or None in sums.values() or status.triggers:
        return keyword(status.id, shown.stacks, voice)
    changes = joined([change(stat, by or 0, voice) for stat, by in sums.items()], ", ")
    return phrase("{status} ({changes})", status=voice.status(status.id), changes=changes)


def status_text(shown: Shown) -> Text:
    if shown.turns is None:
        return status_name(shown)
    return plural("{what} for {n} turn", "{what} for {n} turns", max(1, shown.turns), what=status_name(shown))


def status_fact(shown: Shown) -> Fact:
    return Fact(status_icon(shown), sentence(status_text(shown)))


def used(kit: Kit, id: str | None) -> Usable:
    """An effect may use a skill that the unit does not know."""
    return shelf.content.of(Usable).get(id or "") or kit.attack.source


def title_of(address: str) -> str:
    return tr(shelf.content[address].name) if address in shelf.content else address


def goal_text(terms: Terms, side: int) -> str:
    attacking = side == terms.attacker
    if terms.goal == "rout" and not side and terms.book.scenario and terms.book.scenario.goals:
        return tr("Meet the goals, or rout the enemy")
    if terms.leader is not None:
        leader = terms.kits[terms.leader].name
        return tr("Kill {leader}", leader=leader) if attacking else tr("Keep {leader} alive", leader=leader)
    if terms.goal == "hold" and attacking:
        return trn("End {n} turn on the banner", "End {n} turns on the banner", terms.rules.hold_turns)
    if terms.goal == "hold":
        return tr("Keep them off the banner")
    if terms.goal == "hold_out":
        return tr("Rout the enemy in time") if attacking else tr("Hold out until time {limit}", limit=terms.limit)
    return tr("Rout the enemy") if attacking else tr("Outlast or rout the enemy")


def limit_text(terms: Terms, side: int) -> str:
    if side == terms.attacker:
        return tr("After time {limit} you must withdraw, and lose. A side with no units loses.", limit=terms.limit)
    return tr("After time {limit} the enemy withdraws, and you win. A side with no units loses.", limit=terms.limit)


def setup_text(terms: Terms) -> str:
    return f"{place_text(terms)}, {tr(GOALS[terms.goal])}"


def place_text(terms: Terms) -> str:
    return ", ".join(tr(each.name) for each in (terms.battlefield, terms.terrain) if each)


def side_goal_facts(terms: Terms, progress: Progress | None = None, *, brief: bool = False) -> list[Fact]:
    """A `brief` one leaves the prize out."""
    if not (goal := terms.side_goal):
        return []
    times, state = progress or (0, "open")
    task = tr(goal.name)
    if progress and goal.times > 1:
        task = tr("{goal}: {n}/{needed}", goal=task, n=min(times, goal.times), needed=goal.times)
    prize = tr("Its prize is lost.") if state == "failed" else goal.text(shelf.content)
    told = say(bold(task), ".") if brief else say(bold(task), ". ", prize)
    if state == "open" and (id := terms.side_goal_leader) is not None:
        whose = later("{leader} leads the foes.") if terms.side_of(id) else later("{leader} is your leader.")
        told = joined([told, tr(whose, leader=terms.kits[id].name)])
    return [Fact(SIDE_GOAL_ICONS[state], told)]


def reinforcement_facts(late: Iterable[tuple[int, int]], side: int) -> list[Fact]:
    """`late` has the side and the time of each unit that is still to come."""
    facts = []
    for (time, own), n in sorted(Counter((time, each == side) for each, time in late).items()):
        friends = trn("{n} friend at time {time}.", "{n} friends at time {time}.", n, time=time)
        foes = trn("{n} more foe at time {time}.", "{n} more foes at time {time}.", n, time=time)
        facts.append(Fact("hourglass", friends if own else foes))
    return facts


def ground_facts(field: Field, hex: Hex, *, named: bool = True) -> list[Fact]:
    """An overlay is always named. Beside other news, a ground that does nothing goes unmentioned."""
    facts = []
    for ground in (each for each in field.layers(hex) if not (named and each.plain)):
        text = ground.text(shelf.content)
        if named or ground.overlay:
            text = phrase("{ground}: {facts}", ground=tr(ground.name), facts=text)
        facts.append(Fact(emblem(ground.address, 20) if any(ground.powers) else "eye", text))
    return facts


def omen_fact(omen: Omen) -> Fact:
    return Fact("up" if omen.good else "down", omen.text(shelf.content))


def calling(kit: Kit) -> str:
    second = kit.recruit.second
    if kit.boss or kit.structure:
        return tr("Boss") if kit.boss else tr("Structure")
    if kit.kind.name in kit.recruit.name and not (second or kit.recruit.promotion):
        return tr("Monster") if isinstance(kit.kind, Monster) else ""
    first = title_of(kit.look)
    return f"{first} / {tr(shelf.content[second].name)}" if second and second in shelf.content else first


def rank(kit: Kit) -> str:
    """Its calling, with its level once it has gained one."""
    return tr("Level {n} {calling}", n=kit.level, calling=calling(kit)).strip() if kit.level > 1 else calling(kit)
