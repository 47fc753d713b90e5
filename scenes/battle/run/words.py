"""A run's things in a player's words."""

from scenes.battle.veterans.words import record_text
from scenes.battle.words import GOALS, title_of
from scenes.ui.cutouts import emblem
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.tally import Tally
from scenes.ui.tooltip import Tip
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.run.rewards import NAMES
from shrinehold.battle.run.state import Stop
from shrinehold.battle.run.view import RunView
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import later, tr

LEVELS = {"easy": later("Easy"), "normal": later("Normal"), "hard": later("Hard")}
STOPS = {
    "fight": later("A fight"),
    "elite": later("An elite fight"),
    "lair": later("A lair"),
    "fort": later("A fort"),
    "capital": later("A capital"),
}
REWARD_ICONS = {
    "money": "money",
    "find": "star",
    "training": "xp",
    "rest": "heart",
    "recruit": "plus",
    "surgeon": "plus",
}
MOST_PRAISED = 3


def rules_in_brief() -> list[Fact]:
    return [
        Fact("flag", tr("Lead one band along a branching road of battles, to the hero in the capital at its end.")),
        Fact("eye", tr("Before each battle you see its field, its foes, its horoscope and its side goal.")),
        Fact("level", tr("Units gain levels, traits and a promotion. One that falls gets up again with a scar.")),
        Fact("money", tr("Each win brings money and a choice of rewards. Wounds heal only in part.")),
        Fact("undo", tr("A lost battle costs a retreat. With none left, it ends the run.")),
    ]


def reward_fact(stop: Stop) -> Fact:
    told = later("Among its rewards: {reward}.") if stop.kind == "fight" else later("Richer rewards, with: {reward}.")
    return Fact(REWARD_ICONS[stop.reward], tr(told, reward=tr(NAMES[stop.reward])))


def stop_tip(stop: Stop) -> Tip:
    facts = [Fact("crown", title_of(stop.boss))] if stop.boss else [Fact("flag", tr(GOALS[stop.goal]))]
    facts += [reward_fact(stop)] if stop.onward else []
    return Tip(tr(STOPS[stop.kind]), tuple(facts), title_of(stop.terrain))


def tale(view: RunView) -> Tale:
    state, setup, won = view.state, view.charter.setup, view.state.outcome == "win"
    best = sorted(view.recruits, key=lambda each: -each.record.dealt)[:MOST_PRAISED]
    kits = [kit_of(view.content, each) for each in best]
    stopped = tr("Your band won {n} of its {all} battles.", n=state.stage, all=len(view.road))
    return Tale(
        tr("The road's end!") if won else tr("The march is over"),
        tr("Your band has won every battle of the road.") if won else stopped,
        setup.seed,
        lost=not won,
        tallies=[
            Tally("flag", state.stage, tr("Battles won")),
            Tally("crown", sum(each.boss for each in state.won), tr("Bosses slain")),
            Tally("star", sum(each.side_goal for each in state.won), tr("Side goals")),
            Tally("skull", sum(each.record.kills for each in view.recruits), tr("Foes felled")),
        ],
        story=[
            Fact(
                emblem(kit.look, 20, 0, kit.recruit.name),
                phrase("{unit}: {news}", unit=bold(kit.name), news=record_text(kit.recruit.record)),
            )
            for kit in kits
            if kit.recruit.record.battles
        ],
        setup=tr(LEVELS.get(setup.difficulty, setup.difficulty)),
        sound="end_triumph" if won else "",
    )
