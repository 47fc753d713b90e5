"""The real duel in which an example is played."""

from shrinehold.content.definition import KeyPath
from shrinehold.content.diagnostics import did_you_mean, listed
from shrinehold.content.library import Content
from shrinehold.core.game import Action, Refused
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Turn
from shrinehold.duel.board.compass import grid_of
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.duel.examples.position import HEROES, DuelSeen, DuelStep, EntitySeen, PlayerSeen, Position, Standing
from shrinehold.duel.game import Duel
from shrinehold.duel.play import attacks, hands
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.state import Entity, Side, State
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.examples import LoadedDice, Misstep, judge_step
from shrinehold.rules.statuses import Held

PLAIN_HERO = Hero(id="plain hero", name="Hero", hearts=("red",) * 10, weapon=Weapon(), deck=())


class Table:
    def __init__(self, given: Position, content: Content) -> None:
        book = content.once(_book)
        tiles = {cell: tile for tile, cells in given.tiles.items() for cell in cells}
        sides = [
            Side(hero=each.hero or PLAIN_HERO.id, hand=each.hand, deck=each.deck, mana=each.mana, max_mana=each.mana)
            for each in (given.you, given.rival)
        ]
        laid = tuple(tiles.get(cell, book.rules.plain_tile) for cell in grid_of(given.size).cells)
        state = State(size=given.size, tiles=laid, entities=[], sides=(sides[0], sides[1]), turn=2 * given.round - 2)
        self.world = world = DuelWorld(book, state, quiet=True)
        self.labels = {
            label: self._stand(label, given.entities.get(label, Standing()), cell)
            for label, cell in given.places().items()
            if cell
        }
        world.due.clear()
        world.state.tallies = {}
        world.look_again()
        world.roller = LoadedDice(given.luck) if given.luck else None
        self.game = Duel(DuelSetup(), world)

    def take(self, index: int, step: DuelStep) -> None:
        state, refusal = self.world.state, None
        known = {id(each) for each in state.entities}
        side = state.sides[state.seat]
        hand, gifts = side.hand, side.gifts
        if step.play and step.play not in hand:
            side.hand, side.gifts = (*hand, step.play), (*gifts, step.play)
        try:
            for _ in range(step.end_turn or 1):
                if not (step.end_turn and state.outcome):
                    self.game.apply(self._action(step, ("when", index)))
        except Refused as refused:
            refusal, side.hand, side.gifts = str(refused), hand, gifts
        judge_step(index, refusal, step.refused)
        if step.label:
            if (new := next((each for each in state.entities if id(each) not in known), None)) is None:
                raise Misstep(("when", index, "as"), "this step leaves no new entity on the board", "Remove `as`.")
            self.labels[step.label] = new

    def entity(self, label: str, path: KeyPath) -> Entity:
        if label not in self.labels:
            message = f"nothing has the label `{label}`{did_you_mean(label, self.labels)}"
            raise Misstep(path, message, f"The labels are {listed(list(self.labels), 'and')}.")
        return self.labels[label]

    def seen(self) -> DuelSeen:
        world, state = self.world, self.world.state
        cells = grid_of(state.size).cells
        return DuelSeen(
            entities={label: self._seen(entity) for label, entity in self.labels.items()},
            you=self._player(0),
            rival=self._player(1),
            tiles={tile: tuple(cell for cell in cells if world.tile(cell) == tile) for tile in world.book.tiles},
            round=state.round,
            outcome=state.outcome or "open",
        )

    def _stand(self, label: str, given: Standing, cell: Cell) -> Entity:
        world = self.world
        seat = HEROES.index(label) if label in HEROES else int(given.side == "rival")
        side = world.state.sides[seat]
        side.summoned += label not in HEROES
        entity = embody(world.book.fighters[given.card or side.hero], 2 * side.summoned + seat, cell)
        entity.facing, entity.hearts = given.facing or entity.facing, given.hearts or entity.hearts
        entity.energy = entity.energy if given.energy is None else given.energy
        entity.statuses = tuple(Held(id, stacks) for id, stacks in given.statuses.items())
        world.put(entity)
        if given.arms:
            attacks.arm(world, entity, given.arms)
        return entity

    def _action(self, step: DuelStep, path: KeyPath) -> Action:
        at, target = self._cell(step.at, (*path, "at")), self._cell(step.target, (*path, "target"))
        if step.play:
            return Play(step.play, at, target)
        if step.end_turn:
            return EndTurn()
        id = self.entity(step.move or step.attack or step.ability or step.turn or "", path).id
        if at and (step.move or step.attack):
            return Move(id, at) if step.move else Attack(id, at)
        return Activate(id, at) if step.ability else Turn(id, step.facing)

    def _cell(self, place: str | tuple[int, ...] | None, path: KeyPath) -> Cell | None:
        return self.entity(place, path).cell if isinstance(place, str) else (place[0], place[1]) if place else None

    def _seen(self, entity: Entity) -> EntitySeen:
        world = self.world
        return EntitySeen(
            alive=world.alive(entity),
            card=entity.card,
            side="rival" if entity.seat else "own",
            at=entity.cell,
            facing=entity.facing,
            hearts=entity.hearts,
            health=hearts.full(entity.hearts),
            energy=entity.energy,
            armed=entity.weapon is not None,
            statuses=world.shown(entity),
            stats={stat: world.stat(entity, stat) for stat in DIALECT.stats},
        )

    def _player(self, seat: int) -> PlayerSeen:
        world, side = self.world, self.world.state.sides[seat]
        return PlayerSeen(
            hand=side.hand,
            deck=side.deck,
            mana=side.mana,
            prices={id: hands.price(world, seat, world.book.cards[id]) for id in side.hand},
            summons=tuple(each.card for each in world.state.entities if each.seat == seat and not each.hero),
            blind=world.blind(seat),
        )


def _book(content: Content) -> DuelBook:
    return DuelBook(Content([*content, PLAIN_HERO]))
