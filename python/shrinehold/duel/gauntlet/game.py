"""A gauntlet in the shape that all modes share. It holds the duel in progress, and hands that its actions."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.game import Action, BadSetup, Event, Outcome, Refused
from shrinehold.core.language import later, tr
from shrinehold.core.score import ScoreLine, total
from shrinehold.core.setup import HUMAN, Setup
from shrinehold.duel import hearts
from shrinehold.duel.actions import Concede
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.gauntlet import Rival
from shrinehold.duel.game import Duel
from shrinehold.duel.gauntlet.actions import GauntletAction, Take
from shrinehold.duel.gauntlet.course import Course
from shrinehold.duel.gauntlet.events import GauntletWentOn
from shrinehold.duel.gauntlet.fights import open_fight
from shrinehold.duel.gauntlet.state import Phase, Run
from shrinehold.duel.gauntlet.view import GauntletView, choices
from shrinehold.duel.opening import heroes_for
from shrinehold.duel.setup import DuelSetup

FOR_A_RIVAL, FOR_A_HEART, FOR_A_ROUND, FOR_THE_BOSS, FOR_A_LIFE = 100, 5, 10, 500, 150
_OF_ONE_DUEL = ("scenario", "size", "board", "rival", "first", "give", "deck", "rival_deck", "extra_cards")

_decoder = msgspec.msgpack.Decoder(tuple[DuelSetup, Run, msgspec.Raw])
_NO_FIGHT = msgspec.msgpack.encode(None)


class Gauntlet:
    tick = 0
    running = False

    def __init__(self, course: Course, run: Run, fight: Duel | None = None) -> None:
        self.course, self.run, self.fight = course, run, fight

    @classmethod
    def start(cls, content: Content, setup: Setup) -> Self:
        """Raises BadSetup."""
        setup = DuelSetup.of(setup)
        if setup.opponent == HUMAN:
            raise BadSetup("a gauntlet is played against bots")
        if stated := next((name for name in _OF_ONE_DUEL if getattr(setup, name) not in (None, ())), None):
            raise BadSetup(f"a gauntlet brings its own rivals, boards and cards, so it takes no {stated!r}")
        course = Course(content, setup)
        burdens = tuple(id for each in course.rungs for id in each.burdens)
        game = cls(course, Run(hero=heroes_for(content, setup)[0].id, lives=course.lives, deck=burdens))
        game._draft_on()
        return game

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        setup, run, raw = _decoder.decode(saved)
        course, fight = Course(content, setup), None if bytes(raw) == _NO_FIGHT else Duel.load(content, bytes(raw))
        fighting = run.phase in ("fight", "fought")
        if fighting != bool(fight and run.rival) or (fight and fight.over != (run.phase == "fought")):
            raise msgspec.ValidationError("the gauntlet's phase does not fit its duel")
        if run.stage >= len(course.rules.stages) + (run.phase == "over") or run.picks > len(course.rules.draft):
            raise msgspec.ValidationError("the gauntlet is past its end")
        game = cls(course, run, fight)
        view = game.view(0)
        _ = view.offers, view.road, [content[id] for id in run.deck]  # What it names must be there.
        return game

    @property
    def setup(self) -> DuelSetup:
        return self.course.setup

    @property
    def content(self) -> Content:
        return self.course.content

    @property
    def playing(self) -> Duel | None:
        return self.fight if self.run.phase == "fight" else None

    @property
    def seat(self) -> int:
        return self.playing.seat if self.playing else 0

    @property
    def outcome(self) -> Outcome | None:
        return self.run.outcome

    @property
    def over(self) -> bool:
        return self.run.phase == "over"

    def legal(self) -> Sequence[Action]:
        return self.playing.legal() if self.playing else choices(self.run.phase, self.run.offers)

    def apply(self, action: Action) -> Sequence[Event]:
        run = self.run
        if fight := self.playing:
            news = fight.apply(action)
            run.phase = "fought" if fight.over else "fight"
            return news
        if action not in self.legal():
            raise Refused(tr("The gauntlet is over.") if self.over else tr("That is not on offer."))
        taken = action.id if isinstance(action, Take) else None
        if isinstance(action, Concede):
            self._end("loss")
        elif self.fight:
            self._leave(self.fight)
        else:
            self._take(taken)
        return [GauntletWentOn(run.phase, taken)]

    def advance(self, ticks: int) -> list[Event]:
        return []

    def view(self, seat: int | None = None) -> GauntletView:
        seat = self.seat if seat is None else seat
        return GauntletView(self.course, self.run, self.fight.view(seat) if self.fight else None, seat)

    def read_action(self, data: object) -> Action:
        action: Action = msgspec.convert(data, GauntletAction)
        return action

    def summary(self) -> dict[str, Any]:
        run = self.run
        return {"hero": run.hero, "beaten": run.stage, "lives": run.lives, "relics": list(run.relics)}

    def score(self) -> list[ScoreLine]:
        """Bots that give more XP or less give as much more or less here."""
        run, won = self.run, int(self.run.outcome == "win")
        lines = [
            ScoreLine(later("Rivals beaten"), run.stage, FOR_A_RIVAL * run.stage),
            ScoreLine(later("Hearts kept"), run.hearts_kept, FOR_A_HEART * run.hearts_kept),
            ScoreLine(later("Rounds to spare"), run.rounds_spared, FOR_A_ROUND * run.rounds_spared),
            ScoreLine(later("The boss"), won, FOR_THE_BOSS * won),
            ScoreLine(later("Lives left"), won * run.lives, FOR_A_LIFE * won * run.lives),
        ]
        if (percent := rules_of(self.content).percent_for(self.setup.opponent)) != 100:
            lines.append(ScoreLine(later("Rivals' skill, in percent"), percent, total(lines) * (percent - 100) // 100))
        return lines

    def save(self) -> bytes:
        return msgspec.msgpack.encode((self.setup, self.run, msgspec.Raw(self.fight.save()) if self.fight else None))

    def copy(self) -> Self:
        return type(self)(self.course, replace(self.run), self.fight.copy() if self.fight else None)

    def restore(self, content: Content, saved: bytes) -> None:
        """A screen that holds the duel goes on holding it, for as long as it is the same one."""
        other = self.load(content, saved)
        if self.fight and other.fight and self.run.fights == other.run.fights:
            self.fight.world, other.fight = other.fight.world, self.fight
        self.course, self.run, self.fight = other.course, other.run, other.fight

    def adopt(self, content: Content) -> None:
        """An edit that leaves no room for where the run stands, such as fewer stages, is not taken up."""
        saved = self.save()
        with suppress(msgspec.ValidationError, BadSetup):
            self.restore(carried_over(self.content, content, saved), saved)

    def _take(self, id: str | None) -> None:
        run = self.run
        if id and run.phase == "rival":
            self.fight = open_fight(self.course, run, self.content.of(Rival)[id])
            run.phase, run.rival, run.offers = "fought" if self.fight.over else "fight", id, ()
            return
        if id and run.phase == "relic":
            run.relics += (id,)
        elif id and run.phase == "trim":
            run.deck = run.deck[: run.deck.index(id)] + run.deck[run.deck.index(id) + 1 :]
        elif id:
            run.deck = tuple(sorted((*run.deck, *[id] * (self.course.rules.copies if run.phase == "draft" else 1))))
        if run.phase == "draft":
            run.picks += 1
            self._draft_on()
        elif run.phase == "card":
            self._offer_prize()
        else:
            self._offer_rivals()

    def _leave(self, fight: Duel) -> None:
        """A draw costs no life, and wins nothing."""
        run, rival, hero = self.run, self.run.rival, fight.world.entity(0)
        self.fight, run.rival, run.fights = None, None, run.fights + 1
        if fight.outcome == "win" and rival and hero:
            run.beaten += (rival,)
            run.hearts_kept += hearts.full(hero.hearts)
            run.rounds_spared += max(0, rules_of(self.content).doom_round - fight.world.state.round)
            if run.stage == len(self.course.rules.stages):
                self._end("win")
            elif not self._offer("card", self.course.card_offer(run)):
                self._offer_prize()
            return
        run.lives -= fight.outcome == "loss"
        if run.lives > 0:
            self._offer_rivals()
        else:
            self._end("loss")

    def _draft_on(self) -> None:
        run, picks = self.run, len(self.course.rules.draft)
        if run.picks == picks or not self._offer("draft", self.course.draft_offer(run)):
            run.picks = picks
            self._offer_rivals()

    def _offer_prize(self) -> None:
        run = self.run
        prize = self.course.rules.stages[run.stage - 1].prize
        offers = self.course.relic_offer(run) if prize == "relic" else tuple(dict.fromkeys(run.deck))
        if not (prize and self._offer(prize, offers)):
            self._offer_rivals()

    def _offer_rivals(self) -> None:
        self._offer("rival", self.course.rival_offer(self.run))

    def _offer(self, phase: Phase, offers: tuple[str, ...]) -> bool:
        """Whether there is anything to offer."""
        self.run.phase, self.run.offers = phase, offers
        return bool(offers)

    def _end(self, outcome: Outcome) -> None:
        self.run.phase, self.run.offers, self.run.outcome = "over", (), outcome
