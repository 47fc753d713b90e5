"""The numbers that hold for every kingdom, and those that a difficulty sets."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId, Slot
from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.kingdom.definitions.card_effects import cannot_stand
from shrinehold.kingdom.definitions.effects import AnyBuildingEffect, Quarters
from shrinehold.kingdom.definitions.ids import BuildingId, EventId, LandId, SiegeCardId
from shrinehold.kingdom.definitions.powers import BattleStatuses, Host
from shrinehold.kingdom.definitions.resources import Amounts, spell_out
from shrinehold.kingdom.definitions.works import effects_text

Percent = Annotated[int, Meta(ge=0, le=100)]
Scale = Annotated[int, Meta(ge=10, le=1000)]
Strength = Annotated[int, Meta(ge=0, le=1000)]
Rounds = Annotated[int, Meta(ge=1, le=100)]
Slots = Annotated[int, Meta(ge=1, le=6)]


class KingdomDifficulty(Host, frozen=True, kw_only=True):
    """What a difficulty means in a kingdom. One that has none of these plays as the usual. Its powers are those of the
    player's realm."""

    sort = "realm"

    difficulty: Annotated[str, refers_to("difficulties"), Meta(description="Which it is for.")]
    head_start: Annotated[
        int, Meta(description="The rounds for which rivals have built before the first.", ge=0, le=20)
    ] = 0
    boldness: Annotated[Scale, Meta(description="How often rivals attack and raid, in percent of their own way.")] = 100
    raids: Annotated[Scale, Meta(description="The strength of raids, in percent of the usual.")] = 100
    guards: Annotated[Scale, Meta(description="That of the monsters of wild tiles, in percent.")] = 100
    gift: Annotated[Amounts, Meta(description="What the player has at the start, beyond what every realm has.")] = {}
    deadly: Annotated[bool, Meta(description="The fallen stay dead.")] = False

    def text(self, content: Content) -> Text:
        ahead = plural("rivals start {n} round ahead", "rivals start {n} rounds ahead", self.head_start)
        parts = [
            ahead if self.head_start else (),
            phrase("rivals attack at {percent}% of their usual rate", percent=self.boldness)
            if self.boldness != 100
            else (),
            phrase("[raids|raid] have {percent}% of their usual strength", percent=self.raids)
            if self.raids != 100
            else (),
            phrase("monsters have {percent}% of their usual strength", percent=self.guards)
            if self.guards != 100
            else (),
            phrase("start with {goods} more", goods=spell_out(content, self.gift)) if self.gift else (),
            phrase("the fallen stay dead") if self.deadly else phrase("the fallen come back with [wounds]"),
        ]
        return joined([*map(sentence, parts), self.powers_text(content)])


