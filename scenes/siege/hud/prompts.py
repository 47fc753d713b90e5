"""The line that tells the player what to do next."""

from collections.abc import Iterator

from scenes.settings.keys import key_name
from scenes.siege.seat import Seat
from scenes.siege.tips import how_to_play
from shrinehold.core.language import tr, trn
from shrinehold.siege.actions import Command, Move, Play

TAUGHT_DAYS = 2  # Advice about the course of a day stops after these.


class Prompter:
    def __init__(self, seat: Seat) -> None:
        self._seat, self._view = seat, seat.view
        self._told_on: dict[str, int] = {}  # The day of each reminder, which is given on one morning only.

    def line(self) -> str:
        seat, view = self._seat, self._view
        if seat.pace.paused and not seat.aim and (view.phase == "day" or seat.match.automatic):
            return tr("Paused. Press {key} to go on.", key=key_name("onward"))
        if seat.match.automatic:
            return tr("The record ends here.") if seat.match.finished and not seat.match.game.over else ""
        if seat.match.guide:
            return ""
        if isinstance(seat.aim, Move):
            return tr("Click its new place. Right-click to leave it where it is.")
        if seat.aim:
            played = isinstance(seat.aim, Play)
            advice = how_to_play(seat.card_of(seat.aim)) if played else tr("Click where it should land.")
            return tr("{advice} Right-click to put it back.", advice=advice)
        if view.phase == "morning" and seat.selected is None:
            for topic, words in self._reminders():
                if self._told_on.setdefault(topic, view.day) == view.day:
                    return words
        return self._next_step()

    def _reminders(self) -> Iterator[tuple[str, str]]:
        """Each with its topic. The badge on the building goes on saying it afterwards."""
        for gatherer in self._view.placed("gatherer"):
            if gatherer.idle == "no_deposit":
                name = tr(gatherer.card.name)
                words = tr("Your {gatherer} has no deposit in reach. Move, rest or sell it.", gatherer=name)
                yield f"deposit {gatherer.id}", words
        defenders = self._view.placed("defender")
        due = next((each for each in defenders if each.specialty_offer), None)
        if due and not any(each.specialties for each in defenders):
            yield "branch", tr("Your {defender} can take a branch. Click it.", defender=tr(due.card.name))

    def _next_step(self) -> str:
        view = self._view
        gift = next((each for each in view.hand if each.type != "spell"), None)
        match view.phase:
            case "morning" if view.day == 1 and gift:
                return tr("Guard the road with your free card: {card}.", card=tr(gift.name))
            case "morning" if not view.picks:
                return tr("Start the day when you are ready.") if view.day <= TAUGHT_DAYS else ""
            case "morning" if view.day <= TAUGHT_DAYS and not view.placed("defender") and not view.placed("trap"):
                return tr("Enemies will walk the road to your shrine. Pick a defender below.")
            case "morning" if all(view.unavailable(Play(card.id)) for card in view.offer):
                return tr("You can pay for none of these. Pass for resources.")
            case "morning" if view.day <= TAUGHT_DAYS:
                return trn(
                    "Pick {n} card, or pass for resources.", "Pick {n} cards, or pass for resources.", view.picks
                )
            case "training":
                return trn("Play {n} free training card now.", "Play {n} free training cards now.", len(view.lessons))
            case "day" if view.day == 1 and view.commander and not view.unavailable(Command()):
                ability, key = tr(view.commander.ability_name), key_name("power_1")
                return tr("{ability} is ready. Press {key}, or click your commander.", ability=ability, key=key)
            case "day" if view.day <= TAUGHT_DAYS and view.daylight < 0.4:
                return tr("Point at an enemy to see what beats it. Click a defender to aim it.")
        return ""
