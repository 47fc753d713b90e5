"""What a worked example of a duel says: the position, the steps, and what must then be seen."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.diagnostics import listed
from shrinehold.content.library import Content
from shrinehold.core.game import Outcome
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.definitions.cards import Creature, WeaponCard
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.terms import MAX_ENERGY, MAX_HEARTS, CardId, Facing, Heart, Hearts, TileId
from shrinehold.rules.dialect import StatusId, StatWord
from shrinehold.rules.examples import Figure, Label, Luck, MustBeRefused

Coordinate = Annotated[int, Meta(ge=0, le=8)]
Place = tuple[Coordinate, Coordinate]
# No fixed tuple here: in a union with text that has a pattern, one crashes msgspec's garbage collection.
Pointed = Label | Annotated[tuple[Coordinate, ...], Meta(min_length=2, max_length=2)]
Number = Annotated[int, Meta(ge=0, le=100_000)]
Cards = Annotated[tuple[CardId, ...], Meta(max_length=100)]
Whose = Literal["own", "rival"]
HEROES = ("hero", "rival")


class InDuel(Part, frozen=True, kw_only=True):
    dialect = DIALECT


class Standing(InDuel, frozen=True, kw_only=True):
    """An entity as a duel's example finds it. It has not just arrived."""

    card: Annotated[CardId | None, Meta(description="A summon or an Automate. The two heroes have none.")] = None
    side: Annotated[Whose, Meta(description="Whose it is.")] = "own"
    at: Annotated[Place | None, Meta(description="`[x, y]`: x grows east, y south.")] = None
    facing: Annotated[Facing | None, Meta(description="Without it, towards the other hero's end.")] = None
    hearts: Annotated[Hearts | None, Meta(description="In place of its card's.")] = None
    energy: Annotated[Annotated[int, Meta(ge=0, le=MAX_ENERGY)] | None, Meta(description="Without it, full.")] = None
    arms: Annotated[CardId | None, Meta(description="A weapon card that it has been given.")] = None
    statuses: Annotated[
        dict[StatusId, Annotated[int, Meta(ge=1, le=1000)]], Meta(description="The stacks of each, for good.")
    ] = {}


class Player(InDuel, frozen=True, kw_only=True):
    """One player in a duel's example."""

    hero: Annotated[
        Annotated[str, refers_to("heroes")] | None,
        Meta(description="Without it, one with ten red hearts, 4 energy and a weapon of 1, and nothing else."),
    ] = None
    hand: Annotated[Cards, Meta(description="Its cards.")] = ()
    deck: Annotated[Cards, Meta(description="The next card first.")] = ()
    mana: Annotated[Annotated[int, Meta(ge=0, le=99)], Meta(description="What it has now.")] = 8


