"""An enemy that stands in no game, for trying hits on by the real rules."""

from shrinehold.content.library import Content
from shrinehold.siege.combat import hits
from shrinehold.siege.combat.armour import Armour, Mark
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.opening import open_bare
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import Foe


class Dummy:
    def __init__(self, content: Content) -> None:
        self.world = open_bare(content, SiegeSetup())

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
