"""A duel laid out by hand."""

from msgspec.structs import replace

from shrinehold.core import Refused
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Turn
from shrinehold.duel.definitions.tiles import Tile
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.duel.game import Duel
from shrinehold.duel.play import legality, orders
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.sight import witnessed
from shrinehold.duel.state import Mark
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.statuses import Held
from shrinehold_tools.loading import load

CONTENT = load()
LETTERS = {tile.letter: tile.id for tile in CONTENT.of(Tile).values()}
HEARTS = {"r": "red", "-": "empty", "n": "nature", "c": "cursed", "e": "energy", "s": "stone"}


def row(letters):
    return tuple(HEARTS[letter] for letter in letters)


def letters(entity):
    return "".join({heart: letter for letter, heart in HEARTS.items()}[heart] for heart in entity.hearts)


def darken(world, seat, rounds=5):
    world.give(world.entity(seat), "blind", 1, rounds, world.entity(seat))
    world.news.clear()
    world.due.clear()


def assert_indexes_are_fresh(world):
    """All that a world keeps to save time agrees with what one that is made anew works out."""
    fresh = DuelWorld(world.book, world.state)
    assert (world.standing, world.by_id, world.held) == (fresh.standing, fresh.by_id, fresh.held)
    assert all(fresh.tiled[kinds] == cells for kinds, cells in world.tiled.items())
    assert not fresh.present & ~world.present
    assert not any(bits & ~world.noted[id] for id, bits in fresh.noted.items())
    kept = legality.legal(world)
    assert kept == legality.legal(fresh)
    if not (world.state.outcome or world.state.deeds >= legality.MAX_DEEDS):
        ordered = [each for each in world.state.entities if each.seat == world.state.seat and not each.automate]
        given = [each for each in kept if isinstance(each, Turn | Move | Attack | Activate)]
        assert given == [order for each in ordered for order in orders.of_one(fresh, each)]


def marks_at(*cells):
    return tuple(Mark(cell, "cursed") for cell in cells)


class Table:
    """A plain 7x7 board, empty hands, 8 mana, and heroes at (0, 3) and (6, 3): with just ten hearts, unless named."""

    def __init__(self, hero=None, rival=None, round=1, content=CONTENT):
        setup = DuelSetup(size=7, first=0, hero=hero or "warrior", rival=rival or "warrior")
        self.game = Duel.start(content, setup)
        self.world, self.state = self.game.world, self.game.world.state
        self.state.tiles, self.state.marks, self.state.turn = ("default",) * 49, (), 2 * (round - 1)
        del self.state.entities[2:]
        self.own, self.other = self.state.sides
        for side, entity, named in zip(self.state.sides, self.state.entities, (hero, rival), strict=True):
            side.hand, side.mana, side.may_mulligan, side.signature = (), 8, False, None
            if not named:
                entity.card, entity.hearts = "", row("r" * 10)
        self.hero, self.rival = self.state.entities
        self.world.survey()

    def put(self, cell, hearts=None, seat=0, card=None, weapon=None, statuses=(), **fields):
        """A card's entity, or one with three red hearts, 3 energy and a weapon of 1."""
        side = self.state.sides[seat]
        side.summoned += 1
        entity = embody(self.game.content[card or "squire"], 2 * side.summoned + seat, cell)
        if not card:
            entity = replace(entity, card="", hearts=row("rrr"), energy=3, max_energy=3)
        if weapon is not None:
            entity.weapon, entity.uses = Weapon(**weapon), weapon.get("durability")
        entity.statuses = tuple(map(Held, statuses))
        entity = replace(entity, hearts=row(hearts) if hearts else entity.hearts, **fields)
        self.world.put(entity)
        return entity

    def foe(self, cell, hearts=None, **fields):
        return self.put(cell, hearts, seat=1, **fields)

    def has(self, entity, status):
        return self.world.stacks(entity, status) > 0

    @property
    def marks(self):
        return tuple(each.cell for each in self.state.marks)

    def lay(self, letter, *cells):
        for cell in cells:
            self.world.lay(cell, LETTERS[letter])

    def tiles(self, tile):
        return {(index % 7, index // 7) for index, each in enumerate(self.state.tiles) if each == tile}

    def do(self, action, seen_by=0):
        return witnessed(self.game.apply(action), seen_by)

    def play(self, card, cell=None):
        side = self.state.sides[self.state.seat]
        side.hand, side.mana = (*side.hand, card), 8
        self.do(Play(card, cell))
        return self.world.standing.get(cell)

    def end(self, turns=1):
        for _ in range(turns):
            self.do(EndTurn())

    def refusal(self, action):
        """Also holds that the refusal changes nothing, and that the action was not listed."""
        before = self.game.save()
        try:
            self.game.apply(action)
        except Refused as refused:
            assert self.game.save() == before and action not in self.game.legal()
            return str(refused)
        return None
