"""What an entity's powers and the tiles are worth to a duel's bots, judged by what they do."""

from functools import lru_cache

from shrinehold.content.library import Content
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.statuses import Held
from shrinehold.rules.worth import Judge

A_HEART = 0.8  # In the units of the bots' judgement.
AN_ABILITY = 1.4
A_SOURCE = 0.6


class Worths:
    def __init__(self, content: Content) -> None:
        self._book = book = content.once(DuelBook)
        self._judge = judge = Judge(book)
        # A tile counts for one turn, as nobody stays on it for good.
        share = A_HEART / book.dialect.lifetime
        self.underfoot = {id: 1.5 * share * judge.powers(book.hosts[host]) for id, host in book.underfoot.items()}
        self._entry = {
            id: sum(judge.effects(each.trigger.effects) for each in own) for id, own in book.on_entry.items()
        }
        # The kinds of tile that are good to have near, whatever one's kin.
        good = (id for id in book.tiles if self._good(id) > 0 and id not in book.homes)
        self.havens = [frozenset({id}) for id in good]
        self.of = lru_cache(maxsize=4096)(self._of)
        self.spreading = lru_cache(maxsize=64)(self._spreading)

    def _good(self, tile: str) -> float:
        return self.underfoot.get(tile, 0) + self._entry.get(tile, 0)

    def _of(self, card: str, arms: str | None, statuses: tuple[Held, ...], turn: int) -> float:
        """Of its keywords, triggers, auras, statuses and ability."""
        book, judge = self._book, self._judge
        own = [book.hosts[id] for id in (card, arms) if id in book.hosts]
        silenced = "use_powers" in book.sheet((), statuses).banned
        # Once it stands, its arrival is behind it.
        powers = [
            each._replace(triggers=[one for one in each.triggers if one.of or one.when != "arrival"]) for each in own
        ]
        worth = 0 if silenced else sum(map(judge.powers, powers))
        worth += sum(judge.status(each.status, each.stacks, _rounds_left(each, turn)) for each in statuses)
        able = card in book.abilities or any(each.status in book.status_abilities for each in statuses)
        return A_HEART * worth + AN_ABILITY * able

    def _spreading(self, hero: str) -> list[tuple[frozenset[str], float]]:
        """What spreads is good for one who is at home on it."""
        book = self._book
        return [
            (frozenset({id}), A_SOURCE if laid in book.homes_of(hero) or self._good(laid) > 0 else -A_SOURCE)
            for id, tile in book.tiles.items()
            if (laid := tile.spreads)
        ]


def worths(world: DuelWorld) -> Worths:
    return world.book.content.once(Worths)


def _rounds_left(held: Held, turn: int) -> float:
    return (held.until - turn) / 2 if held.until else 1000
