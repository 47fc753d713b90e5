"""Plays events on the board, one after another. The rules never wait for it."""

from collections.abc import Callable, Iterable

from godot import Color, Vector2
from scenes.battle.board.board import Board
from scenes.battle.board.figure import STEP, Figure
from scenes.battle.words import title_of, used
from scenes.content.shelf import shelf
from scenes.play.playback import Playback, Show
from scenes.ui.cutouts import emblem
from scenes.ui.palette import BAD, GOLD, GOOD, WHITE
from shrinehold.battle import events as happened
from shrinehold.battle.definitions.elements import BattleElement
from shrinehold.battle.fields.masks import APART, hexes_in
from shrinehold.battle.view import BattleView
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr

CHEST = Vector2(0, -18)

# For what has no element, by style: what flies, and what it leaves where it lands.
_LOOKS = {"arrows": ("arrow", "spark"), "spell": ("curse", "sparkle"), "physical": ("stone", "spark")}


class BattlePlayback(Playback):
    def __init__(self, board: Board, played: Callable[[Event], None]) -> None:
        super().__init__()
        self._board, self._played = board, played
        self._said: dict[int, int] = {}  # How many words have risen from each unit in this action.
        self._source = Vector2.ZERO  # Where the last blow came from.

    def add(self, events: Iterable[Event], after: BattleView) -> None:
        self._after = after
        self.queue(events)
        self._said.clear()

    def show(self) -> Show:
        while self.events:
            seconds = self._play(event := self.events.popleft())
            self._played(event)
            yield seconds

    def _play(self, event: Event) -> float:
        """Starts it, and says how long the next must wait."""
        if isinstance(event, happened.BattleEnded):
            return 0.6
        if isinstance(event, happened.Arrived):
            return self._arrive(event)
        figure = self._board.figures[event.unit]  # type: ignore[attr-defined]
        if isinstance(event, happened.TurnBegan | happened.Used) and figure.visible:
            self._board.camera.reveal(figure.position)
        match event:
            case happened.Moved(_, (start, end), "teleport"):
                for hex in (start, end):
                    self._board.air.puff("sparkle", self._board.places.of(hex) + CHEST)
                figure.appear(0.3)
                figure.position = self._board.places.of(end)
                return 0.3
            case happened.Moved(_, path, how):
                seconds = {"walk": STEP * (len(path) - 1), "leap": 0.32}.get(how, 0.14)
                hop = {"walk": 5, "leap": 46}.get(how, 0)
                figure.travel([self._board.places.of(hex) for hex in path], seconds, hop)
                return seconds
            case happened.Used(_, id, hex):
                return self._use(figure, id, hex)
            case happened.Hurt(_, amount, health):
                return self._hurt(figure, amount, health)
            case happened.Healed(_, amount, health):
                figure.show_health(health)
                self._board.air.puff("sparkle", figure.position + CHEST)
                return self._say(figure, f"+{amount}", GOOD, 26) + 0.1
            case happened.MoveAnnounced(boss, skill, hexes):
                self._board.warnings.present({**self._board.warnings.moves, boss: (skill, hexes)})
                return self._say(figure, tr("Readies {move}", move=title_of(skill)), BAD, 20) + 0.6
            case happened.PhaseBegan(_, phase) if figure.kit.boss:
                self._board.air.puff("blast", figure.position + CHEST)
                self._board.shake()
                return self._say(figure, tr(figure.kit.boss.phases[phase].name), GOLD, 26) + 0.8
            case happened.Fell():
                self._board.warnings.forget(figure.unit.id)
                self._board.air.puff("puff", figure.position + CHEST)
                figure.fall(0.4)
                self._board.shake()
                return 0.4
            case happened.Reacted(_, id):
                return self._say(figure, title_of(id), GOLD) + 0.3
            case happened.Triggered(_, host) if not (figure.kit.boss and host == figure.kit.kind.address):
                self._source = figure.position
                return self._say(figure, title_of(host), GOLD) + 0.15
            case happened.Missed():
                figure.lunge(figure.position, 16)
                return self._say(figure, tr("Miss"), WHITE, 22) + 0.15
            case happened.Unharmed():
                self._board.air.puff("no_effect", figure.position + CHEST)
                return self._say(figure, tr("No damage"), WHITE)
            case happened.TurnSkipped():
                return self._say(figure, tr("Skips its turn"), WHITE) + 0.4
            case happened.Refreshed():
                return self._say(figure, tr("Ready"), GOOD)
            case happened.Transformed(_, _, health):
                figure.kit, figure.health = self._after.kits[figure.unit.id], health
                return self._change(figure, figure.side)
            case happened.Converted(_, side):
                return self._change(figure, side)
            case happened.GroundChanged(_, hexes, _, laid):
                self._board.show_field(self._after.terms.field_with(laid))
                for hex in hexes:
                    self._board.air.puff("dust", self._board.places.of(hex))
                return 0.25
            case happened.Dodged():
                figure.lunge(figure.position, 16)
                return 0.2
            case happened.StatusGained(_, id, stacks):
                name = title_of(address := f"battle_statuses/{id}")
                self._board.air.raise_icon(emblem(address, 26), figure.position + CHEST)
                paint = BAD if self._after.terms.book.harmful(id) else GOOD
                return self._say(figure, f"{name} {stacks}" if stacks > 1 else name, paint)
            case happened.Cleansed():
                return self._say(figure, tr("Cleansed"), GOOD)
            case happened.Delayed(_, time):
                return self._say(figure, tr("Wait {time}", time=f"{time:+}"), WHITE)
            case happened.BannerHeld(_, turns):
                held = tr("Held {turns} of {needed}", turns=turns, needed=self._board.view.terms.rules.hold_turns)
                return self._say(figure, held, GOLD) + 0.4
            case happened.TamingTried(_, monster, _, tamed):
                return self._tame(figure, self._board.figures[monster], bool(tamed))
        return 0.12

    def _use(self, figure: Figure, id: str | None, hex: Hex) -> float:
        places, source = self._board.places, used(figure.kit, id)
        target, origin, hostile = places.of(hex), places.under(figure.position), source.is_hostile(shelf.content)
        element = shelf.content.of(BattleElement).get(source.element or "")
        shot, impact = (element.shot, element.impact) if element and source.style != "arrows" else _LOOKS[source.style]
        flies = origin is not None and APART[origin][hex] > 1
        flight = 0.12 + figure.position.distance_to(target) / 1100 if flies else 0
        if id and not (figure.kit.answer and figure.kit.answer.id == id and id not in figure.kit.abilities):
            self._say(figure, tr(source.name), WHITE)
        self._source = figure.position
        if id and id not in figure.kit.abilities and id == self._board.warnings.moves.get(figure.unit.id, ("",))[0]:
            self._board.warnings.forget(figure.unit.id)
            self._board.shake()
        figure.lunge(target, 8 if flies else 24)
        if flies:
            self._board.air.shoot(shot if hostile else None, figure.position + CHEST, target + CHEST, flight)
        for each in hexes_in(source.area(hex if origin is None else origin, hex) & self._after.field.inside):
            at = places.of(each) + (Vector2.ZERO if source.has_area else CHEST)
            self._board.air.puff(impact if hostile else "blessing", at, 0.2 + flight)
        return 0.22 + flight

    def _arrive(self, event: happened.Arrived) -> float:
        unit = self._after.state.units[event.unit]
        figure = self._board.bring_on(unit, self._after.kits[unit.id], event.hex)
        figure.show_health(event.health)
        figure.appear(0.35)
        self._board.air.puff("blessing" if event.revived else "puff", figure.position + CHEST)
        return 0.35

    def _change(self, figure: Figure, side: int) -> float:
        figure.take_side(side)
        self._board.air.puff("puff", figure.position + CHEST)
        return 0.35

    def _hurt(self, figure: Figure, amount: int, health: int) -> float:
        force = min(1.0, 2 * amount / figure.kit.health)
        figure.show_health(health)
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
        self._board.air.say(
            words, figure.position + Vector2(0, -max(50, figure.height) - 18 - 22 * (said % 3)), paint, size
        )
        return 0.1
