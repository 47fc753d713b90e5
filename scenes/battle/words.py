"""A battle's things in a player's words."""

from scenes.content.shelf import shelf
from scenes.ui.line import Fact
from shrinehold.battle.definitions.horoscopes import Omen
from shrinehold.battle.definitions.stats import change_phrase
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.fight import Terms
from shrinehold.battle.ground import HIGH_GROUND, Ground
from shrinehold.battle.kit import Kit
from shrinehold.battle.state import Status
from shrinehold.content.definition import Text, plain
from shrinehold.content.wording import capital, key, phrase, plural, say, sentence
from shrinehold.core.language import later, tr, trn

GOALS = {"rout": later("Rout"), "leader": later("Leader"), "hold": later("Banner"), "hold_out": later("Hold out")}

_NUMBERS = ("might", "guard", "move")


def side_name(side: int) -> str:
    return tr("Red") if side else tr("Blue")


def status_icon(status: Status) -> str:
    if status.condition in _NUMBERS:
        return "down" if status.harmful else "up"
    return f"status_{status.condition}"


def status_name(status: Status) -> str:
    return plain(capital(_condition(status)))


def status_text(status: Status) -> Text:
    if status.condition == "mending":
        return phrase("heals {amount} after its next turn", amount=status.amount)
    return plural("{what} for {n} turn", "{what} for {n} turns", status.turns, what=_condition(status))


def _condition(status: Status) -> Text:
    if status.condition in _NUMBERS:
        return change_phrase(status.condition, status.amount)
    if status.condition == "mending":
        return phrase("mending {amount}", amount=status.amount)
    return say(key(status.condition), f" {status.amount}" if status.condition in ("poison", "regrowth") else "")


def goal_text(terms: Terms, side: int) -> str:
    attacking = side == terms.attacker
    if terms.leader is not None:
        leader = terms.kits[terms.leader].name
        return tr("Kill {leader}", leader=leader) if attacking else tr("Keep {leader} alive", leader=leader)
    if terms.goal == "hold" and attacking:
        return trn("End {n} turn on the banner", "End {n} turns on the banner", terms.rules.hold_turns)
    if terms.goal == "hold":
        return tr("Keep them off the banner")
    if terms.goal == "hold_out":
        return tr("Rout the enemy in time") if attacking else tr("Hold out until time {limit}", limit=terms.limit)
    return tr("Rout the enemy") if attacking else tr("Outlast or rout the enemy")


def limit_text(terms: Terms, side: int) -> str:
    if side == terms.attacker:
        return tr("After time {limit} you must withdraw, and lose. A side with no units loses.", limit=terms.limit)
    return tr("After time {limit} the enemy withdraws, and you win. A side with no units loses.", limit=terms.limit)


def setup_text(terms: Terms) -> str:
    return f"{tr(terms.terrain.name)}, {tr(GOALS[terms.goal])}"


def ground_text(ground: Ground, *, named: bool = True) -> Text:
    facts = [
        "" if ground.cost else tr("cannot be entered"),
        tr("costs {n} moves", n=ground.cost) if ground.cost > 1 else "",
        tr("{by} damage taken", by=f"{-ground.cover:+}") if ground.cover else "",
        tr("+{by} damage and +1 range downhill", by=HIGH_GROUND) if ground.height else "",
        tr("blocks sight") if ground.screens else "",
    ]
    told = ", ".join(filter(None, facts)) or tr("open ground")
    return sentence(tr("{ground}: {facts}", ground=tr(ground.name), facts=told) if named else told)


def omen_fact(omen: Omen) -> Fact:
    return Fact("up" if omen.good else "down", omen.text(shelf.content))


def calling(kit: Kit) -> str:
    second = kit.recruit.second
    if kit.kind.name in kit.recruit.name:
        return tr("Monster") if isinstance(kit.kind, Monster) else ""
    first = tr(kit.kind.name)
    return f"{first} / {tr(shelf.content[second].name)}" if second and second in shelf.content else first


def attack_damage(kit: Kit) -> int:
    return kit.punch // kit.interactions
