"""Events as sentences. The forecast and the log share them, so that what was promised reads like what happened."""

from scenes.battle.words import status_icon, status_text
from scenes.ui.line import Fact
from shrinehold.battle import events as happened
from shrinehold.battle.kit import Term
from shrinehold.battle.view import BattleView
from shrinehold.content.definition import Span
from shrinehold.content.wording import say
from shrinehold.core.game import Event

ENDINGS = {
    "rout": "A side has no units left.",
    "leader": "The leader has fallen.",
    "banner": "The banner has been held.",
    "time": "Time is up, and the attacker withdraws.",
    "withdrawal": "A side has withdrawn.",
}


def sum_of(terms: tuple[Term, ...]) -> str:
    """As in `9 = 8 +2 high ground -1 guard`."""
    total = sum(amount for _, amount in terms)
    parts = [f"{amount:+}\N{NO-BREAK SPACE}{why}" for why, amount in terms[1:]]
    return " ".join([f"{total} =" if total >= 1 else "At least 1:", str(terms[0][1]), *parts])


def narrate(view: BattleView, event: Event) -> Fact | None:
    if isinstance(event, happened.BattleEnded):
        return Fact("flag", ENDINGS[event.ending])
    id: int = event.unit  # type: ignore[attr-defined]
    name, kit = view.state.units[id].name, view.terms.kits[id]
    match event:
        case happened.Moved(how="shove"):
            return Fact("move", f"{name} is shoved.")
        case happened.Used(ability=used):
            ability = kit.abilities.get(used) or kit.answer
            return Fact("attack", f"{name} uses {ability.source.name}." if used and ability else f"{name} attacks.")
        case happened.Hurt(_, amount, health, terms):
            why = "" if terms[0][0] == "base" else f" from {terms[0][0]}"
            return Fact("down", (Span(f"{name} takes "), Span(str(amount), True), Span(f"{why}, {health} left.")))
        case happened.Healed(_, amount, health):
            return Fact("heart", (Span(f"{name} heals "), Span(str(amount), True), Span(f", to {health}.")))
        case happened.Reacted() if kit.reaction:
            return Fact("reaction", (Span(f"{name} reacts: "), Span(kit.reaction.name, True), Span(".")))
        case happened.Dodged():
            return Fact("close", f"{name} dodges it all.")
        case happened.StatusLaid(_, status):
            return Fact(status_icon(status), say(f"{name}: ", status_text(status), "."))
        case happened.Cleansed():
            return Fact("up", f"{name}'s ailments end.")
        case happened.Delayed(_, time):
            return Fact("wait", f"{name} waits {time} longer.")
        case happened.Fell():
            return Fact("skull", f"{name} falls.")
        case happened.BannerHeld(_, turns):
            return Fact("flag", f"{name} holds the banner: {turns} of {view.terms.rules.hold_turns}.")
        case happened.TamingTried(_, monster, chance, tamed):
            beast = view.state.units[monster].name
            if tamed is None:
                return Fact("tame", (Span(f"{chance}%", True), Span(f" chance that {beast} joins you.")))
            return Fact("tame", f"{name} {'tames' if tamed else 'fails to tame'} {beast}.")
    return None
