"""What a preview's rows of hearts do not show, in words."""

from collections.abc import Iterator

from scenes.duel.words import block, called, line, name, shown_as
from scenes.ui.line import Fact
from shrinehold.content.definition import plain
from shrinehold.core.language import tr, trn
from shrinehold.duel import events as happened
from shrinehold.duel import hearts
from shrinehold.duel.actions import Attack, Move, Play
from shrinehold.duel.play.threats import Threat
from shrinehold.duel.view import DuelView, Preview
from shrinehold.rules.text import all_of


def notes(view: DuelView, preview: Preview) -> Iterator[Fact]:
    events, paid = preview.events, 0
    yield from _odds(view, preview)
    for event in events:
        match event:
            case happened.Unanswered():
                yield Fact("tick", event.reason)
            case happened.Struck(back=True, who=who, damage=damage):
                yield Fact("warning", tr("{unit} strikes back for {damage}.", unit=called(view, who), damage=damage))
            case happened.Struck(who=who, target=target) if who.automate:
                hits = tr("{unit} hits {target}.", unit=called(view, who), target=called(view, target))
                yield Fact("type_automate", hits)
            case happened.EnergyChanged(paid=True) if not event.who.automate:
                paid -= event.by
            case happened.HeartsChanged(cause="payment"):
                paid += len(event.before) - len(event.who.hearts)
            case happened.Drew(seat, cards) if seat == view.seat:
                yield Fact("card_back", trn("You draw {n} card.", "You draw {n} cards.", cards))
            case happened.HeartsChanged(cause="middle"):
                yield Fact("star", tr("You hold the middle."))
            case happened.Changed() | happened.StatusChanged() | happened.Left() | happened.Discarded():
                yield from filter(None, [line(view, event)])
            case happened.EnergyChanged(paid=False) | happened.ManaGained() | happened.Blinded() | happened.Triggered():
                yield from filter(None, [line(view, event)])
        yield from filter(None, [block(view, event)])
    if changed := sum(isinstance(event, happened.TileChanged) for event in events):
        yield Fact("type_terrain", trn("{n} tile will change.", "{n} tiles will change.", changed))
    if view.world.blind(view.seat):
        yield Fact("eye_shut", tr("The dark may hide more."))
    if paid:
        yield Fact("energy", tr("Costs {energy} energy.", energy=paid))


def left_undone(view: DuelView) -> Iterator[Fact]:
    """For a player who is about to end the turn."""
    if any(isinstance(each, Play) for each in view.legal):
        yield Fact("mana", tr("You can still play a card."))
    if any(isinstance(each, Attack) for each in view.legal):
        yield Fact("sword", tr("You can still attack."))


def danger_after(view: DuelView, move: Move, preview: Preview) -> Iterator[Fact]:
    """Who could strike a figure at the end of its walk."""
    after = DuelView(preview.after, view.seat)
    if preview.refusal or not (mover := after.world.entity(move.entity)):
        return
    if able := [each for each in after.world.enemies(view.seat) if mover.cell in after.threat(each).strike]:
        names = plain(all_of([*dict.fromkeys(name(view, shown_as(each)) for each in able)]))
        yield Fact("danger", tr("Next turn, {enemies} could strike it there.", enemies=names))
    else:
        yield Fact("shield", tr("No enemy in sight can reach it there next turn."))


def threat_notes(view: DuelView, threat: Threat, watched: bool) -> Iterator[Fact]:
    """The key to what the board shows of the enemy under the mouse."""
    answer = [Fact("warning", tr("It strikes back at the hatched cells."))] if watched else []
    if not view.has_next_turn:
        yield from answer or [Fact("tick", tr("It cannot strike back."))]
        return
    yield Fact("boot", tr("It can walk to these cells.") if threat.walk else tr("It cannot walk."))
    yield Fact("sword", tr("It can strike the red cells.") if threat.strike else tr("It cannot strike."))
    yield from answer
    yield Fact("cards", tr("A card may let it do more."))
    if view.world.blind(view.seat):
        yield Fact("eye_shut", tr("The dark may hide more."))


def _odds(view: DuelView, preview: Preview) -> Iterator[Fact]:
    """The board shows the likeliest outcome. These say how likely, and who else may live or die."""
    outcomes = (preview, *preview.others)
    if len(outcomes) == 1 and preview.odds == 1:
        return
    yield Fact("uneasy", tr("This is the likeliest outcome, at {percent}%.", percent=_percent(preview.odds)))
    for entity in view.state.entities:
        rows = [(each.odds, each.after.entity(entity.id)) for each in outcomes]
        dies = sum(odds for odds, left in rows if left is None)
        hurt = sum(odds for odds, left in rows if left and hearts.full(left.hearts) < hearts.full(entity.hearts))
        if 0 < dies < sum(odds for odds, _ in rows) - 1e-9:
            yield Fact("skull", tr("{unit} dies: {percent}%.", unit=called(view, entity), percent=_percent(dies)))
        elif 0 < hurt < sum(odds for odds, _ in rows) - 1e-9:
            yield Fact(
                "heart_empty", tr("{unit} is hurt: {percent}%.", unit=called(view, entity), percent=_percent(hurt))
            )


def _percent(odds: float) -> int:
    return max(1, min(99, round(100 * odds)))
