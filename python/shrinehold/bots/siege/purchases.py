"""What the greedy bot does without a card: it specialises, moves, sells, upgrades and rerolls."""

from shrinehold.bots.siege.appraisal import Appraisal
from shrinehold.bots.siege.styles import Style
from shrinehold.core.game import Action
from shrinehold.siege.actions import Move, Reroll, Sell, Specialise, Upgrade
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.views.sights import PlacedSight

WORTH_A_MOVE = 1.35  # How many times as much a defender must do on another cell.
POOR_OFFER = 0.3  # It rerolls when no card is worth more.


def rearrange(appraisal: Appraisal) -> Action | None:
    """Before the picks: what is due, and what no longer does anything where it stands."""
    view = appraisal.view
    for each in appraisal.placed:
        if isinstance(each.card, Defender) and each.specialty_offer:
            if not view.refusal(choice := _best_specialty(appraisal, each)):
                return choice
        elif each.idle == "off_road" and isinstance(each.card, Trap):
            moves = (Move(each.id, cell) for cell in appraisal.road_for_traps())
            if move := next((move for move in moves if not view.refusal(move)), None):
                return move
        elif each.idle == "no_deposit" and not appraisal.workforce.spare and not view.refusal(Sell(each.id)):
            return Sell(each.id)
    return None


def reroll(appraisal: Appraisal, style: Style, best: float) -> Reroll | None:
    view = appraisal.view
    price = sum(view.cost(Reroll()).values())
    rich = sum(appraisal.stores.values()) >= style.savings + 2 * price and price <= 2 * view.rules.prices.reroll
    return Reroll() if best < POOR_OFFER and price and rich and not view.refusal(Reroll()) else None


def invest(appraisal: Appraisal, style: Style) -> Action | None:
    """After the picks, with what is left over."""
    view = appraisal.view
    spare = sum(appraisal.stores.values()) - style.savings * bool(appraisal.days_left)
    posts = [each for each in appraisal.placed if isinstance(each.card, Defender | Trap)]
    if spare > view.rules.prices.move and (move := _best_move(appraisal, posts)):
        return move
    bids = [
        (appraisal.of_lesson(each, 1) / max(1, price), each.id)
        for each in posts
        if each.level + each.training < appraisal.top and not each.idle
        if (price := sum(view.cost(Upgrade(each.id)).values())) <= spare
    ]
    return Upgrade(max(bids)[1]) if bids else None


def _best_specialty(appraisal: Appraisal, post: PlacedSight) -> Specialise:
    book, level = appraisal.fire.marksman.dummy.world.book, post.level + post.training
    had = tuple(each.id for each in post.specialties)

    def worth(id: str) -> float:
        card = book.specialised(post.card.id, (*had, id))
        assert isinstance(card, Defender)
        return appraisal.fire.of_post(card, level, post.cell)

    return Specialise(post.id, max((each.id for each in post.specialty_offer), key=worth))


def _best_move(appraisal: Appraisal, posts: list[PlacedSight]) -> Move | None:
    """Of the defender that reaches least road for its range, if it never bent the road."""
    view, fire = appraisal.view, appraisal.fire
    armed = [each for each in posts if isinstance(each.card, Defender) and each.card.attack]
    worst = min(armed, key=lambda each: fire.cover(each.cell, each.range) / each.range, default=None)
    if worst is None or not isinstance(card := worst.card, Defender):
        return None
    now = fire.of_post(card, worst.level, worst.cell)
    for cell in appraisal.plots_for(card, worst.level)[:4]:
        if fire.of_post(card, worst.level, cell) > WORTH_A_MOVE * now:
            preview = view.preview(move := Move(worst.id, cell))
            if not (preview.refusal or preview.road):
                return move
    return None
