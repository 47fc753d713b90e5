"""Events as sentences. The forecast and the log share them, so that what was promised reads like what happened."""

from collections.abc import Sequence

from scenes.battle.story import ENDINGS
from scenes.battle.words import status_icon, status_text, title_of, used
from scenes.ui.line import Fact
from shrinehold.battle import events as happened
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.events import Term
from shrinehold.battle.view import BattleView, Shown
from shrinehold.content.wording import bold, phrase
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr, trn

_TERMS = {
    "equipment": later("equipment"),
    "experience": later("experience"),
    "horoscope": later("horoscope"),
    "might": later("might"),
    "high ground": later("high ground"),
    "cover": later("cover"),
    "wading": later("wading"),
    "guard": later("guard"),
    "ward": later("ward"),
    "attack": later("attack"),
    "least": later("to reach 1"),
    "dealt": later("damage dealt"),
    "taken": later("damage taken"),
}
_HURTS = {
    "base": later("{unit} takes {amount} ({health} left)."),
    "collision": later("{unit} takes {amount} from the collision ({health} left)."),
}
_HURT_BY = later("{unit} takes {amount} from {cause} ({health} left).")
_REFRESHED = {
    "interaction": later("{unit} gains an interaction."),
    "moves": later("{unit} can move again."),
    "skills": later("{unit}'s skills are ready again."),
    "reaction": later("{unit}'s reaction is ready again."),
}


def sum_of(terms: tuple[Term, ...]) -> str:
    """As in `9 = 8 +2 high ground -1 guard`."""
    total = sum(amount for _, amount in terms)
    parts = [f"{amount:+}\N{NO-BREAK SPACE}{tr(_TERMS[why])}" for why, amount in terms[1:]]
    return " ".join([f"{total} =" if total >= 1 else tr("At least 1:"), str(terms[0][1]), *parts])


def narrate(view: BattleView, event: Event, later_kits: Sequence[Kit] = ()) -> Fact | None:
    """`view` is from before the event. `later_kits` are from after it, for the units that have come since."""
    if isinstance(event, happened.BattleEnded):
        return Fact("flag", tr(ENDINGS[event.ending]))
    kit = (*view.kits, *later_kits[len(view.kits) :])[event.unit]  # type: ignore[attr-defined]
    unit = kit.name
    match event:
        case happened.Moved(how="shove"):
            return Fact("move", tr("{unit} is shoved.", unit=unit))
        case happened.Moved(how="teleport"):
            return Fact("move", tr("{unit} is teleported.", unit=unit))
        case happened.Used(ability=id) if id:
            return Fact("attack", tr("{unit} uses {skill}.", unit=unit, skill=tr(used(kit, id).name)))
        case happened.Used():
            return Fact("attack", tr("{unit} attacks.", unit=unit))
        case happened.Hurt(_, amount, health, terms):
            told, cause = _HURTS.get(terms[0][0], _HURT_BY), title_of(terms[0][0])
            return Fact("down", phrase(told, unit=unit, amount=bold(amount), health=health, cause=cause))
        case happened.Unharmed():
            return Fact("shield", tr("{unit} takes no damage.", unit=unit))
        case happened.Missed():
            return Fact("close", tr("The attack misses {unit}.", unit=unit))
        case happened.Triggered(host=host) if not (kit.boss and host == kit.kind.address):  # Its phase is told instead.
            return Fact("magic", phrase("{unit}: {power}.", unit=unit, power=bold(title_of(host))))
        case happened.Healed(_, amount, health):
            healed = phrase("{unit} heals {amount}, to {health}.", unit=unit, amount=bold(amount), health=health)
            return Fact("heart", healed)
        case happened.Reacted(reaction=id):
            return Fact("reaction", phrase("{unit} reacts: {reaction}.", unit=unit, reaction=bold(title_of(id))))
        case happened.Dodged():
            return Fact("close", tr("{unit} dodges it all.", unit=unit))
        case happened.StatusGained(_, id, stacks, turns) if status := view.terms.book.statuses.get(id):
            shown = Shown(status, stacks, turns)
            return Fact(status_icon(shown), phrase("{unit}: {status}.", unit=unit, status=status_text(shown)))
        case happened.StatusLost(_, id, stacks) if status := view.terms.book.statuses.get(id):
            told = later("{unit} has {stacks} {status} left.") if stacks else later("{unit} loses {status}.")
            return Fact(status_icon(Shown(status, 1, None)), tr(told, unit=unit, stacks=stacks, status=tr(status.name)))
        case happened.Cleansed():
            return Fact("up", tr("{unit}'s ailments end.", unit=unit))
        case happened.Delayed(_, time):
            told = later("{unit} waits {time} longer.") if time > 0 else later("{unit} waits {time} less.")
            return Fact("wait", tr(told, unit=unit, time=abs(time)))
        case happened.TurnSkipped():
            return Fact("wait", tr("{unit} skips its turn.", unit=unit))
        case happened.Refreshed(what=what):
            return Fact("up", tr(_REFRESHED[what], unit=unit))
        case happened.Arrived(revived=revived, health=health):
            told = later("{unit} rises with {health} health.") if revived else later("{unit} arrives.")
            return Fact("plus", tr(told, unit=unit, health=health))
        case happened.Transformed(kind=kind):
            return Fact("magic", tr("{unit} becomes {kind}.", unit=unit, kind=title_of(kind)))
        case happened.Converted():
            return Fact("tame", tr("{unit} changes sides.", unit=unit))
        case happened.GroundChanged(hexes=hexes, ground=None):
            return Fact("tile", trn("{n} hex returns to normal.", "{n} hexes return to normal.", len(hexes)))
        case happened.GroundChanged(hexes=hexes, ground=id):
            ground = title_of(f"grounds/{id}")
            return Fact("tile", trn("{ground} on {n} hex.", "{ground} on {n} hexes.", len(hexes), ground=ground))
        case happened.Claimed():
            return Fact("flag", tr("{unit} claims the ground.", unit=unit))
        case happened.MoveAnnounced(skill=id):
            return Fact("warning", phrase("{unit} readies {move}.", unit=unit, move=bold(title_of(id))))
        case happened.PhaseBegan(phase=phase) if kit.boss:
            return Fact("crown", phrase("{unit}: {power}.", unit=unit, power=bold(tr(kit.boss.phases[phase].name))))
        case happened.Fell() if kit.structure:
            return Fact("skull", tr("{unit} is destroyed.", unit=unit))
        case happened.Fell():
            return Fact("skull", tr("{unit} falls.", unit=unit))
        case happened.BannerHeld(_, turns):
            needed = view.terms.rules.hold_turns
            return Fact(
                "flag", tr("{unit} holds the banner: {turns} of {needed}.", unit=unit, turns=turns, needed=needed)
            )
        case happened.TamingTried():
            return _taming(event, unit, view.kits[event.monster].name)
    return None


def _taming(event: happened.TamingTried, unit: str, monster: str) -> Fact:
    if event.tamed is None:
        return Fact(
            "tame",
            phrase("{chance} chance that {monster} joins you.", chance=bold(f"{event.chance}%"), monster=monster),
        )
    told = later("{unit} tames {monster}.") if event.tamed else later("{unit} fails to tame {monster}.")
    return Fact("tame", tr(told, unit=unit, monster=monster))
