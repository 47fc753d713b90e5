"""One run of the lab: a survey, and the trials of some cards."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.core import Setup
from shrinehold_tools.lab.benches.bench import Bench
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
    faults: list[str]


class Study:
    def __init__(self, bench: Bench, run: Run, setup: Setup, bot: str) -> None:
        self._bench, self._run, self._setup, self._bot = bench, run, setup, bot
        # A game that several trials and the survey have in common is played once.
        self._played: dict[str, Played] = {}

    def findings(self, cards: Sequence[str], games: int, threshold: float) -> Findings:
        trials = self._trials(cards, games, threshold) if cards else []
        usual = [self._bench.usual(setup) for setup in self._seeds(min(games, SHORT_SURVEY) if cards else games)]
        surveyed = survey(self._bench, [game for game in self._play(usual, "Surveying") if not game.fault])
        return Findings(self._setup, self._bot, len(self._played), surveyed, trials, sorted(self._run.faults))

    def _trials(self, cards: Sequence[str], most_pairs: int, threshold: float) -> list[Trial]:
        trials: dict[str, Trial] = {}
        for pairs, doubt in looks(most_pairs, len(cards)):
            for card in [card for card in cards if card not in trials or trials[card].verdict == UNDECIDED]:
                setups = [each for setup in self._seeds(pairs) for each in self._bench.pair(setup, card)]
                games = self._play(setups, f"Trying {card}, up to pair {pairs} of at most {most_pairs}")
                paired = zip(games[::2], games[1::2], strict=True)
                trials[card] = judge(card, [(a, b) for a, b in paired if not (a.fault or b.fault)], threshold, doubt)
        return list(trials.values())

    def _seeds(self, count: int) -> Iterable[Setup]:
        return (replace(self._setup, seed=self._setup.seed + each) for each in range(count))

    def _play(self, setups: Iterable[Setup], doing: str) -> list[Played]:
        fixtures = [Fixture(setup, self._bot) for setup in setups]
        new = {key: each for each in fixtures if (key := each.key) not in self._played}
        for played in self._run.play(new.values(), len(new), doing):
            self._played[played.fixture.key] = replace(played, replay=None)
        return [self._played[each.key] for each in fixtures]
