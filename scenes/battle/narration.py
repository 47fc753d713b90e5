"""Events as sentences. The forecast and the log share them, so that what was promised reads like what happened."""

from scenes.battle.story import ENDINGS
from scenes.battle.words import status_icon, status_text
from scenes.ui.line import Fact
from shrinehold.battle import events as happened
from shrinehold.battle.kit import Term
from shrinehold.battle.view import BattleView
from shrinehold.content.wording import bold, phrase
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr

_TERMS = {
    "equipment": later("equipment"),
    "horoscope": later("horoscope"),
    "might": later("might"),
    "high ground": later("high ground"),
    "cover": later("cover"),
    "wading": later("wading"),
    "guard": later("guard"),
    "ward": later("ward"),
}
_HURTS = {
    "base": later("{unit} takes {amount}, {health} left."),
    "poison": later("{unit} takes {amount} from poison, {health} left."),
    "collision": later("{unit} takes {amount} from the collision, {health} left."),
}


def sum_of(terms: tuple[Term, ...]) -> str:
    """As in `9 = 8 +2 high ground -1 guard`."""
    total = sum(amount for _, amount in terms)
    parts = [f"{amount:+}\N{NO-BREAK SPACE}{tr(_TERMS[why])}" for why, amount in terms[1:]]
    return " ".join([f"{total} =" if total >= 1 else tr("At least 1:"), str(terms[0][1]), *parts])


def narrate(view: BattleView, event: Event) -> Fact | None:
    if isinstance(event, happened.BattleEnded):
        return Fact("flag", tr(ENDINGS[event.ending]))
    kit = view.terms.kits[event.unit]  # type: ignore[attr-defined]
    unit = kit.name
    match event:
        case happened.Moved(how="shove"):
            return Fact("move", tr("{unit} is shoved.", unit=unit))
        case happened.Used(ability=used) if used and (ability := kit.abilities.get(used) or kit.answer):
            return Fact("attack", tr("{unit} uses {skill}.", unit=unit, skill=tr(ability.source.name)))
        case happened.Used():
            return Fact("attack", tr("{unit} attacks.", unit=unit))
        case happened.Hurt(_, amount, health, terms):
            return Fact("down", phrase(_HURTS[terms[0][0]], unit=unit, amount=bold(amount), health=health))
        case happened.Healed(_, amount, health):
            healed = phrase("{unit} heals {amount}, to {health}.", unit=unit, amount=bold(amount), health=health)
            return Fact("heart", healed)
        case happened.Reacted() if kit.reaction:
            return Fact(
                "reaction", phrase("{unit} reacts: {reaction}.", unit=unit, reaction=bold(tr(kit.reaction.name)))
            )
        case happened.Dodged():
            return Fact("close", tr("{unit} dodges it all.", unit=unit))
        case happened.StatusLaid(_, status):
            return Fact(status_icon(status), phrase("{unit}: {condition}.", unit=unit, condition=status_text(status)))
        case happened.Cleansed():
            return Fact("up", tr("{unit}'s ailments end.", unit=unit))
        case happened.Delayed(_, time):
            return Fact("wait", tr("{unit} waits {time} longer.", unit=unit, time=time))
        case happened.Fell():
            return Fact("skull", tr("{unit} falls.", unit=unit))
        case happened.BannerHeld(_, turns):
            needed = view.terms.rules.hold_turns
            return Fact(
                "flag", tr("{unit} holds the banner: {turns} of {needed}.", unit=unit, turns=turns, needed=needed)
            )
        case happened.TamingTried():
            return _taming(event, unit, view.terms.kits[event.monster].name)
    return None


def _taming(event: happened.TamingTried, unit: str, monster: str) -> Fact:
    if event.tamed is None:
        return Fact(
            "tame",
            phrase("{chance} chance that {monster} joins you.", chance=bold(f"{event.chance}%"), monster=monster),
        )
    told = later("{unit} tames {monster}.") if event.tamed else later("{unit} fails to tame {monster}.")
    return Fact("tame", tr(told, unit=unit, monster=monster))
