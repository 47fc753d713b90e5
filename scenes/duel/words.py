"""Events in a player's words: as the log tells them, and as a preview foretells them."""

from collections.abc import Iterator

from scenes.duel import pen
from scenes.ui.line import Fact
from shrinehold.content.duel.terms import tile_name
from shrinehold.content.wording import count
from shrinehold.core.game import Event
from shrinehold.duel import events as happened
from shrinehold.duel import hearts
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView, Preview

LONGEST_NAME = 40
CHANGES = {
    "webbed": "is webbed",
    "flying": "gains Flight",
    "sharpened": "now strikes for {attack}",
    "invigorated": "now regains {regain} energy a turn",
    "armed": "takes up {arms}",
    "disarmed": "breaks its weapon",
}
SOURCES = {"middle": " to whoever holds the middle", "doom": " as time runs out"}


def name(view: DuelView, card: str) -> str:
    return " ".join(view.content[card].name.split())[:LONGEST_NAME]


def line(view: DuelView, event: Event) -> Fact | None:
    """What the log says of it, if anything."""
    match event:
        case happened.Befell(who=who):
            deed = _deed(view, event)
            return Fact(pen.portrait(who.card, who.seat, 20), f"{name(view, who.card)} {deed}.") if deed else None
        case happened.Played(seat, card):
            return _of_hero(view, seat, f"plays {name(view, card)}")
        case happened.ManaGained(seat, mana):
            return _of_hero(view, seat, f"gains {mana} mana")
        case happened.Blinded(seat):
            return _of_hero(view, seat, "is blinded")
        case happened.TileChanged(tile=tile):
            return Fact("type_terrain", f"The ground turns to {tile_name(tile).removesuffix(' tile')}.")
    return None


def notes(view: DuelView, preview: Preview) -> Iterator[Fact]:
    """What a preview's rows of hearts don't show."""
    events, paid = preview.events, 0
    for index, event in enumerate(events):
        match event:
            case happened.Struck(back=False, who=who) if not who.automate:
                yield _answer(view, event, events[index:], preview)
            case happened.Struck(who=who, target=target) if not event.back:
                yield Fact("type_automate", f"{name(view, who.card)} hits {name(view, target.card)}.")
            case happened.EnergyChanged(paid=True) if not event.who.automate:
                paid -= event.by
            case happened.HeartsChanged(cause="payment"):
                paid += len(event.before) - len(event.who.hearts)
            case happened.Drew(seat, cards) if seat == view.seat:
                yield Fact("card_back", f"You draw {count(cards, 'card')}.")
            case happened.HeartsChanged(cause="middle"):
                yield Fact("star", "You hold the middle.")
            case happened.Changed() | happened.EnergyChanged(paid=False) | happened.ManaGained() | happened.Blinded():
                yield from filter(None, [line(view, event)])
        if isinstance(event, happened.Struck) and event.blocked:
            yield Fact("shield", f"{name(view, event.target.card)} blocks {event.blocked}.")
    if changed := [event.tile for event in events if isinstance(event, happened.TileChanged)]:
        yield Fact("type_terrain", f"{count(len(changed), 'tile')} will change.")
    if view.arena.blind(view.seat):
        yield Fact("eye_shut", "The dark may hide more.")
    if paid:
        yield Fact("energy", f"Costs {paid} energy.")


def _answer(view: DuelView, blow: happened.Struck, events: list[Event], preview: Preview) -> Fact:
    target = blow.target
    if back := next((each for each in events if isinstance(each, happened.Struck) and each.back), None):
        return Fact("warning", f"{name(view, target.card)} strikes back for {back.damage}.")
    if not preview.after.entity(target.id):
        return Fact("tick", "It dies before it can strike back.")
    if not target.weapon:
        return Fact("tick", "It has no weapon to strike back with.")
    why = "It is too far away" if target.faces(blow.who.cell) else "It is not facing this way"
    return Fact("tick", f"{why}, and cannot strike back.")


def _of_hero(view: DuelView, seat: int, deed: str) -> Fact:
    hero = view.state.sides[seat].hero
    return Fact(pen.portrait(hero, seat, 20), f"{name(view, hero)} {deed}.")


def _deed(view: DuelView, event: happened.Befell) -> str | None:
    who: Entity = event.who
    match event:
        case happened.Struck(target=target, back=back):
            return "strikes back" if back else f"attacks {name(view, target.card)}"
        case happened.Stepped(how=how):
            return {"walk": "moves", "push": "is pushed", "leap": "leaps", "undo": "takes its move back"}[how]
        case happened.HeartsChanged(cause=cause):
            change = count(abs(hearts.full(who.hearts) - hearts.full(event.before)), "heart")
            verbs = {"heal": "heals", "gain": "gains", "payment": "spends"}
            return "is cursed" if cause == "curse" else f"{verbs.get(cause, 'loses')} {change}{SOURCES.get(cause, '')}"
        case happened.EnergyChanged(by=by, paid=False):
            return f"{'gains' if by > 0 else 'loses'} {abs(by)} energy"
        case happened.Changed(change=change):
            return CHANGES[change].format(attack=who.attack, regain=who.regain, arms=who.arms and name(view, who.arms))
        case happened.Activated() if ability := view.ability(who):
            return f"uses {ability.name[:LONGEST_NAME]}"
    return {happened.Arrived: "arrives", happened.Died: "dies", happened.StoppedShort: "stops short"}.get(type(event))
