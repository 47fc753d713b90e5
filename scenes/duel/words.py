"""Events in a player's words, as the log tells them."""

from collections import Counter

from scenes.duel import drawing
from scenes.ui.line import Fact
from shrinehold.content.wording import bold, phrase
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr, trn
from shrinehold.duel import events as happened
from shrinehold.duel import hearts
from shrinehold.duel.definitions.names import a_tile, own_voice
from shrinehold.duel.definitions.terms import Heart
from shrinehold.duel.state import Entity, Side
from shrinehold.duel.view import DuelView

LONGEST_NAME = 40
CHANGES: dict[happened.Change, str] = {
    "armed": later("{unit} takes up {arms}."),
    "disarmed": later("The weapon of {unit} breaks."),
    "repaired": later("{unit} has its weapon repaired."),
    "transformed": later("A summon turns into {unit}."),
    "converted": later("{unit} changes sides."),
}
HEARTS: dict[happened.Cause, str] = {
    "damage": later("{unit} loses {hearts}."),
    "middle": later("{unit} loses {hearts} to whoever holds the middle."),
    "doom": later("{unit} loses {hearts} as time runs out."),
    "heal": later("{unit} heals {hearts}."),
    "gain": later("{unit} gains {hearts}."),
    "curse": later("{unit} has {hearts} cursed."),
    "payment": later("{unit} spends {hearts}."),
    "loss": later("{unit} loses {hearts}."),
    "change": later("The hearts of {unit} change."),
}
KINDS: dict[Heart, str] = {
    "nature": later("{unit} gains {hearts} of nature."),
    "energy": later("{unit} gains {hearts} of energy."),
    "stone": later("{unit} gains {hearts} of stone."),
}
# A walk is not told: it is plain to see, and would bury the rest.
SHIFTS = {"push": later("{unit} is pushed."), "leap": later("{unit} leaps.")}
OTHERS: dict[type[Event], str] = {
    happened.Arrived: later("{unit} arrives."),
    happened.Died: later("{unit} dies."),
    happened.Dodged: later("{unit} is not hit."),
    happened.Left: later("{unit} returns to hand."),
    happened.StoppedShort: later("{unit} stops short."),
}


def name(view: DuelView, card: str) -> str:
    return " ".join(tr(view.content[card].name).split())[:LONGEST_NAME]


def is_rival(address: str) -> bool:
    return address.startswith("duel_rivals/")


def shown_as(who: Entity | Side) -> str:
    """The definition whose name and picture it has. A gauntlet's rival has its own, and not its hero's."""
    return next(filter(is_rival, who.relics), who.card if isinstance(who, Entity) else who.hero)


def hero_name(view: DuelView, seat: int) -> str:
    return name(view, shown_as(view.state.sides[seat]))


def called(view: DuelView, entity: Entity) -> str:
    """Both sides may have the same summon, and colour alone must not tell them apart."""
    own = name(view, shown_as(entity))
    return own if entity.hero or entity.seat == view.seat else tr("Enemy {unit}", unit=own)


def line(view: DuelView, event: Event) -> Fact | None:
    """What the log says of it, if anything."""
    match event:
        case happened.Befell(who=who):
            deed = _deed(view, event, called(view, who))
            return Fact(drawing.portrait(shown_as(who), who.seat, 20), deed) if deed else None
        case happened.TurnBegan(seat, round):
            return Fact(None, bold(tr("Round {round}: {hero}", round=round, hero=hero_name(view, seat))))
        case happened.Played(seat, card):
            return _of_hero(view, seat, later("{hero} plays {card}."), card=name(view, card))
        case happened.ManaGained(seat, mana):
            return _of_hero(view, seat, later("{hero} gains {mana} mana."), mana=mana)
        case happened.Discarded(seat, cards):
            return _of_hero(view, seat, later("{hero} discards {cards}."), cards=trn("{n} card", "{n} cards", cards))
        case happened.Redrew(seat, cards) if cards:
            return _of_hero(view, seat, later("{hero} redraws {cards}."), cards=trn("{n} card", "{n} cards", cards))
        case happened.Blinded(seat):
            return _of_hero(view, seat, later("{hero} is blinded."))
        case happened.TileChanged(tile=tile):
            return Fact(
                "type_terrain", phrase("The ground turns to {tile}.", tile=a_tile(tile, own_voice(view.content)))
            )
    return None


def block(view: DuelView, event: Event) -> Fact | None:
    """What the target of a strike took off it, if anything."""
    if isinstance(event, happened.Struck) and event.blocked:
        return Fact("shield", tr("{unit} blocks {damage}.", unit=called(view, event.target), damage=event.blocked))
    return None


def cause(view: DuelView, event: happened.Triggered) -> str | None:
    """Names a status, a relic or a rival's rule as it acts. What a card does, the card says."""
    unit = called(view, event.who)
    if is_rival(event.host):
        return tr("The rule of {unit} takes effect.", unit=unit)
    if event.host.startswith(("duel_statuses/", "duel_relics/")):
        return tr("{unit}: {power} takes effect.", unit=unit, power=name(view, event.host))
    return None


def _of_hero(view: DuelView, seat: int, words: str, **blanks: object) -> Fact:
    return Fact(
        drawing.portrait(shown_as(view.state.sides[seat]), seat, 20), tr(words, hero=hero_name(view, seat), **blanks)
    )


def _hearts_changed(event: happened.HeartsChanged, unit: str) -> str:
    row, words = event.who.hearts, HEARTS[event.cause]
    new = Counter(row) - Counter(event.before)
    change = new["cursed"] if event.cause == "curse" else abs(hearts.full(row) - hearts.full(event.before))
    if event.cause == "gain" and len(new) == 1:
        words = KINDS.get(next(iter(new)), words)
    return tr(words, unit=unit, hearts=trn("{n} heart", "{n} hearts", change))


def _deed(view: DuelView, event: happened.Befell, unit: str) -> str | None:
    who = event.who
    match event:
        case happened.Struck(back=True):
            return tr("{unit} strikes back.", unit=unit)
        case happened.Struck(target=target):
            return tr("{unit} attacks {target}.", unit=unit, target=called(view, target))
        case happened.Stepped(how=how) if how in SHIFTS:
            return tr(SHIFTS[how], unit=unit)
        case happened.HeartsChanged():
            return _hearts_changed(event, unit)
        case happened.Triggered():
            return cause(view, event)
        case happened.EnergyChanged(by=by, paid=False):
            words = later("{unit} gains {n} energy.") if by > 0 else later("{unit} loses {n} energy.")
            return tr(words, unit=unit, n=abs(by))
        case happened.Changed(change=change):
            arms = who.arms and name(view, who.arms)
            return tr(CHANGES[change], unit=unit, arms=arms)
        case happened.StatusChanged(status=status, gained=gained):
            words = later("{unit} gains {status}.") if gained else later("{unit} loses {status}.")
            return tr(words, unit=unit, status=name(view, f"duel_statuses/{status}"))
        case happened.Activated() if ability := view.ability(who):
            return tr("{unit} uses {ability}.", unit=unit, ability=tr(ability.name)[:LONGEST_NAME])
    return tr(OTHERS[type(event)], unit=unit) if type(event) in OTHERS else None
