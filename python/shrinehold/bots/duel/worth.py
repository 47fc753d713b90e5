"""What an entity's powers and the tiles are worth to a duel's bots, judged by what they do."""

from functools import lru_cache

from shrinehold.content.library import Content
from shrinehold.duel import hearts
from shrinehold.duel.definitions.cards import Creature, DuelCard, WeaponCard
from shrinehold.duel.definitions.gauntlet import Lasting
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.statuses import Held
from shrinehold.rules.worth import Judge

A_HEART = 0.8  # In the units of the bots' judgement.
AN_ABILITY = 1.4
A_SOURCE = 0.6
ENERGY = 0.22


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
        self.of_entity = lru_cache(maxsize=8192)(self._of_entity)
        self.spreading = lru_cache(maxsize=64)(self._spreading)

    def _good(self, tile: str) -> float:
        return self.underfoot.get(tile, 0) + self._entry.get(tile, 0)

    def _of_entity(
        self,
        hero: bool,
        card: str,
        row: hearts.Row,
        energy: int,
        most: int,
        regain: int,
        weapon: Weapon | None,
        arms: str | None,
        uses: int | None,
        statuses: tuple[Held, ...],
        turn: int,
    ) -> float:
        # Energy that the next turn would give back anyway is free to spend.
        worth = life(row, hero) + 0.8 * regain + 0.02 * energy + ENERGY * max(0, min(energy, most - regain))
        if weapon:
            worth += 1.2 + might(weapon) * (0.4 + 0.15 * min(4, uses or 4)) if arms else might(weapon)
        return worth + self.of(card, arms, statuses, turn)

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

    def of_card(self, card: DuelCard) -> float:
        """Unplayed, and with no board to try it on."""
        judge = self._judge
        worth = A_HEART * judge.effects(getattr(card, "effects", ()))
        if isinstance(card, Creature):
            worth += life(card.hearts, False) + 0.8 * card.regain + (might(card.weapon) if card.weapon else -1)
            return (worth + self.of(card.id, None, (), 0)) * (0.7 if card.native else 1)
        if isinstance(card, WeaponCard):
            return 1.2 + might(card.weapon) + self.of("", card.id, (), 0)
        return worth

    def of_relic(self, relic: Lasting) -> float:
        return self._judge.effects(relic.start) + 2 * self._judge.powers(relic.powers)

    def _spreading(self, hero: str) -> list[tuple[frozenset[str], float]]:
        """What spreads is good for one who is at home on it."""
        book = self._book
        return [
            (frozenset({id}), A_SOURCE if laid in book.homes_of(hero) or self._good(laid) > 0 else -A_SOURCE)
            for id, tile in book.tiles.items()
            if (laid := tile.spreads)
        ]


@lru_cache(maxsize=512)
def life(row: hearts.Row, hero: bool) -> float:
    hits = hearts.toughness(row) + 0.4 * row.count("stone") - 0.1 * min(5, row.count("cursed"))
    # A hero's last hearts are dearer than its first.
    return float(0.7 * hits + 3 * hits**0.5) if hero else 0.8 + 0.8 * hits


def might(weapon: Weapon) -> float:
    return weapon.attack * (0.8 + 0.2 * weapon.range) * (0.5 + 0.5 / (weapon.cost or 1)) + weapon.block


def worths(world: DuelWorld) -> Worths:
    return world.book.content.once(Worths)


def _rounds_left(held: Held, turn: int) -> float:
    return (held.until - turn) / 2 if held.until else 1000
