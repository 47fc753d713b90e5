"""The numbers of the siege's own rules."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from shrinehold.content.definition import ANY_ID, Definition, Part, Problem
from shrinehold.content.library import Content
from shrinehold.siege.definitions.attacks import Strike

STANDARD = "standard"
# No mod can go beyond these, so no stored game may.
HIGHEST_LEVEL, MOST_CARDS, MOST_PUSHED, MOST_STOPPED, MOST_SUMMONED = 12, 7, 200, 600, 5000

Size = Annotated[int, Meta(ge=1, le=1_000_000)]
Day = Annotated[int, Meta(ge=1, le=1000)]
Floor = Literal["grass", "loam", "scree", "sand", "mud", "snow", "ash"]
Price = Annotated[int, Meta(ge=0, le=999)]


class RaidDay(Part, frozen=True, kw_only=True):
    """One day of a raid."""

    depth: Annotated[int, Meta(description="The day of a full siege whose cards and enemies it has.", ge=1, le=1000)]
    size: Annotated[Size, Meta(description="The wave, in threat, that would be an even contest as the last.")]
    easing: Annotated[
        int, Meta(description="The percent of a wave that comes when this many days, less one, are left.", ge=1, le=100)
    ]


class Raids(Part, frozen=True, kw_only=True):
    """A short siege, which has no slow start."""

    days: Annotated[
        tuple[RaidDay, ...], Meta(description="A siege that is no longer than this list is a raid.", max_length=20)
    ]
    supplies: Annotated[int, Meta(description="Times the first stores and the shrine's income.", ge=1, le=20)]
    xp: Annotated[int, Meta(description="Times the XP that a level takes.", ge=1, le=20)]
    spread: Annotated[float, Meta(description="Times as long for a wave to come out.", ge=0.1, le=10)]
    workers: Annotated[int, Meta(description="Further workers.", ge=0, le=100)]
    cards: Annotated[int, Meta(description="Further cards offered, and further picks.", ge=0, le=4)]


class Work(Part, frozen=True, kw_only=True):
    """How long workers take, in seconds."""

    per_cell: Annotated[float, Meta(description="To walk a cell.", ge=0.05, le=10)]
    gathering: Annotated[float, Meta(description="To take up a load.", ge=0.05, le=60)]
    training: Annotated[float, Meta(description="To add a level.", ge=0.05, le=60)]
    per_point: Annotated[float, Meta(description="To repair a piece or a body point.", ge=0.05, le=60)]
    longest_repair: Annotated[float, Meta(description="At most, for one repair.", ge=0.05, le=600)]


class Prices(Part, frozen=True, kw_only=True):
    """What is bought without a card. Each is a number of resources, taken from those of which there are most."""

    reroll: Annotated[Price, Meta(description="The morning's first. Each further one costs that much more.")] = 3
    move: Annotated[Price, Meta(description="To move something, and 1 more for each of its levels.")] = 2
    upgrade: Annotated[
        tuple[Price, Price, Price],
        Meta(description="For [a, b, c], leaving level L costs a + b L, and c for each upgrade bought before."),
    ] = (8, 4, 2)
    specialties: Annotated[tuple[Price, Price], Meta(description="A defender's first and second.")] = (0, 16)


class Assaults(Part, frozen=True, kw_only=True):
    """The parts in which a day's wave comes."""

    more_from: Annotated[
        tuple[Day, ...], Meta(description="Each of these days brings one more than the day before.", max_length=8)
    ] = (1, 6, 12)
    seconds: Annotated[float, Meta(description="How long one takes to come out, on day 0.", ge=1, le=120)] = 6
    seconds_a_day: Annotated[float, Meta(description="How much longer on each day.", ge=0, le=10)] = 0.45
    lull: Annotated[float, Meta(description="The seconds between two.", ge=0, le=120)] = 4
    reward_every: Annotated[
        float, Meta(description="Calling one early gives a resource for so many seconds saved.", ge=0.5, le=120)
    ] = 3


