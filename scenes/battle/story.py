"""A battle that is over, as the end screen tells it. It needs only the state, so a loaded save tells it too."""

from scenes.battle.tips import named_fact
from scenes.battle.words import setup_text, side_name, title_of
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.tally import Tally
from shrinehold.battle.aftermath import Aftermath
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import later, tr

ENDINGS = {
    "rout": later("A band has been routed."),
    "leader": later("The leader has fallen."),
    "banner": later("The banner has been held."),
    "time": later("Time is up, and the attacker withdraws."),
    "withdrawal": later("A band has withdrawn."),
    "goals": later("The goals have been met."),
    "failure": later("What had to be prevented has happened."),
}
# By the ending, and by whether the player lost.
_OWN_ENDINGS = {
    ("rout", False): later("The enemy has been routed."),
    ("rout", True): later("Your band has been routed."),
    ("withdrawal", False): later("The enemy has withdrawn."),
    ("withdrawal", True): later("Your band has withdrawn."),
    ("time", False): later("You have held out, and the enemy withdraws."),
    ("time", True): later("Time is up, and your band must withdraw."),
}
MOST_FALLS = 3


def tale(view: BattleView, shared: bool) -> Tale:
    state = view.state
    side, ending = (state.winner or 0) if shared else 0, state.ending or "rout"
    lost = state.winner != side
    if state.winner is None:
        title = tr("Nobody is left")
    else:
        title = tr("{side} wins!", side=side_name(side)) if shared else tr("Defeat") if lost else tr("Victory!")
    own = None if shared or state.winner is None else _OWN_ENDINGS.get((ending, lost))
    fighters = [unit for unit in state.units if not view.kits[unit.id].structure]
    band = [unit for unit in fighters if unit.side == side]
    best = max(band, key=lambda unit: unit.dealt, default=None)
    return Tale(
        title,
        tr(own or ENDINGS[ending]),
        state.clock.seed,
        lost=lost,
        picture=emblem(view.kit(best).look, 120, side, best.name) if best else None,
        tallies=[
            Tally("attack", sum(unit.dealt for unit in band), tr("Damage dealt")),
            Tally("skull", sum(unit.side == 1 - side and not unit.health for unit in fighters), tr("Foes felled")),
            Tally("heart_empty", sum(not unit.health for unit in band), tr("Friends fallen")),
            Tally("hourglass", state.clock.now, tr("Time")),
        ],
        story=[*_falls(view, side), *_tamings(view), *_praise(view, best)],
        setup=setup_text(view.terms),
        sound="end_draw" if state.winner is None else "",
    )


def prize_facts(view: BattleView, after: Aftermath, paid: bool) -> list[Fact]:
    facts = []
    if goal := view.terms.side_goal:
        told = later("Side goal met: {goal}.") if after.side_goal_met else later("Side goal missed: {goal}.")
        facts.append(Fact("tick" if after.side_goal_met else "close", tr(told, goal=tr(goal.name))))
    if paid and after.spoils:
        parts = ", ".join(f"{tr(why)} {money}" for why, money in after.prizes)
        facts.append(Fact("money", phrase("{money} money: {parts}.", money=bold(after.spoils), parts=parts)))
    finds = [named_fact(shelf.content[id]) for id in after.finds if paid]
    return facts + [each._replace(text=phrase("Found: {find}", find=each.text)) for each in finds]


def _falls(view: BattleView, side: int) -> list[Fact]:
    """The first, the last, and between them the mightiest."""
    fighters = [unit for unit in view.state.units if not view.kits[unit.id].structure]
    falls = sorted((unit.fall.time, unit.id, unit.fall.by) for unit in fighters if unit.fall)
    between = sorted(falls[1:-1], key=lambda fall: -view.kits[fall[1]].health)[: MOST_FALLS - 2]
    facts = []
    for time, id, by in sorted({*falls[:1], *between, *falls[-1:]}):
        unit = view.kits[id].name
        told, fall = tr("Time {time}: {unit} falls.", time=time, unit=unit), view.state.units[id].fall
        if fall and fall.of:
            told = tr("Time {time}: {unit} dies of {cause}.", time=time, unit=unit, cause=title_of(fall.of))
        if by is not None:
            told = tr("Time {time}: {by} fells {unit}.", time=time, unit=unit, by=view.kits[by].name)
        facts.append(Fact("heart_empty" if view.state.units[id].side == side else "skull", told))
    return facts


def _tamings(view: BattleView) -> list[Fact]:
    names = ", ".join(view.kit(unit).name for unit in view.state.units if unit.tamed)
    return [Fact("tame", tr("Tamed: {names}.", names=names))] if names else []


def _praise(view: BattleView, best: Unit | None) -> list[Fact]:
    if not (best and best.dealt):
        return []
    return [Fact("star", tr("{unit} dealt the most damage: {damage}.", unit=view.kit(best).name, damage=best.dealt))]
