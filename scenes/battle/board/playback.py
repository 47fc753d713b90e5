"""Plays events on the board, one after another. The rules never wait for it."""

from collections import deque
from collections.abc import Callable, Iterable

from godot import Color, Vector2
from scenes.battle.board.board import Board
from scenes.battle.board.figure import STEP, Figure
from scenes.battle.words import status_name
from scenes.ui.palette import BAD, GOLD, GOOD, WHITE
from shrinehold.battle import events as happened
from shrinehold.battle.field import APART
from shrinehold.battle.kit import Ability
from shrinehold.battle.masks import HEXES
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr

CHEST = Vector2(0, -30)

# By element, or else by style: what flies, and what it leaves where it lands.
_LOOKS = {
    "fire": ("fire", "blast"),
    "frost": ("frost", "frost"),
    "electric": ("lightning", "zap"),
    "dark": ("curse", "curse"),
    "holy": ("lightning", "blessing"),
    "venom": ("water", "splash"),
    "arrows": ("arrow", "spark"),
    "spell": ("curse", "sparkle"),
    "physical": ("stone", "spark"),
}


class Playback:
    def __init__(self, board: Board, played: Callable[[Event], None]) -> None:
        self._board, self._played = board, played
        self._queue: deque[Event] = deque()
        self._wait = 0.0
        self._said: dict[int, int] = {}  # How many words have risen from each unit in this action.
        self._source = Vector2.ZERO  # Where the last blow came from.

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._wait > 0

    def add(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        self._said.clear()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        while self._queue and self._wait <= 0:
            event = self._queue.popleft()
            self._wait += self._play(event)
            self._played(event)
        self._wait = max(0, self._wait)

    def _play(self, event: Event) -> float:
        """Starts it, and says how long the next must wait."""
        if isinstance(event, happened.BattleEnded):
            return 0.6
        figure = self._board.figures[event.unit]  # type: ignore[attr-defined]
        match event:
            case happened.Moved(_, path, how):
                seconds = {"walk": STEP * (len(path) - 1), "leap": 0.32}.get(how, 0.14)
                hop = {"walk": 5, "leap": 46}.get(how, 0)
                figure.travel([self._board.places.of(hex) for hex in path], seconds, hop)
                return seconds
            case happened.Used(_, id, hex):
                ability = figure.kit.abilities.get(id) or figure.kit.answer
                return self._use(figure, ability, hex) if ability else 0
            case happened.Hurt(_, amount, health):
                return self._hurt(figure, amount, health)
            case happened.Healed(_, amount, health):
                figure.health = health
                self._board.air.puff("sparkle", figure.position + CHEST)
                return self._say(figure, f"+{amount}", GOOD, 26) + 0.1
            case happened.Fell():
                self._board.air.puff("puff", figure.position + CHEST)
                figure.fall(0.4)
                self._board.shake()
                return 0.4
            case happened.Reacted():
                return self._say(figure, tr(figure.kit.reaction.name) if figure.kit.reaction else "", GOLD) + 0.3
            case happened.Dodged():
                figure.lunge(figure.position, 16)
                return 0.2
            case happened.StatusLaid(_, status):
                return self._say(figure, status_name(status), BAD if status.harmful else GOOD)
            case happened.Cleansed():
                return self._say(figure, tr("Cleansed"), GOOD)
            case happened.Delayed(_, time):
                return self._say(figure, tr("Wait +{time}", time=time), WHITE)
            case happened.BannerHeld(_, turns):
                held = tr("Held {turns} of {needed}", turns=turns, needed=self._board.view.terms.rules.hold_turns)
                return self._say(figure, held, GOLD) + 0.4
            case happened.TamingTried(_, monster, _, tamed):
                return self._tame(figure, self._board.figures[monster], bool(tamed))
        return 0.12

    def _use(self, figure: Figure, ability: Ability, hex: Hex) -> float:
        places, source = self._board.places, ability.source
        target, origin = places.of(hex), places.under(figure.position)
        shot, impact = _LOOKS["arrows" if source.style == "arrows" else source.element or source.style]
        flies = origin is not None and APART[origin][hex] > 1
        flight = 0.12 + figure.position.distance_to(target) / 1100 if flies else 0
        if ability.id and ability is not figure.kit.answer:
            self._say(figure, tr(source.name), WHITE)
        self._source = figure.position
        figure.lunge(target, 8 if flies else 24)
        if flies:
            self._board.air.shoot(shot if ability.hostile else None, figure.position + CHEST, target + CHEST, flight)
        for each in HEXES.disc(hex, ability.radius):
            at = places.of(each) + (Vector2.ZERO if ability.radius else CHEST)
            self._board.air.puff(impact if ability.hostile else "blessing", at, 0.2 + flight)
        return 0.22 + flight

    def _hurt(self, figure: Figure, amount: int, health: int) -> float:
        force = min(1.0, 2 * amount / figure.kit.health)
        figure.health = health
        figure.reel(self._source, force)
        self._board.air.scatter(figure.position + CHEST, figure.position - self._source, 3 + int(5 * force))
        if figure.unit.id == self._board.view.terms.leader:
            self._board.shake()
        return self._say(figure, f"-{amount}", BAD, 22 + int(12 * force)) + 0.14

    def _tame(self, tamer: Figure, monster: Figure, tamed: bool) -> float:
        tamer.lunge(monster.position, 12)
        if tamed:
            monster.take_side(tamer.side)
        self._board.air.puff("blessing" if tamed else "no_effect", monster.position + CHEST)
        return self._say(monster, tr("Tamed!") if tamed else tr("It resists"), GOOD if tamed else BAD, 22) + 0.6

    def _say(self, figure: Figure, words: str, paint: Color, size: int = 17) -> float:
        """Each word over one unit starts higher than the last, so that all can be read."""
        said = self._said[figure.unit.id] = self._said.get(figure.unit.id, -1) + 1
        self._board.air.say(words, figure.position + Vector2(0, -84 - 22 * (said % 3)), paint, size)
        return 0.1
