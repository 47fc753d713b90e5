"""What a gauntlet's end screens say."""

from scenes.duel import drawing
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.tally import Tally
from shrinehold.core.language import tr, trn
from shrinehold.duel.gauntlet.view import GauntletView
from shrinehold.duel.setup import DuelSetup


def after_fight(told: Tale, view: GauntletView) -> Tale:
    """The duel's own tale, and what it means for the run."""
    if not told.lost:
        return told
    left = trn("You have {n} life left.", "You have {n} lives left.", view.lives)
    news = Fact("heart", left if view.lives else tr("That was your last life."))
    return told._replace(story=[*told.story, news])


def tale(view: GauntletView, setup: DuelSetup) -> Tale:
    won, hero = view.outcome == "win", tr(view.hero.name)
    beaten = len(view.road) if won else view.stage
    fallen = tr("{hero} came as far as stage {n} of {all}.", hero=hero, n=view.stage + 1, all=len(view.road))
    return Tale(
        title=tr("The gauntlet is won!") if won else tr("The gauntlet is over"),
        summary=tr("{hero} has beaten every rival, and the boss.", hero=hero) if won else fallen,
        seed=setup.seed,
        lost=not won,
        picture=drawing.portrait(view.hero.id, 0, 120),
        tallies=[
            Tally("sword", beaten, tr("Rivals beaten")),
            Tally("relic", len(view.relics), tr("Relics")),
            Tally("heart", view.lives, tr("Lives left")),
        ],
        setup=tr("{hero}, ladder {n}", hero=hero, n=setup.ladder) if setup.ladder else hero,
        sound="end_triumph" if won else "",
    )
