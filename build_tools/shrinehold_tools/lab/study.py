"""One run of the lab: a survey, and some trials."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.core import BadSetup, Setup
from shrinehold_tools.lab.plan import Case, Plan, Untried
from shrinehold_tools.lab.survey import Survey, survey
from shrinehold_tools.lab.trials import UNDECIDED, Trial, judge, looks
from shrinehold_tools.simulation.games import Fixture, Played
from shrinehold_tools.simulation.run import Run

# Beside a trial, the survey is only background.
SHORT_SURVEY = 100


class Findings(Struct):
    setup: Setup
    bot: str
    games: int
    survey: Survey
    trials: list[Trial]
    untried: list[Untried]
    faults: list[str]


class Study:
    def __init__(self, plan: Plan, run: Run, setup: Setup, bot: str) -> None:
        self._plan, self._run, self._setup, self._bot = plan, run, setup, bot
        # A game that several trials and the survey have in common is played once.
        self._played: dict[str, Played] = {}

    def findings(self, games: int, threshold: float) -> Findings:
        bench, cases, untried = self._plan.bench, self._plan.cases, list(self._plan.untried)
        trials = []
        for case in cases:
            # The whole is one question, and the parts are another.
            family = sum((each.role == "whole") == (case.role == "whole") for each in cases)
            try:
                trial = self._trial(case, looks(games, family), games, threshold)
            except BadSetup as error:
                untried.append(Untried(case.id, str(error)))
                continue
            if trial.pairs and not trial.offered:
                untried.append(Untried(case.id, f"It never came up in {trial.pairs} games."))
            else:
                trials.append(trial)
        seeds = self._seeds(min(games, SHORT_SURVEY) if cases else games)
        usual = self._play([Fixture(bench.usual(setup), self._bot) for setup in seeds], "Surveying")
        surveyed = survey(bench, [game for game in usual if not game.fault])
        return Findings(self._setup, self._bot, len(self._played), surveyed, trials, untried, sorted(self._run.faults))

    def _trial(self, case: Case, planned: Iterable[tuple[int, float]], most_pairs: int, threshold: float) -> Trial:
        benches = self._plan.benches(case)
        for pairs, doubt in planned:
            fixtures = [
                Fixture(each, self._bot, variant)
                for setup in self._seeds(pairs)
                for each, variant in zip(case.pair(*benches, setup), case.variants, strict=True)
            ]
            games = self._play(fixtures, f"Trying {case.id}, up to pair {pairs} of at most {most_pairs}")
            paired = [(a, b) for a, b in zip(games[::2], games[1::2], strict=True) if not (a.fault or b.fault)]
            if (trial := judge(case.id, paired, threshold, doubt, case.role)).verdict != UNDECIDED:
                break
        return trial

    def _seeds(self, count: int) -> Iterable[Setup]:
        return (replace(self._setup, seed=self._setup.seed + each) for each in range(count))

    def _play(self, fixtures: Sequence[Fixture], doing: str) -> list[Played]:
        new = {key: each for each in fixtures if (key := each.key) not in self._played}
        for played in self._run.play(new.values(), len(new), doing):
            self._played[played.fixture.key] = replace(played, replay=None)
        return [self._played[each.key] for each in fixtures]
