"""The line that tells the player what to do next."""

from scenes.settings.keys import key_name
from scenes.siege.seat import Seat
from scenes.siege.tips import how_to_play
from shrinehold.core.language import tr, trn
from shrinehold.siege.actions import Command, Move, Play

TAUGHT_DAYS = 2  # Advice about the day itself stops after these.


def prompt(seat: Seat) -> str:
    view = seat.view
    if seat.pace.paused and not seat.aim and (view.phase == "day" or seat.match.automatic):
        return tr("Paused. Press {key} to go on.", key=key_name("onward"))
    if seat.match.automatic:
        return tr("The record ends here.") if seat.match.finished and not seat.match.game.over else ""
    if seat.match.guide:
        return ""
    if isinstance(seat.aim, Move):
        return tr("Click its new place. Right-click to leave it where it is.")
    if seat.aim:
        advice = (
            how_to_play(seat.card_of(seat.aim)) if isinstance(seat.aim, Play) else tr("Click where it should land.")
        )
        return tr("{advice} Right-click to put it back.", advice=advice)
    if view.phase == "morning" and seat.selected is None:
        for gatherer in view.placed("gatherer"):
            if gatherer.idle == "no_deposit":
                return tr(
                    "Your {gatherer} has no deposit in reach. Move, rest or sell it.", gatherer=tr(gatherer.card.name)
                )
    if (
        view.phase == "morning"
        and seat.selected is None
        and (
            due := next(
                (each for each in view.placed("defender") if each.specialty_offer and not each.specialties), None
            )
        )
    ):
        return tr("Your {defender} can take a branch. Click it.", defender=tr(due.card.name))
    match view.phase:
        case "morning" if view.day == 1 and (gift := next((each for each in view.hand if each.type != "spell"), None)):
            return tr("Enemies will walk the road to your shrine. Your {card} is free.", card=tr(gift.name))
        case "morning" if not view.picks:
            return tr("Start the day when you are ready.")
        case "morning" if view.day <= TAUGHT_DAYS and not view.placed("defender") and not view.placed("trap"):
            return tr("Enemies will walk the road to your shrine. Pick a defender below.")
        case "morning" if all(view.unavailable(Play(card.id)) for card in view.offer):
            return tr("You can pay for none of these. Pass for resources.")
        case "morning":
            return trn("Pick {n} card, or pass for resources.", "Pick {n} cards, or pass for resources.", view.picks)
        case "training":
            return trn("Play {n} free training card now.", "Play {n} free training cards now.", len(view.lessons))
        case "day" if view.day == 1 and view.commander and not view.unavailable(Command()):
            ability = tr(view.commander.ability_name)
            return tr(
                "{ability} is ready. Press {key}, or click your commander.", ability=ability, key=key_name("power_1")
            )
        case "day" if view.day <= TAUGHT_DAYS and view.daylight < 0.4:
            return tr("Point at an enemy to see what beats it. Click a defender to aim it.")
    return ""
