"""An enemy that stands in no game, for trying hits on by the real rules."""

from functools import lru_cache

from shrinehold.content.library import Content
from shrinehold.rules.context import Context
from shrinehold.siege.clock import NEVER, TICKS_PER_SECOND
from shrinehold.siege.combat import hits
from shrinehold.siege.combat.armour import Armour, Mark, Worn
from shrinehold.siege.definitions.attacks import BaseAttack
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.opening import open_bare
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import Foe
from shrinehold.siege.views.crowd import Appearance

TRIAL_HITS = 12


class Dummy:
    def __init__(self, content: Content) -> None:
        self.world = open_bare(content, SiegeSetup())
        self.try_hits = lru_cache(maxsize=8192)(self._try_hits)
        self._aims: dict[tuple[str, int], tuple[BaseAttack, bool]] = {}

    def dressed(self, enemy: str, armour: Armour, keywords: tuple[str, ...] | None = None) -> Foe:
        """With `keywords`, it has those instead of the enemy's own powers."""
        foe = Foe(0, enemy or next(iter(self.world.enemies)), armour, 0, 0, 0, 0, 0, {})
        had = tuple((id, 1, None) for id in keywords or ())
        foe.profile = self.world.book.profile((enemy,) if keywords is None else (), had, (), ())
        return foe

    def hit(
        self, foe: Foe, hit: Hit, power: int, now: int, cause: tuple[str, ...] = (), gifts: tuple[int, int] = (0, 0)
    ) -> list[Mark]:
        blow, by = self.world.book.blow(hit, power, None, cause, *gifts)
        return hits.strike(self.world, foe, blow, None, by, now)

    def can_aim(self, attack: BaseAttack, look: Appearance) -> bool:
        """Whether that attack can be aimed at one who has just come, such as a trap at one who flies."""
        if (key := (look.id, id(attack))) not in self._aims:
            world, foe = self.world, self._wearing(look)
            by = ("attack", attack.way(attack.missile(world.content)))
            allowed = world.may(foe, "be_aimed_at", world.state.shrine, (*by, *attack.hit.kinds))
            if allowed and attack.only and attack.only.within is None and attack.only.beyond is None:
                allowed = attack.only.holds(Context(world, world.state.shrine, (), None, by), foe)
            self._aims[key] = attack, allowed  # The attack is kept, so that its id stays its own.
        return self._aims[key][1]

    def _try_hits(
        self, look: Appearance, hit: Hit, power: int, gifts: tuple[int, int], hits: int = TRIAL_HITS
    ) -> tuple[int, int]:
        """How much up to that many hits take from it, and how many of them it needs."""
        foe = self._wearing(look)
        armour, before, landed = foe.armour, foe.armour.strength(), 0
        while armour.body and landed < hits:
            self.hit(foe, hit, power, landed * TICKS_PER_SECOND // 2, gifts=gifts)
            landed += 1
        return before - (armour.strength() if armour.body else 0), landed

    def _wearing(self, look: Appearance) -> Foe:
        layers = [Worn(each.types, each.pieces, 0 if each.blessed else NEVER) for each in look.layers]
        return self.dressed(look.id, Armour(layers, look.body), None if look.id else ())