class Position(InDuel, frozen=True, kw_only=True):
    """A duel in the middle of your turn. The heroes stand at the ends of the middle row, unless `entities` says."""

    size: Annotated[Annotated[int, Meta(ge=7, le=9)], Meta(description="Of the board.")] = 7
    round: Annotated[int, Meta(description="Which round it is.", ge=1, le=100)] = 1
    tiles: Annotated[dict[TileId, tuple[Place, ...]], Meta(description="The cells of each. The rest are plain.")] = {}
    you: Annotated[Player, Meta(description="The player whose turn it is.")] = Player()
    rival: Annotated[Player, Meta(description="The other.")] = Player()
    entities: Annotated[
        dict[Label, Standing],
        Meta(
            description="By labels of your own, and `hero` and `rival`. The first in the alphabet is the oldest.",
            max_length=40,
        ),
    ] = {}
    luck: Luck = None

    def problems(self, content: Content) -> Iterable[Problem]:
        taken = {}
        for label, cell in self.places().items():
            each, path = self.entities.get(label, Standing()), ("entities", label)
            if label in HEROES and each.card:
                yield Problem((*path, "card"), "a hero has no `card`", "Name the hero under `you` or `rival`.")
            elif label not in HEROES and each.card not in content.of(Creature):
                yield Problem(
                    path, f"`{label}` needs a `card` that stands on the board", "Name a summon or an Automate."
                )
            if each.arms and each.arms not in content.of(WeaponCard):
                yield Problem((*path, "arms"), f"`{each.arms}` is no weapon", "Name a card of type `weapon`.")
            if each.hearts and not hearts.full(each.hearts):
                yield Problem((*path, "hearts"), "all its `hearts` are empty", "Add a `red` one.")
            if cell is None or max(cell) >= self.size or cell in taken:
                yield Problem(path, f"`{label}` needs a free cell of the board", "Add or change its `at: [x, y]`.")
            taken[cell] = label
        for tile, cells in self.tiles.items():
            if any(max(cell) >= self.size for cell in cells):
                yield Problem(("tiles", tile), "a cell is off the board", f"Count from 0 to {self.size - 1}.")
        if self.size == 8:
            yield Problem(("size",), "a board is 7 or 9 cells a side", "Write 7 or 9.")

    def places(self) -> dict[str, Cell | None]:
        ends = {"hero": (0, self.size // 2), "rival": (self.size - 1, self.size // 2)}
        return {**ends, **{label: each.at or ends.get(label) for label, each in self.entities.items()}}


class DuelStep(Part, frozen=True, kw_only=True):
    """One action of the player whose turn it is. It has one of `play`, `move`, `attack`, `ability`, `turn` and
    `end_turn`."""

    play: Annotated[CardId | None, Meta(description="Plays this card. One that is not in the hand is free.")] = None
    move: Annotated[Label | None, Meta(description="This one walks.")] = None
    attack: Annotated[Label | None, Meta(description="This one attacks.")] = None
    ability: Annotated[Label | None, Meta(description="This one uses its ability.")] = None
    turn: Annotated[Label | None, Meta(description="This one turns on the spot.")] = None
    end_turn: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None, Meta(description="This many turns end: 2 make a round.")
    ] = None
    at: Annotated[Pointed | None, Meta(description="Where: a label, or `[x, y]`.")] = None
    target: Annotated[Pointed | None, Meta(description="What a summon that has an `aim` then points at.")] = None
    facing: Annotated[Facing, Meta(description="For `turn`.")] = "north"
    label: Annotated[Label | None, Meta(description="A label for the first entity that this step summons.")] = field(
        default=None, name="as"
    )
    refused: MustBeRefused = False

    def problems(self, content: Content) -> Iterable[Problem]:
        keys = ("play", "move", "attack", "ability", "turn", "end_turn")
        if sum(getattr(self, key) is not None for key in keys) != 1:
            yield Problem((), f"a step needs exactly one of {listed(keys)}", "Write one step for each.")
        elif (self.move or self.attack) and self.at is None:
            yield Problem((), "`at` is missing", "Add `at`: a label, or `[x, y]`.")


class EntitySeen(InDuel, frozen=True, kw_only=True):
    """What has become of an entity in a duel. Only the keys that are written are compared."""

    alive: Annotated[bool | None, Meta(description="Whether it is on the board.")] = None
    card: Annotated[CardId | None, Meta(description="What it is.")] = None
    side: Annotated[Whose | None, Meta(description="Whose it is.")] = None
    at: Annotated[Place | None, Meta(description="Its cell.")] = None
    facing: Annotated[Facing | None, Meta(description="Which way it looks.")] = None
    hearts: Annotated[
        Annotated[tuple[Heart, ...], Meta(max_length=MAX_HEARTS)] | None, Meta(description="Its row.")
    ] = None
    health: Annotated[Number | None, Meta(description="How many of its hearts are full.")] = None
    energy: Annotated[Number | None, Meta(description="Its energy.")] = None
    armed: Annotated[bool | None, Meta(description="Whether it has a weapon.")] = None
    statuses: Annotated[
        dict[StatusId, Number] | None, Meta(description="The stacks of each, keywords too; 0 for one that it lacks.")
    ] = None
    stats: Annotated[dict[StatWord, Figure] | None, Meta(description="Any of its stats.")] = None


class PlayerSeen(Part, frozen=True, kw_only=True):
    """What a player in a duel has. Only the keys that are written are compared."""

    hand: Annotated[Cards | None, Meta(description="Its cards, in the order in which they came.")] = None
    deck: Annotated[Cards | None, Meta(description="Its deck, the next card first.")] = None
    mana: Annotated[Number | None, Meta(description="What it has left.")] = None
    prices: Annotated[dict[CardId, Number] | None, Meta(description="What cards of its hand cost now.")] = None
    summons: Annotated[Cards | None, Meta(description="The cards of its entities on the board, oldest first.")] = None
    blind: Annotated[bool | None, Meta(description="Whether it is in the dark.")] = None


class DuelSeen(Part, frozen=True, kw_only=True):
    """How a duel stands. Only the keys that are written are compared."""

    entities: Annotated[dict[Label, EntitySeen] | None, Meta(description="By their labels.")] = None
    you: Annotated[PlayerSeen | None, Meta(description="The player who began.")] = None
    rival: Annotated[PlayerSeen | None, Meta(description="The other.")] = None
    tiles: Annotated[dict[TileId, tuple[Place, ...]] | None, Meta(description="All the cells of each, row by row.")] = (
        None
    )
    round: Annotated[Number | None, Meta(description="Which round it is.")] = None
    outcome: Annotated[Outcome | Literal["open"] | None, Meta(description="For you.")] = None
