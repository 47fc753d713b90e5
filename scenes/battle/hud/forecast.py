"""Exactly what a click would do, reactions included; or else what is under the mouse."""

from functools import cache

from godot import Control, ImageTexture, Label, PanelContainer, exposed
from scenes.battle.narration import narrate, sum_of
from scenes.battle.pointing import Pointing, Survey
from scenes.battle.words import ground_text, status_icon, status_text
from scenes.ui.line import Fact, list_facts
from shrinehold.battle import events as happened
from shrinehold.battle.actions import EndTurn, Move, Tame, Undo, Use
from shrinehold.battle.field import NOWHERE
from shrinehold.battle.preview import Preview
from shrinehold.battle.state import Unit
from shrinehold.content.wording import count, sentence

MOST_LINES = 9


@exposed
class Forecast(PanelContainer):
    title = ""
    facts: tuple[Fact, ...] = ()

    def present(self, survey: Survey, shown: Pointing) -> None:
        danger = False
        if shown.preview and (unit := survey.view.active):
            self.title, facts = _title(survey, shown), _outcome(survey, shown, shown.preview, unit)
            danger = isinstance(shown.actions[-1], Use) and shown.hostile
        elif shown.hex is not None and survey.view.state.phase != "over":
            ground = survey.view.terms.field.grounds[shown.hex]
            self.title = shown.unit.name if shown.unit else ground.name
            facts = _about(survey, shown.unit) if shown.unit else []
            facts += [Fact("flag", "The banner stands here.")] if shown.hex == shown.banner else []
            facts += [Fact("eye", ground_text(ground, named=shown.unit is not None))]
            facts += [Fact("warning", shown.refusal)] if shown.refusal and ground.cost and not _friend(shown) else []
        else:
            self.title, facts = "", []
        self.visible, self.facts = bool(facts), tuple(facts)
        band: Control = self.get_node("%Band")
        label: Label = self.get_node("%Title")
        band.theme_type_variation, label.text = "DangerBand" if danger else "Band", self.title
        list_facts(self.get_node("%Facts"), facts)


@cache
def _indent() -> ImageTexture:
    """An icon that shows nothing."""
    return ImageTexture()


def _friend(shown: Pointing) -> bool:
    return shown.unit is not None and shown.unit.side == shown.side


def _title(survey: Survey, shown: Pointing) -> str:
    last = shown.actions[-1]
    if isinstance(last, Use) and (ability := survey.ability(last.ability)):
        return ability.source.name
    return {Move: "Move", Tame: "Tame", EndTurn: "End turn", Undo: "Undo"}.get(type(last), "")


def _outcome(survey: Survey, shown: Pointing, preview: Preview, unit: Unit) -> list[Fact]:
    view = survey.view
    told = [each for each in preview.events if not isinstance(each, happened.Used)]
    sums = sum(isinstance(each, happened.Hurt) for each in told) <= 2
    facts = []
    for event in told:
        facts += [fact] if (fact := narrate(view, event)) else []
        if sums and isinstance(event, happened.Hurt) and len(event.terms) > 1:
            facts.append(Fact(_indent(), sum_of(event.terms)))
    if len(facts) > MOST_LINES:
        # The board marks each unit's loss, so the lines to keep are those of reactions and of the end.
        facts = [*facts[:3], Fact(None, f"…and {len(facts) - MOST_LINES + 1} more…"), *facts[4 - MOST_LINES :]]
    hex = preview.units[unit.id].hex
    if hex == NOWHERE or any(isinstance(each, happened.BattleEnded) for each in told):
        return facts
    if not isinstance(shown.actions[-1], EndTurn):
        facts.append(Fact("move", f"{count(preview.moves_left, 'move')} left."))
    if isinstance(shown.actions[-1], Move):
        facts.append(Fact("eye", ground_text(view.terms.field.grounds[hex])))
    if isinstance(shown.actions[-1], Move | EndTurn):
        foes = survey.threatening(hex)
        names = ", ".join(each.name for each in foes) if len(foes) < 4 else f"{len(foes)} foes"
        facts.append(
            Fact("danger", f"In reach of {names}.") if foes else Fact("tick", "In no foe's reach, as things stand.")
        )
    return facts


def _about(survey: Survey, unit: Unit) -> list[Fact]:
    view = survey.view
    facts = [Fact(status_icon(each), sentence(status_text(each))) for each in unit.statuses]
    if unit.id == view.terms.leader:
        facts.append(Fact("crown", "The leader."))
    if chance := view.taming_chance(unit):
        facts.append(Fact("tame", f"Can be tamed: {chance}% chance."))
    elif view.is_wild(unit):
        facts.append(Fact("tame", f"Can be tamed at {(view.kit(unit).health - 1) // 3} health or less."))
    known = [each.source.name for id, each in view.kit(unit).abilities.items() if id and not each.item]
    return [*facts, Fact("magic", f"{', '.join(known) or 'No skills'}. Right-click for more.")]
