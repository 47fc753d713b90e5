"""What an example of a battle gives, does and looks at."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.selector import At, GroundId
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.definitions.units import ClassId, ReactionId
from shrinehold.battle.fields.masks import HEXES
from shrinehold.battle.verbs.base import SkillId
from shrinehold.battle.verbs.units import MonsterId
from shrinehold.content.definition import KeyPath, Part, Problem, refers_to
from shrinehold.content.diagnostics import did_you_mean, listed
from shrinehold.content.library import Content
from shrinehold.rules.dialect import StatusId, StatWord
from shrinehold.rules.examples import Figure, Label, Luck, MustBeRefused
from shrinehold.rules.selectors import Word

Places = Annotated[tuple[At, ...], Meta(max_length=len(HEXES.all))]
Number = Annotated[int, Meta(ge=0, le=1_000_000)]
Items = Annotated[tuple[Annotated[str, refers_to("items")], ...], Meta(max_length=8)]
Whose = Literal["own", "rival"]
AnySide = Literal["own", "rival", "neutral"]

_DOINGS = ("move", "attack", "use", "tame", "undo", "end_turn", "turn_of")


class InBattle(Part, frozen=True, kw_only=True):
    dialect = DIALECT


class Fighter(InBattle, frozen=True, kw_only=True):
    """A unit as a battle's example finds it. It may have any skills and gear. With neither a `unit_class` nor a
    `monster` it has 100 health, a move of 4, a wait of 100, an attack of 5, and nothing else."""

    unit_class: Annotated[ClassId | None, Meta(description="Its class.")] = None
    monster: Annotated[MonsterId | None, Meta(description="Or what monster it is.")] = None
    side: Annotated[Whose, Meta(description="Whose it is.")] = "own"
    at: Annotated[At, Meta(description="`[column, row]`, from 0. Hexes in one row are neighbours in a line.")]
    health: Annotated[Annotated[int, Meta(ge=1, le=9999)] | None, Meta(description="Without it, full.")] = None
    skills: Annotated[tuple[SkillId, ...], Meta(description="What it has learned.", max_length=12)] = ()
    reaction: Annotated[ReactionId | None, Meta(description="The one that is set.")] = None
    level: Annotated[int, Meta(description="Its level. It gains no traits by it.", ge=1, le=20)] = 1
    promotion: Annotated[Annotated[str, refers_to("promotions")] | None, Meta(description="What it has become.")] = None
    traits: Annotated[
        tuple[Annotated[str, refers_to("battle_traits")], ...], Meta(description="Its traits and scars.", max_length=8)
    ] = ()
    equipment: Annotated[
        tuple[Annotated[str, refers_to("equipment")], ...], Meta(description="What it wears.", max_length=3)
    ] = ()
    items: Annotated[Items, Meta(description="What it carries.")] = ()
    statuses: Annotated[
        dict[StatusId, Annotated[int, Meta(ge=1, le=1000)]], Meta(description="The stacks of each, for good.")
    ] = {}


class Position(InBattle, frozen=True, kw_only=True):
    """A battle at time 0, to rout the rival. `arrival` triggers fire, and then one unit takes a turn. Each of the
    others is due after its wait."""

    units: Annotated[
        dict[Label, Fighter],
        Meta(description="By labels of your own. Their alphabetical order settles ties.", min_length=2, max_length=24),
    ]
    acting: Annotated[Label | None, Meta(description="Whose turn it is. Without it, that of your first unit.")] = None
    grounds: Annotated[
        dict[GroundId, Places],
        Meta(description="The hexes of each. The rest are grass, in a field of 12 by 8 or as much more as they need."),
    ] = {}
    horoscope: Annotated[Annotated[str, refers_to("horoscopes")] | None, Meta(description="Without it, none.")] = None
    terrain: Annotated[
        Annotated[str, refers_to("terrains")] | None, Meta(description="For its keywords, triggers and auras alone.")
    ] = None
    wild: Annotated[bool, Meta(description="The rival's monsters can be tamed.")] = False
    luck: Luck = None

    def problems(self, content: Content) -> Iterable[Problem]:
        taken = set()
        for label, unit in self.units.items():
            yield from off_field(("units", label, "at"), [unit.at])
            if unit.unit_class and unit.monster:
                yield Problem(("units", label), f"`{label}` has a `unit_class` and a `monster`", "Keep one of them.")
            if unit.at in taken:
                yield Problem(("units", label, "at"), "another unit stands there", "Choose a free hex.")
            taken.add(unit.at)
        for ground, places in self.grounds.items():
            yield from off_field(("grounds", ground), places)
        if len({unit.side for unit in self.units.values()}) < 2:
            yield Problem(("units",), "a battle needs a unit on each side", "Give one `side: rival`, and one not.")


class BattleStep(Part, frozen=True, kw_only=True):
    """One action of the unit whose turn it is. It has one of `move`, `attack`, `use`, `tame`, `undo`, `end_turn` and
    `turn_of`."""

    move: Annotated[At | None, Meta(description="It walks to this hex.")] = None
    attack: Annotated[Label | None, Meta(description="It makes its default attack on this unit.")] = None
    use: Annotated[Word | None, Meta(description="It uses the skill or the item with this id.")] = None
    tame: Annotated[Label | None, Meta(description="It tries to tame this unit.")] = None
    undo: Annotated[Literal["move"] | None, Meta(description="It takes its last move back.")] = None
    end_turn: Annotated[Annotated[int, Meta(ge=1, le=200)] | None, Meta(description="This many turns end.")] = None
    turn_of: Annotated[Label | None, Meta(description="Turns end until the next one of this unit begins.")] = None
    at: Annotated[
        Label | At | None, Meta(description="Where `use` is aimed: a label or a hex. Without it, at the user.")
    ] = None
    label: Annotated[Label | None, Meta(description="A label for the first unit that this step summons.")] = field(
        default=None, name="as"
    )
    refused: MustBeRefused = False

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(getattr(self, key) is not None for key in _DOINGS) != 1:
            yield Problem((), f"a step needs exactly one of {listed(_DOINGS)}", "Write one step for each.")
        elif self.at is not None and not self.use:
            yield Problem(("at",), "`at` is only for `use`", "Remove it.", on_key=True)
        if self.use and not isinstance(content.get(self.use), Usable):
            message = f"there is no skill or item `{self.use}`{did_you_mean(self.use, set(content.of(Usable)))}"
            yield Problem(("use",), message, "Name one by its id.", code="unknown-id")
        yield from off_field(("move",), [self.move] if self.move else [])
        yield from off_field(("at",), [self.at] if isinstance(self.at, tuple) else [])


class FighterSeen(InBattle, frozen=True, kw_only=True):
    """What has become of a unit in a battle. Only the keys that are written are compared."""

    alive: Annotated[bool | None, Meta(description="Whether it is on the field.")] = None
    kind: Annotated[Word | None, Meta(description="The id of its class, or of the monster that it is.")] = None
    side: Annotated[AnySide | None, Meta(description="Whose it is.")] = None
    at: Annotated[At | None, Meta(description="Its hex.")] = None
    health: Annotated[Number | None, Meta(description="What it has left.")] = None
    due: Annotated[Number | None, Meta(description="The time of its next turn.")] = None
    charged: Annotated[bool | None, Meta(description="Whether its reaction could fire.")] = None
    items: Annotated[Items | None, Meta(description="What it carries.")] = None
    resting: Annotated[dict[SkillId, Number] | None, Meta(description="The turns until each skill is ready.")] = None
    statuses: Annotated[
        dict[StatusId, Number] | None, Meta(description="The stacks of each, keywords too; 0 for one that it lacks.")
    ] = None
    stats: Annotated[dict[StatWord, Figure] | None, Meta(description="Any of its stats.")] = None
    hurt_chance: Annotated[
        Number | None,
        Meta(description="The odds that the forecast gave, in whole percent, that the last action would hurt it."),
    ] = None


class BattleSeen(Part, frozen=True, kw_only=True):
    """How a battle stands. Only the keys that are written are compared."""

    units: Annotated[dict[Label, FighterSeen] | None, Meta(description="By their labels.")] = None
    standing: Annotated[
        dict[AnySide, Number] | None, Meta(description="How many units each side has on the field.")
    ] = None
    grounds: Annotated[dict[GroundId, Places] | None, Meta(description="All the hexes of each, row by row.")] = None
    claimed: Annotated[dict[Whose, Places] | None, Meta(description="The hexes that each side has claimed.")] = None
    acting: Annotated[Label | None, Meta(description="Whose turn it is.")] = None
    moves_left: Annotated[Number | None, Meta(description="Of that unit.")] = None
    interactions: Annotated[Number | None, Meta(description="That it has left.")] = None
    time: Annotated[Number | None, Meta(description="What the clock shows.")] = None
    outcome: Annotated[Literal["win", "loss", "draw", "open"] | None, Meta(description="For you.")] = None


def off_field(path: KeyPath, places: Iterable[tuple[int, ...]]) -> Iterable[Problem]:
    if any(row >= HEXES.height for _, row in places):
        yield Problem(path, "a hex is off the field", f"Count rows from 0 to {HEXES.height - 1}.")
