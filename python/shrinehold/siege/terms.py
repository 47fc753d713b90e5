"""What one siege is fought under: its layout, faction and commander, its difficulty, and the rungs of the ladder."""

from functools import cached_property

from shrinehold.content.ladder import climbed
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.definitions.ladder import SiegeRung
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.state import State

SETTLED_DAYS = 3  # The troops of the first days teach the game, and always come on time.


class Terms:
    def __init__(self, content: Content, state: State) -> None:
        self._content, self._seed, setup = content, state.setup.seed, state.setup
        self.layout = content.of(SiegeLayout).get(state.layout or "")
        self.faction = content.of(Faction).get(state.faction or "")
        self.commander = content.of(Commander).get(state.commander or "")
        difficulty = content.of(Difficulty)[setup.difficulty]
        rungs = climbed(content.of(SiegeRung), setup)
        # The definitions whose powers the shrine has, beside its bonuses.
        self.hosts = tuple(each.address for each in (difficulty, self.commander, *rungs) if each)
        self.lives = max(1, difficulty.lives - sum(each.lives_less for each in rungs))
        self.escorts = sum(each.escorts for each in rungs)
        self._sooner = sum(each.sooner for each in rungs)
        # Both are factors.
        self.bosses = difficulty.bosses * setup.strength * (100 + sum(each.bosses for each in rungs)) / 100**3
        self.waves = difficulty.waves * setup.strength * (100 + sum(each.waves for each in rungs)) / 100**3
        self.bosses *= self.layout.waves / 100 if self.layout else 1
        for each in (self.layout, self.faction):
            self.waves *= each.waves / 100 if each else 1
        theirs = {id for each in content.of(Commander).values() for id in each.cards}
        self.withheld = {
            *setup.left_out,
            *setup.locked,
            *theirs.difference(self.commander.cards if self.commander else ()),
        }

    @cached_property
    def aligned(self) -> set[str]:
        """The enemies that some faction lists."""
        return {id for each in self._content.of(Faction).values() for id in each.members}

    @cached_property
    def troops(self) -> dict[str, int]:
        """The ordinary enemies that may come, each with the day on which it first does."""
        days = {}
        for id, enemy in self._content.of(Enemy).items():
            own = self.faction is not None and id in self.faction.troops
            if enemy.weight and not enemy.boss and (own or not self.faction or id not in self.aligned):
                days[id] = enemy.first_day
                if own and enemy.first_day > SETTLED_DAYS:
                    shift = Dice.seeded(self._seed, "first day", id).between(-1, 1) - self._sooner
                    days[id] = max(SETTLED_DAYS, enemy.first_day + shift)
        return days

    @cached_property
    def boss_order(self) -> list[Enemy]:
        enemies = self._content.of(Enemy)
        bosses = [enemies[id] for id in (self.faction.bosses if self.faction else ()) if enemies[id].weight]
        return Dice.seeded(self._seed, "bosses").shuffled(bosses)

    def gate_opens(self, gate: int) -> int:
        return self.layout.gates_open if gate and self.layout else 1
