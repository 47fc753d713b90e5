"""An attack in words: what it would bring, and what it would risk."""

from scenes.kingdom.primer import GOALS
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import name_of, place, spell_out
from scenes.ui.line import Fact
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.language import later, tr
from shrinehold.kingdom.views.sights import Prospect


def prize_facts(prospect: Prospect) -> list[Fact]:
    more, facts = len(prospect.tiles) + prospect.unexplored - 1, []
    if more:
        facts.append(Fact("flag", plural("{n} more tile comes with it.", "{n} more tiles come with it.", more)))
    if prospect.loot:
        facts.append(Fact("money", phrase("Loot: {goods}.", goods=spell_out(prospect.loot))))
    if prospect.prize:
        facts.append(Fact("chest", prospect.prize))
    if prospect.side_goal:
        lead = later("Side goal, if you fight: {goal}") if prospect.foregone else later("Side goal: {goal}")
        facts.append(Fact("star", phrase(lead, goal=prospect.side_goal)))
    return facts


def casualties(prospect: Prospect) -> Fact:
    if prospect.mode == "duel":
        return Fact("cards", tr("Your hero fights a duel, alone."))
    if prospect.foregone:
        return Fact("tick", tr("They stand no chance."))
    told = plural("About {n} of your units will fall.", "About {n} of your units will fall.", prospect.fallen)
    return Fact("heart_empty", told if prospect.fallen else tr("None of your units is likely to fall."))


def horoscope_facts(prospect: Prospect, brief: bool = False) -> list[Fact]:
    """In brief it is only named, as its first words do."""
    told = prospect.horoscope[:1] if brief else prospect.horoscope
    return [Fact("moon", phrase("Horoscope: {horoscope}", horoscope=told))] if told else []


def risk_facts(survey: Survey, prospect: Prospect) -> list[Fact]:
    facts = [casualties(prospect)]
    if prospect.boss:
        facts.append(Fact("skull", phrase("Slay {boss} to win.", boss=bold(name_of(prospect.boss)))))
    elif prospect.goal and prospect.goal != "rout":
        facts.append(Fact("attack", tr(GOALS[prospect.goal])))
    facts += [Fact("eye", each) for each in prospect.notes]
    for raid in prospect.calls_off[:1]:
        facts.append(Fact("tick", phrase("A win calls off the raid on {tile}.", tile=place(survey.view, raid.target))))
    for sight in survey.raids if prospect.mode == "battle" and not prospect.refusal else ():
        weakened = sight.odds_after_attack < max(each.odds for each in sight.defences if not each.refusal)
        if weakened and not (sight.rounds_left or sight.raid in prospect.calls_off):
            tile, odds = place(survey.view, sight.raid.target), sight.odds_after_attack
            told = phrase("If the army marches, {tile} holds at {odds}%.", tile=tile, odds=odds)
            return [*facts, Fact("warning", told)]
    return facts