class SiegeRules(Definition, frozen=True, kw_only=True):
    """The numbers of the siege's own rules. There is one, `standard`, which a mod changes with a patch."""

    namespace = "siege_rules"
    removable: ClassVar[bool] = False

    waves: Annotated[
        tuple[Size, ...],
        Meta(
            description="Each day's wave in threat, up to the last day. A goblin is about 1.",
            min_length=1,
            max_length=100,
        ),
    ]
    largest_group: Annotated[
        int,
        Meta(
            description="The most enemies of one kind in a wave. If that leaves it short, the three strongest double.",
            ge=1,
            le=1000,
        ),
    ]
    new_for: Annotated[int, Meta(description="The days for which a new enemy comes twice as often.", ge=0, le=100)]
    endless_growth: Annotated[int, Meta(description="Percent more to take off each day after the last.", ge=0, le=25)]
    endless_bosses: Annotated[int, Meta(description="After the last day, bosses come every so many.", ge=1, le=100)]
    boss_days: Annotated[
        tuple[Day, ...], Meta(description="The days on which one of the faction's `bosses` comes.", max_length=30)
    ] = ()
    boss_growth: Annotated[int, Meta(description="Percent more body for those bosses each day.", ge=0, le=50)] = 0
    assaults: Annotated[Assaults, Meta(description="The parts in which a wave comes.")] = Assaults()
    prices: Annotated[Prices, Meta(description="Of what is bought without a card.")] = Prices()
    floors: Annotated[
        dict[Annotated[str, ANY_ID], Floor],
        Meta(description="By a terrain's id, how its open ground looks, if not as its `floor`."),
    ] = {}
    specialty_levels: Annotated[
        tuple[Day, Day], Meta(description="The levels at which a defender chooses its two specialties.")
    ] = (3, 5)
    most_pushed: Annotated[
        int, Meta(description="The cells that an enemy can be thrown back in all.", ge=0, le=MOST_PUSHED)
    ]
    longest_stop: Annotated[
        float, Meta(description="The seconds that an enemy can be blocked or stunned in all.", ge=0, le=MOST_STOPPED)
    ]
    most_summoned: Annotated[
        int, Meta(description="How many enemies can be summoned or transformed in a day.", ge=0, le=MOST_SUMMONED)
    ]
    blessing_returns: Annotated[float, Meta(description="The seconds until a blessing is back.", ge=0.05, le=600)]
    melee: Annotated[Strike, Meta(description="How a fighter with no attack of its own hits in close combat.")]
    first_influence: Annotated[float, Meta(description="The radius of the shrine's influence.", ge=3, le=12)]
    offered: Annotated[int, Meta(description="The cards offered each morning.", ge=3, le=MOST_CARDS)]
    most_offered: Annotated[int, Meta(description="However many more are added.", ge=3, le=MOST_CARDS)]
    picks: Annotated[int, Meta(description="The cards that may be picked each morning.", ge=1, le=MOST_CARDS)]
    pass_gives: Annotated[int, Meta(description="The resources for a pick that is passed.", ge=0, le=100)]
    hand_limit: Annotated[int, Meta(description="The most cards in the hand.", ge=1, le=12)]
    most_leaning: Annotated[
        int, Meta(description="Each card played makes its type a sixth likelier, up to this many.", ge=0, le=100)
    ]
    level_xp: Annotated[
        tuple[Size, Size, Size, Size],
        Meta(description="For [a, b, c, d], leaving level L takes a + b L + c L² + L³ / d XP."),
    ]
    choices: Annotated[int, Meta(description="The bonuses that a level-up offers.", ge=1, le=3)]
    max_level: Annotated[int, Meta(description="The highest level of a building or a trap.", ge=1, le=HIGHEST_LEVEL)]
    elite_level: Annotated[int, Meta(description="From this level a defender fires at one more enemy.", ge=1, le=99)]
    range_per_level: Annotated[float, Meta(description="The cells of range that a level adds.", ge=0, le=2)]
    hands: Annotated[int, Meta(description="The workers that only ever train and repair.", ge=1, le=20)]
    work: Annotated[Work, Meta(description="How long workers take.")]
    raids: Annotated[Raids, Meta(description="How a short siege differs.")]

    @property
    def last_day(self) -> int:
        return len(self.waves)

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.id != STANDARD:
            yield Problem(("id",), f"only the rules called `{STANDARD}` are read", f"Patch `{STANDARD}` instead.")


def rules_of(content: Content) -> SiegeRules:
    return content.of(SiegeRules)[STANDARD]