class KingdomRules(Host, frozen=True, kw_only=True):
    """The numbers of every kingdom. The game reads the one with the id `kingdom_rules`; patch it to change them.
    Every realm has its powers.

    A strength is in the money that a band is worth. What grows by the round grows more slowly on a larger world.
    """

    sort = "realm"
    removable: ClassVar[bool] = False

    stores: Annotated[Amounts, Meta(description="What every realm starts with.")]
    army: Annotated[
        tuple[ClassId, ...], Meta(description="The units that every realm starts with.", min_length=1, max_length=12)
    ]
    home: Annotated[
        tuple[LandId, ...],
        Meta(description="The land of every capital, and then of its first neighbours.", min_length=1, max_length=4),
    ]
    capital: Annotated[tuple[AnyBuildingEffect, ...], Meta(description="What a capital does.", max_length=12)]
    built: Annotated[tuple[BuildingId, ...], Meta(description="What stands in it at the start.", max_length=6)] = ()
    capital_slots: Annotated[Slots, Meta(description="The buildings that a capital holds.")] = 4
    seat_slots: Annotated[Slots, Meta(description="The buildings that a seat holds. Other tiles hold one.")] = 2
    fighters: Annotated[int, Meta(description="How many units may fight in a battle.", ge=1, le=12)] = 5
    tile_eats: Annotated[int, Meta(description="The food that each tile's people eat in a round.", ge=0, le=20)] = 1
    unit_eats: Annotated[int, Meta(description="The food that each unit eats in a round.", ge=0, le=20)] = 2
    famine: Annotated[Percent, Meta(description="The happiness lost in a round with no food at all.")] = 60
    plenty: Annotated[Percent, Meta(description="The happiness gained in a round with enough.")] = 10
    defeat: Annotated[Percent, Meta(description="The happiness lost with a fight.")] = 10
    healing: Annotated[Percent, Meta(description="How much of its health a unit heals in a round, in percent.")] = 35
    revival: Annotated[Percent, Meta(description="The health with which the fallen come back, in percent.")] = 20
    tending: Annotated[int, Meta(description="The health that 1 food heals at once.", ge=1, le=100)] = 3
    guards: Annotated[Strength, Meta(description="The strength of the monsters next to a capital, at first.")] = 45
    guards_per_step: Annotated[Strength, Meta(description="More for each further step from a capital, up to 4.")] = 12
    guards_per_round: Annotated[Strength, Meta(description="More for each round.")] = 5
    home_guards: Annotated[Percent, Meta(description="How much of that those next to a capital get, in percent.")] = 100
    seat_guards: Annotated[Scale, Meta(description="The strength of those in a seat, in percent.")] = 240
    militia: Annotated[
        tuple[ClassId, ...],
        Meta(
            description="The militia's classes, in turn. A tile has one, and a seat two.", min_length=1, max_length=12
        ),
    ]
    militia_xp: Annotated[Percent, Meta(description="The experience that militia gain with each age.")] = 0
    answer: Annotated[
        Percent, Meta(description="How many of its fighters a rival sends to a plain tile, in percent.")
    ] = 50
    hearts: Annotated[Scale, Meta(description="A rival hero's hearts when the armies are even, in percent.")] = 180
    raid: Annotated[Strength, Meta(description="The strength of a raid before the first round.")] = 30
    raid_per_round: Annotated[Strength, Meta(description="More for each round.")] = 4
    raid_surge: Annotated[Strength, Meta(description="More for the square of the round, in hundredths.")] = 160
    first_raid: Annotated[Rounds, Meta(description="The round at whose end the wild first strikes.")] = 4
    raid_every: Annotated[Rounds, Meta(description="The rounds between raids from the wild.")] = 3
    truce: Annotated[Rounds, Meta(description="The first round in which a capital can be attacked.")] = 10
    event_every: Annotated[Rounds, Meta(description="The rounds between events.")] = 3
    tiles_per_card: Annotated[int, Meta(description="The tiles of one terrain that add a duel card.", ge=1, le=100)] = 3
    stands: Annotated[SiegeCardId, Meta(description="What a unit with no role mans in a siege.")]
    arrears: Annotated[Percent, Meta(description="The happiness lost in a round whose upkeep is not all paid.")] = 10
    least_famine: Annotated[Percent, Meta(description="The least happiness lost when any food is lacking.")] = 5
    least_production: Annotated[Percent, Meta(description="What tiles produce with no happiness, in percent.")] = 50
    lot: Annotated[int, Meta(description="How much of a resource one trade gives away.", ge=5, le=30)] = 10
    reserve: Annotated[Strength, Meta(description="What the steward leaves of each resource.")] = 10
    warning: Annotated[Rounds, Meta(description="The rounds from a raid's announcement until it strikes.")] = 2
    great_every: Annotated[Rounds, Meta(description="One in this many wild raids makes for the capital.")] = 2
    great_raid: Annotated[Scale, Meta(description="The strength of such a raid, in percent.")] = 125
    rout: Annotated[Percent, Meta(description="The health that a wrecked post costs, in percent.")] = 40
    treasury: Annotated[Percent, Meta(description="How much of a rival's stores a duel wins, in percent.")] = 50
    siege_days: Annotated[Slots, Meta(description="The days of the shortest siege.")] = 3
    longest_siege: Annotated[int, Meta(description="The days of the longest.", ge=1, le=20)] = 6
    siege_day_for: Annotated[Scale, Meta(description="The raiders' strength that adds a day.")] = 130
    waves: Annotated[Scale, Meta(description="The waves' strength in percent, for raiders of strength 100.")] = 45
    siege_loot: Annotated[Strength, Meta(description="The most of each resource that a siege brings back.")] = 15
    least_hearts: Annotated[int, Meta(description="A rival hero's fewest hearts, in percent.", ge=10, le=200)] = 50
    most_hearts: Annotated[int, Meta(description="Its most, in percent.", ge=100, le=300)] = 200
    globe_rivals: Annotated[int, Meta(description="The rivals on a globe. A smaller world has 3.", ge=3, le=6)] = 3
    sight: Annotated[
        Slots | None, Meta(description="How many steps the player sees from each tile. Without it, nothing is hidden.")
    ] = None
    landmark_every: Annotated[
        Rounds, Meta(description="An island's tiles for each landmark. A globe has half as many.")
    ] = 6
    guards_spread: Annotated[Percent, Meta(description="By how much tiles' monsters differ, in percent.")] = 0
    storage_per_tile: Annotated[Strength, Meta(description="What each tile adds to the store of each resource.")] = 0
    free_tiles: Annotated[Strength, Meta(description="The tiles that a realm holds without strain.")] = 6
    strain: Annotated[
        Percent, Meta(description="The strain of the first tile beyond those. It grows with the root of their number.")
    ] = 0
    order: Annotated[Percent, Meta(description="The happiness that each garrisoned tile adds in a round.")] = 0
    discontent: Annotated[Percent, Meta(description="Below this happiness, fighters have `low_spirits`.")] = 0
    low_spirits: Annotated[BattleStatuses, Meta(description="Battle statuses of an unhappy realm's fighters.")] = ()
    dug_in: Annotated[BattleStatuses, Meta(description="Those of a unit that has held its post for a round.")] = ()
    river_guard: Annotated[
        BattleStatuses, Meta(description="Those of a river tile's defenders, unless the attacker holds the river too.")
    ] = ()
    loot: Annotated[Scale, Meta(description="How much of a fight's money comes home, in percent.")] = 100
    foregone: Annotated[Percent, Meta(description="From these odds, a battle can be won at once.")] = 95
    hard: Annotated[Percent, Meta(description="Up to these odds, leading a fight to victory brings glory.")] = 75
    glory_loot: Annotated[Scale, Meta(description="The loot of a glorious victory, in percent.")] = 200
    glory_xp: Annotated[Percent, Meta(description="The experience that it brings each unit, beyond the battle's.")] = 5
    unplayed_xp: Annotated[Percent, Meta(description="That of a siege, or of a battle that nobody plays.")] = 6
    hero_share: Annotated[
        Percent,
        Meta(description="A rival's hero as a boss, in percent of its fighters' strength. With 0 it stays away."),
    ] = 0
    crossings: Annotated[
        tuple[Annotated[str, refers_to("battlefields")], ...],
        Meta(description="The battlefields of an attack across a river.", max_length=12),
    ] = ()
    glory_cheer: Annotated[Percent, Meta(description="The happiness that it brings.")] = 10
    event_growth: Annotated[
        Percent,
        Meta(description="What a tile adds to an event that `scales`, or a preparation's cost, in percent."),
    ] = 12
    envoy_every: Annotated[Rounds | None, Meta(description="The rounds between envoys. Without it, none come.")] = None
    on_fall: Annotated[EventId | None, Meta(description="What befalls a player who has taken a capital.")] = None
    march: Annotated[Slots, Meta(description="The steps that a rival marches to the player's capital.")] = 1
    levy: Annotated[int, Meta(description="The reserves that join such a march.", ge=0, le=12)] = 0
    truce_rounds: Annotated[Rounds, Meta(description="How long a truce that the player buys lasts.")] = 6
    perfidy: Annotated[Percent, Meta(description="The happiness lost by breaking a truce.")] = 20
    hero_levels: Annotated[
        tuple[Annotated[int, Meta(ge=2, le=1000)], ...],
        Meta(description="The tiles at which the hero gains a level. A larger world asks for more.", max_length=12),
    ] = ()
    hero_edge: Annotated[Percent, Meta(description="The rival's hearts that each level takes off, in percent.")] = 5
    hero_rest: Annotated[Rounds, Meta(description="The rounds without a duel after a lost one.")] = 2
    ransom: Annotated[Percent, Meta(description="How much of the stores a lost challenge costs, in percent.")] = 50
    forged: Annotated[
        tuple[Slot, ...],
        Meta(description="The slots for which only a realm with a `forge` buys equipment.", max_length=3),
    ] = ()
    untrained_skills: Annotated[
        Strength | None, Meta(description="The skills that a unit can learn while no building trains its class.")
    ] = None
    sack: Annotated[
        bool, Meta(description="On land that is taken from a realm by force, army buildings burn and towns shrink.")
    ] = False
    oaths: Annotated[int, Meta(description="The rival's units that a won challenge brings over.", ge=0, le=12)] = 2

    def text(self, content: Content) -> Text:
        capital = effects_text(self.capital, content)
        return joined([self.powers_text(content), phrase("Every capital: {effects}", effects=capital)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from cannot_stand(content, "stands", self.stands)
        if not any(isinstance(each, Quarters) for each in self.capital):
            yield Problem(("capital",), "a `capital` must give some Quarters", "Add `{do: quarters, units: 4}`.")
        if len(self.built) > self.capital_slots:
            yield Problem(("built",), "a capital has no room for all that is `built`", "Raise `capital_slots`.")
