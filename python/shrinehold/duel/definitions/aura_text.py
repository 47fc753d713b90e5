"""Whole sentences for the auras that would read badly as a change to a number, such as "-1 card cost"."""

from typing import Any

from msgspec.structs import replace

from shrinehold.content.definition import Text
from shrinehold.content.wording import Words, phrase, plural, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.text import Voice, in_short, said_of

_CARDS = {
    None: later("cards"),
    "spell": later("spells"),
    "summon": later("summons"),
    "automate": later("[Automates|automate]"),
    "weapon": later("weapons"),
    "terrain": later("terrain cards"),
}


def aura_text(aura: Any, voice: Voice) -> Text:
    """Nothing, for one that reads well enough in the usual way."""
    if (
        len(aura.touches) != 1
        or aura.status
        or aura != type(aura)(to=aura.to, condition=aura.condition, adds=aura.adds)
    ):
        return ()
    ((stat, amount),) = aura.adds.items()
    if not (isinstance(amount, int) and amount):
        return ()
    if stat == "card_cost":
        return sentence(_prices(aura, amount, voice))
    if stat == "damage_taken" and aura.condition is None:
        return sentence(_damage(aura.to, amount, voice))
    if amount != 1 or aura.to is not None or aura.condition is not None:
        return ()
    plain = {
        "priority": phrase("an enemy that has it in range must attack it first"),
        "initiative": phrase("[strikes back] before its attacker strikes"),
        "strikes": phrase("strikes once more in each attack"),
    }
    return sentence(plain.get(stat, ""))


def _prices(aura: Any, amount: int, voice: Voice) -> Text:
    by = aura.condition.by if aura.condition else None
    if aura.to not in (None, "hero", "rival") or (aura.condition and aura.condition != type(aura.condition)(by=by)):
        return ()
    if by in _CARDS:
        cards = phrase(_CARDS[by])
    elif f"tags/{by}" in voice.content:
        cards = phrase("{tag} cards", tag=voice.term("tags", by or ""))
    else:
        return ()
    whose = tr("the rival's") if aura.to == "rival" else tr("your")
    if amount < 0:
        return phrase("{whose} {cards} cost {n} less", whose=whose, cards=cards, n=-amount)
    return phrase("{whose} {cards} cost {n} more", whose=whose, cards=cards, n=amount)


def _damage(to: Any, amount: int, voice: Voice) -> Text:
    change = phrase("{n} less damage", n=-amount) if amount < 0 else phrase("{n} more damage", n=amount)
    if to in (None, "self"):
        return phrase("takes {change}", change=change)
    one = amounts.is_single(to, voice)
    proviso: Text = ()
    whom: Words = amounts.whom(to, voice)
    if one and not isinstance(to, str) and not to.most:
        qualities = list(replace(to, who=None).qualities(voice))
        whom, proviso = voice.name(to.who), in_short(qualities) or said_of(tr("it"), qualities)
    text = plural("{whom} takes {change}", "{whom} take {change}", 1 if one else 2, whom=whom, change=change)
    return phrase("{what} while {condition}", what=text, condition=proviso) if proviso else text
