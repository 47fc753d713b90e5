"""Plain words for auras that would read badly as a change to a stat, such as "-25% prices from unlocks"."""

from typing import Any

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import later, tr
from shrinehold.rules.auras import Aura
from shrinehold.rules.selectors import cause
from shrinehold.rules.text import Voice

# For a stat that is scaled: with less of it, and with more.
_SCALED = {
    "raid_strength": (
        later("[raids|raid] on the realm are {n}% weaker"),
        later("[raids|raid] on the realm are {n}% stronger"),
    ),
    "guards": (later("its monsters are {n}% weaker"), later("its monsters are {n}% stronger")),
}


def aura_words(aura: Aura[Any], voice: Voice) -> Text:
    """Only for one that makes one fixed change, to its bearer or its realm."""
    if aura.to not in (None, "self", "realm") or aura.status or len(aura.touches) != 1 or aura.at_least or aura.at_most:
        return ()
    (stat,), by = aura.touches, getattr(aura.condition, "by", None)
    added, scale = aura.adds.get(stat, 0), aura.scales.get(stat, 100)
    if not (isinstance(added, int) and isinstance(scale, int)) or bool(added) == (scale != 100):
        return ()
    if stat == "cost" and (aura.condition is None or aura.condition == type(aura.condition)(by=by)):
        return _price(by, added, scale, voice)
    if aura.condition:
        return ()
    if stat in _SCALED and not added:
        return phrase(_SCALED[stat][scale > 100], n=abs(scale - 100))
    return _added(stat, added) if added > 0 else ()


def _price(by: str | None, added: int, scale: int, voice: Voice) -> Text:
    price = phrase("the price of {things}", things=cause(by, voice)) if by else phrase("every price")
    if by and f"resources/{by}" in voice.content:
        price = phrase("every price in {resource}", resource=voice.stat(by))
    amount = str(abs(added)) if added else tr("{percent}%", percent=abs(scale - 100))
    if scale <= 0:
        return phrase("{price} is waived", price=price)
    if added > 0 or scale > 100:
        return phrase("{price} rises by {amount}", price=price, amount=amount)
    return phrase("{price} falls by {amount}", price=price, amount=amount)


def _added(stat: str, n: int) -> Text:
    if stat == "sweep":
        return plural(
            "a conquest [sweeps] {n} step further",
            "a conquest [sweeps] {n} steps further",
            n,
        )
    if stat == "breach":
        return plural("your attacks meet {n} [militia] fewer", "your attacks meet {n} [militia] fewer", n)
    return phrase("every unit gains {n} experience each round", n=n) if stat == "experience" else ()
