"""Exactly what a click would do, reactions included; or else what is under the mouse."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import zip_longest

from godot import Control, ImageTexture, Label, PanelContainer, exposed
from scenes.battle.narration import narrate, sum_of
from scenes.battle.pointing import Pointing, Survey
from scenes.battle.tips import ability_tip
from scenes.battle.words import CERTAIN, ground_facts, percentage, status_fact, title_of
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, Line
from scenes.ui.nodes import fill
from scenes.ui.rules_text import as_text
from shrinehold.battle import events as happened
from shrinehold.battle.actions import EndTurn, Move, Tame, Undo, Use
from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.play.preview import Outcome, Preview
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.definition import plain
from shrinehold.content.wording import bold, phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr, trn

MOST_LINES = 9
DONE_WITH = (happened.TurnBegan, happened.Fell)  # After either, the move that a boss had announced is past.
TITLES = {Move: later("Move"), Tame: later("Tame"), EndTurn: later("End turn"), Undo: later("Undo")}


@exposed
class Forecast(PanelContainer):
    title = ""
    facts: tuple[Fact, ...] = ()
    _chosen: Ability | None = None

    def _ready(self) -> None:
        self._make_lines(MOST_LINES)

    def present(self, survey: Survey, shown: Pointing) -> None:
        danger = False
        if shown.preview and (unit := survey.view.active):
            self.title, facts = _title(survey, shown), _outcome(survey, shown, shown.preview, unit)
            danger = isinstance(shown.actions[-1], Use) and shown.hostile
        elif chosen := shown.chosen and survey.ability(shown.chosen):
            self.title, facts = tr(chosen.source.name), [*self._described(chosen)]
            facts += [Fact("warning", shown.refusal)] if shown.refusal else []
        elif shown.hex is not None and survey.view.state.phase != "over":
            ground = survey.view.field.grounds[shown.hex]
            self.title = survey.view.kit(shown.unit).name if shown.unit else tr(ground.name)
            facts = _about(survey, shown.unit) if shown.unit else []
            facts += [Fact("flag", tr("The banner stands here."))] if shown.hex == shown.banner else []
            facts += [
                Fact("hourglass", tr("{unit} comes here at time {time}.", unit=survey.view.kit(late).name, time=time))
                for late, hex, time in survey.view.awaited()
                if hex == shown.hex
            ]
            facts += _warnings(survey, shown.hex)
            facts += ground_facts(survey.view.field, shown.hex, named=shown.unit is not None)
            facts += [Fact("warning", shown.refusal)] if shown.refusal and ground.cost and not _friend(shown) else []
        else:
            self.title, facts = "", []
        self.visible, self.facts = bool(facts), tuple(facts)
        band: Control = self.get_node("%Band")
        label: Label = self.get_node("%Title")
        band.theme_type_variation, label.text = "DangerBand" if danger else "Band", self.title
        if len(facts) > len(self._lines):
            self._make_lines(len(facts))
        for line, fact in zip_longest(self._lines, facts):
            line.visible = fact is not None
            if fact:
                line.present(fact)

    def _make_lines(self, count: int) -> None:
        """Spare ones are hidden, since making them anew as the mouse moves would cost a frame now and then."""
        self._lines: list[Line] = [line for line, _ in fill(self.get_node("%Facts"), Line, "ui/line", range(count))]

    def _described(self, ability: Ability) -> tuple[Fact, ...]:
        if ability is not self._chosen:
            self._chosen, self._description = ability, ability_tip(ability, None).facts
        return self._description


@cache
def _indent() -> ImageTexture:
    """An icon that shows nothing."""
    return ImageTexture()


def _warnings(survey: Survey, hex: Hex, past: Collection[int] = ()) -> list[Fact]:
    told = later("{move} will land here as {unit}'s turn begins.")
    return [
        Fact(emblem(skill.id, 20), phrase(told, move=bold(tr(skill.name)), unit=survey.view.kit(boss).name))
        for boss, skill, hexes in survey.intents
        if hex in hexes and boss.id not in past
    ]


def _friend(shown: Pointing) -> bool:
    return shown.unit is not None and shown.unit.side == shown.side


def _title(survey: Survey, shown: Pointing) -> str:
    last = shown.actions[-1]
    if isinstance(last, Use) and (ability := survey.ability(last.ability)):
        return tr(ability.source.name)
    return tr(TITLES[type(last)]) if type(last) in TITLES else ""


def _outcome(survey: Survey, shown: Pointing, preview: Preview, unit: Unit) -> list[Fact]:
    view = survey.view
    facts = _lines(view, preview.outcomes[0]) if len(preview.outcomes) == 1 else _chances(view, preview.outcomes)
    if len(facts) > MOST_LINES:
        # The board marks each unit's loss, so the lines to keep are those of reactions and of the end.
        gap = Fact(None, tr("…and {n} more…", n=len(facts) - MOST_LINES + 1))
        facts = [*facts[:3], gap, *facts[4 - MOST_LINES :]]
    hex = preview.units[unit.id].hex
    if hex == NOWHERE or any(isinstance(each, happened.BattleEnded) for each in preview.events):
        return facts
    if not isinstance(shown.actions[-1], EndTurn):
        facts.append(Fact("move", trn("{n} move left.", "{n} moves left.", preview.moves_left)))
    facts += _warnings(survey, hex, [each.unit for each in preview.events if isinstance(each, DONE_WITH)])
    if isinstance(shown.actions[-1], Move):
        facts += ground_facts(view.field, hex)
    if isinstance(shown.actions[-1], Move | EndTurn):
        foes = survey.threatening(hex)
        names = ", ".join(view.kit(each).name for each in foes) if len(foes) < 4 else tr("{n} foes", n=len(foes))
        safe = Fact("tick", tr("In no foe's reach, as things stand."))
        facts.append(Fact("danger", tr("In reach of {foes}.", foes=names)) if foes else safe)
    return facts


def _lines(view: BattleView, outcome: Outcome, sums: bool = True) -> list[Fact]:
    told = [each for each in outcome.events if not isinstance(each, happened.Used)]
    sums = sums and sum(isinstance(each, happened.Hurt) for each in told) <= 2
    facts = []
    for event in told:
        facts += [fact] if (fact := narrate(view, event, outcome.kits)) else []
        if sums and isinstance(event, happened.Hurt) and len(event.terms) > 1:
            facts.append(Fact(_indent(), sum_of(event.terms)))
    return facts


def _chances(view: BattleView, outcomes: Sequence[Outcome]) -> list[Fact]:
    """All that may happen, each with its odds unless it is certain. What the likeliest outcome holds comes first."""
    found: dict[tuple[str, int], tuple[Fact, float]] = {}
    for outcome in outcomes:
        seen: Counter[str] = Counter()
        for fact in _lines(view, outcome, sums=False):
            seen[words := plain(as_text(fact.text))] += 1
            found[words, seen[words]] = fact, found.get((words, seen[words]), (fact, 0))[1] + outcome.odds
    covered = sum(each.odds for each in outcomes)
    facts = [
        fact._replace(text=phrase("{odds}: {what}", odds=bold(percentage(odds)), what=fact.text))
        if odds < CERTAIN
        else fact
        for fact, odds in found.values()
    ]
    if covered < CERTAIN:
        facts.append(Fact("warning", tr("These odds leave out the rarest {odds}.", odds=percentage(1 - covered))))
    return facts


def _about(survey: Survey, unit: Unit) -> list[Fact]:
    view = survey.view
    if view.kit(unit).structure:
        left = Fact("heart", tr("{health} of {full} health left.", health=unit.health, full=view.kit(unit).health))
        whole = Fact("build", view.kit(unit).kind.text(view.terms.book.content))
        return [left] if unit.health < view.kit(unit).health else [whole]
    facts = [*map(status_fact, view.statuses(unit))]
    if unit.id in view.terms.crowned:
        facts.append(Fact("crown", tr("The leader.")))
    if chance := view.taming_chance(unit):
        facts.append(Fact("tame", tr("Can be tamed: {chance}% chance.", chance=chance)))
    elif view.is_wild(unit):
        facts.append(Fact("tame", tr("Can be tamed at {n} health or less.", n=view.taming_threshold(unit))))
    known = [tr(each.source.name) for id, each in view.kit(unit).abilities.items() if id and not each.item]
    known += [tr(each.name) for each in view.kit(unit).passives]
    if boss := view.kit(unit).boss:
        known += [title_of(move) for phase in boss.phases for move in phase.moves]
    skills = ", ".join(dict.fromkeys(known)) or tr("No skills")
    return [*facts, Fact("magic", tr("{skills}. Right-click for more.", skills=skills))]
