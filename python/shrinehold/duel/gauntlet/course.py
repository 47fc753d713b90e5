"""What one gauntlet is played under: its stages, its rungs of the ladder, and what it offers."""

from shrinehold.content.ladder import climbed
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.duel import hearts
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.gauntlet import DuelRung, GauntletRules, Relic, Rival
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.gauntlet.state import Run
from shrinehold.duel.setup import DuelSetup

OWN_WEIGHT = 2  # A hero's own cards are offered this many times as often as the others.


class Course:
    """Each offer has dice of its own, so that one choice shifts no later offer in a daily run."""

    def __init__(self, content: Content, setup: DuelSetup) -> None:
        """Raises BadSetup."""
        self.content, self.setup = content, setup
        self.rules = content.of(GauntletRules)["standard"]
        self.rungs = climbed(content.of(DuelRung), setup)
        self.lives = max(1, self.rules.lives - sum(each.fewer_lives for each in self.rungs))
        self._offers = max(1, self.rules.offers - sum(each.fewer_offers for each in self.rungs))

    def dice(self, *purpose: int | str) -> Dice:
        return Dice.seeded(self.setup.seed, "gauntlet", *purpose)

    def is_boss(self, rival: Rival) -> bool:
        return rival.tier == self.rules.stages[-1].tier

    def hearts_of(self, rival: Rival) -> hearts.Row:
        return hearts.resized(rival.hearts, len(rival.hearts) + sum(each.rival_hearts for each in self.rungs))

    def own_hearts(self, hero: Hero) -> hearts.Row:
        return hearts.resized(hero.hearts, len(hero.hearts) - sum(each.fewer_hearts for each in self.rungs))

    def relics_of(self, rival: Rival) -> list[Relic]:
        ids = (id for each in self.rungs for id in each.rival_relics + each.boss_relics * self.is_boss(rival))
        return [self.content.of(Relic)[id] for id in dict.fromkeys(ids)]

    def draft_offer(self, run: Run) -> tuple[str, ...]:
        least, most = self.rules.draft[run.picks]
        cards = self._cards(run, self.rules.copies)
        return self._drawn([each for each in cards if least <= each.mana <= most] or cards, "draft", run.picks)

    def card_offer(self, run: Run) -> tuple[str, ...]:
        return self._drawn(self._cards(run, 1), "card", run.stage)

    def relic_offer(self, run: Run) -> tuple[str, ...]:
        relics = self.dice("relics", run.stage).shuffled(list(self.content.of(Relic)))
        return tuple([id for id in relics if id not in run.relics and id not in self.setup.locked][: self._offers])

    def rival_offer(self, run: Run) -> tuple[str, ...]:
        """A rival comes again only if its tier has no other."""
        stage = self.rules.stages[run.stage]
        tier = [id for id, each in self.content.of(Rival).items() if each.tier == stage.tier]
        tier = self.dice("rivals", run.stage).shuffled(tier)
        unlocked = [id for id in tier if id not in self.setup.locked] or tier
        return tuple(([id for id in unlocked if id not in run.beaten] or unlocked)[: stage.choices])

    def _cards(self, run: Run, copies: int) -> list[DuelCard]:
        """A hero's level counts for nothing here, so that a run is the same for everyone."""
        hero, most = self.content.of(Hero)[run.hero], max(copies, rules_of(self.content).copies)
        cards = (each for each in self.content.of(DuelCard).values() if each.id not in self.setup.locked)
        return [each for each in cards if not hero.bar(each, self.content) and run.deck.count(each.id) + copies <= most]

    def _drawn(self, cards: list[DuelCard], *purpose: int | str) -> tuple[str, ...]:
        weighted = [(each.id, OWN_WEIGHT if each.hero else 1) for each in cards]
        return tuple(self.dice(*purpose).draw(weighted, self._offers))
