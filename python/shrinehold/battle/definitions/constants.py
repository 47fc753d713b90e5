"""The numbers that hold for every battle."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.battle.definitions.stats import Stats
from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase

Time = Annotated[int, Meta(ge=1, le=10_000)]
Money = Annotated[int, Meta(ge=1, le=2000)]
Percent = Annotated[int, Meta(ge=0, le=1000)]
Points = Annotated[int, Meta(ge=0, le=1000)]


class GoalBudgets(Part, frozen=True, kw_only=True):
    """A bot's budget for each goal, in percent of the player's. An easier goal is paid for with more foes."""

    rout: Annotated[Percent, Meta(description="To leave no defender.")] = 100
    leader: Annotated[Percent, Meta(description="To kill the leader.")] = 104
    hold: Annotated[Percent, Meta(description="To hold the banner.")] = 104
    hold_out: Annotated[Percent, Meta(description="To hold out.")] = 141


class Omens(Part, frozen=True, kw_only=True):
    """What a horoscope draws from. A debuff is the opposite of one of these buffs."""

    units: Annotated[tuple[Stats, ...], Meta(description="For a class and a monster.", max_length=20)] = ()
    skills: Annotated[
        tuple[Stats, ...], Meta(description="For skills: `damage`, `healing` or `range`.", max_length=20)
    ] = ()
    skills_touched: Annotated[int, Meta(description="How many skills one omen names.", ge=1, le=8)] = 3


class Experience(Part, frozen=True, kw_only=True):
    """What a battle teaches a unit, and what comes of that."""

    fought: Annotated[Points, Meta(description="For taking the field.")] = 3
    won: Annotated[Points, Meta(description="For a victory.")] = 2
    clean: Annotated[Points, Meta(description="More for one in which nobody of its side fell.")] = 2
    kill: Annotated[Points, Meta(description="For each foe that it kills.")] = 1
    boss: Annotated[Points, Meta(description="For each who fought, when a boss is slain.")] = 5
    health: Annotated[
        int, Meta(description="It earns 1 for each so much health that it takes or heals.", ge=1, le=1000)
    ] = 12
    fallen_percent: Annotated[Percent, Meta(description="The share that one who falls keeps.")] = 50
    levels: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=10**6)], ...],
        Meta(description="The experience that each level needs, from the second.", max_length=19),
    ] = (8, 20, 36, 56, 80, 108, 140, 176, 216)
    growth: Annotated[
        tuple[Stats, ...], Meta(description="What a level adds: these in turn.", min_length=1, max_length=19)
    ] = (Stats(health=3), Stats(health=1, damage=1, magic=1, healing=1))
    level_worth: Annotated[Points, Meta(description="What a level adds to a unit's worth, in money.")] = 4
    trait_levels: Annotated[
        tuple[Annotated[int, Meta(ge=2, le=20)], ...], Meta(description="At each it gains a trait.", max_length=6)
    ] = (2, 5)
    promotion_level: Annotated[int, Meta(description="From when it can be promoted.", ge=1, le=20)] = 3
    most_scars: Annotated[int, Meta(description="A fall leaves a scar, up to this many.", ge=0, le=6)] = 2

    def problems(self, content: Content) -> Iterable[Problem]:
        if sorted({*self.levels}) != [*self.levels]:
            yield Problem(("levels",), "each level must need more than the one before", "Put them in rising order.")


class BattleRules(Definition, frozen=True, kw_only=True):
    """The numbers of every battle. The game reads the one with the id `battle_rules`; patch it to change them."""

    removable: ClassVar[bool] = False

    constant: Annotated[int, Meta(description="Added to every wait.", ge=-1000, le=1000)] = 0
    time_limit: Annotated[Time, Meta(description="When the attacker must withdraw.")] = 1500
    hold_out_time: Annotated[Time, Meta(description="The time limit when the goal is to hold out.")] = 600
    hold_turns: Annotated[
        int, Meta(description="How many turns the attacker must end on the banner to hold it.", ge=1, le=20)
    ] = 3
    high_ground: Annotated[int, Meta(description="Added to a blow at lower ground.", ge=0, le=99)] = 2
    collision: Annotated[int, Meta(description="The damage of being shoved into something.", ge=0, le=99)] = 3
    most_uses: Annotated[
        int, Meta(description="The most attacks, skills and items in one turn, free ones too.", ge=1, le=30)
    ] = 12
    taming_divisor: Annotated[
        int, Meta(description="A monster can be tamed below its maximum health divided by this.", ge=2, le=4)
    ] = 3
    road: Annotated[
        Annotated[str, refers_to("grounds")], Meta(description="The ground of which a terrain's road is made.")
    ] = "road"
    pockets: Annotated[int, Meta(description="How many items a unit can carry.", ge=1, le=4)] = 2
    budget: Annotated[Money, Meta(description="What a band is worth, unless the player says.")] = 200
    recruit_budget: Annotated[Money, Meta(description="A made-up band has one recruit for each so much money.")] = 40
    suggested_budget: Annotated[Money, Meta(description="A suggested band has one for each so much.")] = 33
    goal_budgets: Annotated[GoalBudgets, Meta(description="A bot's budget for each goal.")] = GoalBudgets()
    difficulty_budgets: Annotated[
        dict[Annotated[str, refers_to("difficulties")], Percent],
        Meta(
            description="A bot's budget at each difficulty, in percent. At any other it is halfway between 100 and "
            "that difficulty's `waves`.",
            max_length=20,
        ),
    ] = {}
    march_percent: Annotated[
        Percent, Meta(description="When a skirmish's band marches on, the run's budget in percent of its wealth.")
    ] = 100
    prize: Annotated[int, Meta(description="The money for winning at all.", ge=0, le=2000)] = 20
    spoils_percent: Annotated[Percent, Meta(description="The winner's share of the fallen foes' worth.")] = 15
    clean_percent: Annotated[Percent, Meta(description="What a win adds to that money if nobody falls.")] = 50
    fallen_percent: Annotated[Percent, Meta(description="Each who falls takes this much off that bonus.")] = 25
    boss_percent: Annotated[Percent, Meta(description="A boss's share of what its band is worth.")] = 50
    omens: Annotated[Omens, Meta(description="What a shuffled horoscope draws from.")] = Omens()
    experience: Annotated[Experience, Meta(description="How units grow.")] = Experience()
    mercenaries: Annotated[int, Meta(description="How many offer themselves after a battle.", ge=0, le=4)] = 3
    mercenary_worth: Annotated[tuple[Money, Money], Meta(description="The least and the most that one is worth.")] = (
        36,
        64,
    )
    mercenary_percent: Annotated[Percent, Meta(description="What one asks, in percent of its worth.")] = 75
    names: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...],
        Meta(description="What recruits are called.", min_length=1, max_length=500),
    ] = ("Recruit",)

    def text(self, content: Content) -> Text:
        return phrase(
            "A battle ends at time {limit}, or {short} when holding out.",
            limit=self.time_limit,
            short=self.hold_out_time,
        )


def rules_of(content: Content) -> BattleRules:
    """The defaults stand in while a check has found the definition broken."""
    rules = content.get("battle_rules")
    return rules if isinstance(rules, BattleRules) else BattleRules(id="battle_rules", name="Battle rules")
