"""The duel's story for the end screen."""

from scenes.duel import drawing
from scenes.duel.words import hero_name, name, shown_as
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.pictures import icon
from scenes.ui.tally import Tally
from shrinehold.core.language import later, tr, trn
from shrinehold.duel.aftermath import aftermath
from shrinehold.duel.view import DuelView

ENDINGS = {
    "knockout": later("{winner} has felled {loser}."),
    "clock": later("{winner} has outlasted {loser}."),
    "conceded": later("{loser} has conceded to {winner}."),
    "goal": later("{winner} has beaten {loser}."),
}


def puzzle_tale(view: DuelView) -> Tale:
    won, hero = view.state.outcome == "win", view.world.entity(0)
    left = aftermath(view.content, view).rival_hearts
    short = trn("{rival} has {n} heart left.", "{rival} has {n} hearts left.", left, rival=hero_name(view, 1))
    return Tale(
        title=tr("Solved!") if won else tr("Not solved"),
        summary=tr("You won in one turn.") if won else short if hero else tr("Your hero fell."),
        seed=0,
        lost=not won,
        picture=icon("puzzle", 120) if won else drawing.portrait(shown_as(view.other), 1, 120),
        sound="duel_solved" if won else "duel_unsolved",
    )


def tale(view: DuelView, seed: int, setup: str, shared: bool) -> Tale:
    """From the first seat's view. `shared` is for two people at one screen, of whom one has always won."""
    state, left = view.state, aftermath(view.content, view)
    winner, draw = int(state.outcome == "loss"), state.outcome == "draw"
    title = tr("Player {n} wins", n=winner + 1) if shared else tr("Defeat") if winner else tr("Victory!")
    heroes = {"winner": hero_name(view, winner), "loser": hero_name(view, 1 - winner)}
    losses = [Tally("sword", len(left.slain), tr("Foes slain")), Tally("skull", len(left.lost), tr("Friends lost"))]
    return Tale(
        title=tr("A draw") if draw else title,
        summary=tr("Both heroes fell at once.") if draw else tr(ENDINGS[view.ending or "knockout"], **heroes),
        seed=seed,
        lost=bool(winner) and not shared,
        picture=drawing.portrait(shown_as(state.sides[winner]), winner, 120),
        tallies=[
            Tally("hourglass", left.rounds, tr("Rounds")),
            *(
                Tally("heart_red" if hearts else "heart_empty", hearts, _hearts_of(seat, shared))
                for seat, hearts in enumerate((left.hearts, left.rival_hearts))
            ),
            *([] if shared else losses),
        ],
        story=_story(view),
        setup=setup,
        sound="end_draw" if draw else "",
    )


def _hearts_of(seat: int, shared: bool) -> str:
    return tr("Player {n}'s hearts", n=seat + 1) if shared else tr("Rival's hearts") if seat else tr("Your hearts")


def _story(view: DuelView) -> list[Fact]:
    """First blood, the dearest summon that each side lost, and the fall."""
    state, cards = view.state, view.world.book.cards
    told: list[tuple[int, Fact]] = []
    if hurt := [(side.hurt_in, seat) for seat, side in enumerate(state.sides) if side.hurt_in]:
        round, seat = min(hurt)
        words = tr("Round {round}: {hero} was the first to bleed.", round=round, hero=hero_name(view, seat))
        told.append((round, Fact("heart_empty", words)))
    for seat, side in enumerate(state.sides):
        if loss := max(side.lost, key=lambda loss: cards[loss.card].mana, default=None):
            names = {"hero": hero_name(view, seat), "card": name(view, loss.card)}
            words = tr("Round {round}: {hero} lost {card}.", round=loss.round, **names)
            told.append((loss.round, Fact(drawing.portrait(loss.card, seat, 20), words)))
    for seat in (0, 1):
        if view.world.entity(seat) is None:
            words = tr("Round {round}: {hero} fell.", round=state.round, hero=hero_name(view, seat))
            told.append((state.round, Fact("skull", words)))
    return [fact for _, fact in sorted(told, key=lambda each: each[0])]
