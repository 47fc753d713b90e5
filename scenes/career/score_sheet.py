"""The part of an end screen that scores a run, and says what it has brought."""

from typing import Any

from godot import Control, PanelContainer, exposed
from scenes.career.current import records_of
from scenes.content.shelf import shelf
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import fill, write
from shrinehold.career.history import Run, run_of
from shrinehold.content.definition import plain
from shrinehold.core import Playable
from shrinehold.core.language import tr
from shrinehold.core.score import score_lines


@exposed
class ScoreSheet(PanelContainer):
    def show_run(self, match: Playable[Any]) -> None:
        """It hides itself after a game that is no run."""
        run = run_of(match.game, "")
        self.visible = run is not None
        if run is None:
            return
        lines = [line for line in score_lines(match.game) if line.points]
        for row, line in fill(self.get_node("%Lines"), Control, "career/score_line", lines):
            write(row, "Label", tr("{what}: {n}", what=tr(line.label), n=line.amount))
            write(row, "Points", f"{line.points:+}")
        write(self, "%Total", str(run.score))
        facts = [] if match.automatic else _news(run)
        list_facts(self.get_node("%News"), facts)
        self.get_node("%News").set("visible", bool(facts))


def _news(run: Run) -> list[Fact]:
    records = records_of(run.mode)
    news, facts = records.news_of(run), []
    if news.beaten is not None:
        facts.append(Fact("crown", tr("A new record! Your best was {n}.", n=news.beaten)))
    elif records.best_score > run.score:
        facts.append(Fact("crown", tr("Your best is {n}.", n=records.best_score)))
    if news.level:
        facts.append(Fact("up", tr("Level {n} of the ladder is open.", n=news.level)))
    if not records.all_open:
        facts += [Fact("star", tr("Unlocked: {names}.", names=each.prize(shelf.today))) for each in news.reached]
        ahead = (each for each in records.milestones if not (records.has_reached(each) or each in news.reached))
        if not news.reached and (following := max(ahead, key=records.progress, default=None)):
            facts.append(Fact("lock", tr("Next unlock: {needs}", needs=plain(following.needs.text()))))
    return facts
