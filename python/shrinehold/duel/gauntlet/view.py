"""A gauntlet as one seat may see it. A rival sees only the duel."""

from typing import NamedTuple

from shrinehold.content.definition import Definition, Text
from shrinehold.content.wording import joined, phrase
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel.actions import Concede
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.gauntlet import Prize, Relic, Rival
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.gauntlet.actions import Proceed, Take
from shrinehold.duel.gauntlet.course import Course
from shrinehold.duel.gauntlet.state import Run
from shrinehold.duel.hearts import Row
from shrinehold.duel.view import DuelView

_OFFERED: dict[str, type[Definition]] = {"rival": Rival, "relic": Relic}


class Stop(NamedTuple):
    """A stage on the road."""

    rival: Rival | None  # Who was beaten there, or is being fought.
    boss: bool
    prize: Prize | None  # Beside a card.
    cunning: bool  # Its rival thinks further ahead than the others.


class GauntletView:
    """It is of one moment: ask the game for another after each action."""

    def __init__(self, course: Course, run: Run, fight: DuelView | None, seat: int) -> None:
        self._course, self._beaten, self._offers = course, run.beaten, run.offers
        self.content, self.seat, self.fight = course.content, seat, fight
        self.phase, self.stage, self.lives, self.outcome = run.phase, run.stage, run.lives, run.outcome
        self.hero = self.content.of(Hero)[run.hero]
        self.rival = self.content.of(Rival)[run.rival] if run.rival else None
        self.deck = () if seat else run.deck
        self.relics = [self.content.of(Relic)[id] for id in run.relics]
        self.picks_left = len(course.rules.draft) - run.picks

    @property
    def offers(self) -> list[Definition]:
        return [self.content.of(_OFFERED.get(self.phase, DuelCard))[id] for id in self._offers]

    @property
    def road(self) -> list[Stop]:
        stages = self._course.rules.stages
        met = dict(enumerate([*(self.content.of(Rival)[id] for id in self._beaten), self.rival]))
        normal = self._course.setup.opponent == "greedy"
        return [
            Stop(met.get(index), index == len(stages) - 1, stage.prize, stage.cunning and normal)
            for index, stage in enumerate(stages)
        ]

    @property
    def legal(self) -> list[Action]:
        return self.fight.legal if self.fight and self.phase == "fight" else choices(self.phase, self._offers)

    def hearts_of(self, rival: Rival) -> Row:
        return self._course.hearts_of(rival)

    def rules_of(self, rival: Rival) -> Text:
        """Its own, and those of the relics that the ladder gives it."""
        relics = (
            phrase("{relic}: {rules}", relic=tr(each.name), rules=each.text(self.content))
            for each in self._course.relics_of(rival)
        )
        return joined([rival.text(self.content), *relics])


def choices(phase: str, offers: tuple[str, ...]) -> list[Action]:
    """What is legal outside a duel."""
    if phase == "over":
        return []
    if phase == "fought":
        return [Proceed()]
    passing = [Proceed()] if phase in ("card", "trim") else []
    return [*map(Take, offers), *passing, Concede()]
