"""An attack in words: what it would bring, and what it would risk."""

from scenes.kingdom.primer import GOALS
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import name_of, place, spell_out
from scenes.ui.line import Fact
from shrinehold.content.definition import Text
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.language import later, tr
from shrinehold.kingdom.views.sights import Prospect, RaidSight

NOTABLE = 5  # A smaller fall in the odds is not worth a warning.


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


def horoscope_facts(horoscope: Text, brief: bool = False) -> list[Fact]:
    """In brief it is only named, as its first words do."""
    told = horoscope[:1] if brief else horoscope
    return [Fact("moon", phrase("Horoscope: {horoscope}", horoscope=told))] if told else []


def risk_facts(survey: Survey, prospect: Prospect) -> list[Fact]:
    facts = [*_exposure(survey, prospect), casualties(prospect)]
    if prospect.boss:
        facts.append(Fact("skull", phrase("Slay {boss} to win.", boss=bold(name_of(prospect.boss)))))
    elif prospect.goal and prospect.goal != "rout":
        facts.append(Fact("attack", tr(GOALS[prospect.goal])))
    facts += [Fact("eye", each) for each in prospect.notes]
    if prospect.stakes[0] and not survey.is_capital(prospect.hex):  # A capital's are set side by side in a dialog.
        facts.append(Fact("flag", phrase("{if_won} {stake}", if_won=tr("If you win:"), stake=prospect.stakes[0])))
    for raid in prospect.calls_off[:1]:
        facts.append(Fact("tick", phrase("A win calls off the raid on {tile}.", tile=place(survey.view, raid.target))))
    return facts


def needs_the_army(raid: RaidSight) -> bool:
    """It strikes in this round, and would find the tile weaker after an attack."""
    return not raid.rounds_left and raid.odds - raid.odds_after_attack >= NOTABLE


def _exposure(survey: Survey, prospect: Prospect) -> list[Fact]:
    """The worst that the army's absence would do to a raid of this round. The capital counts for more than any odds."""
    weakened = [each for each in survey.raids if needs_the_army(each) and each.raid not in prospect.calls_off]
    if prospect.mode != "battle" or prospect.refusal or not weakened:
        return []
    worst = min(weakened, key=lambda each: (not survey.is_capital(each.raid.target), each.odds_after_attack))
    tile, odds = place(survey.view, worst.raid.target), worst.odds_after_attack
    return [Fact("warning", phrase("If the army marches, {tile} holds at {odds}%.", tile=tile, odds=odds))]
