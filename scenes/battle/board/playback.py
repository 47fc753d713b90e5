"""Plays events on the board, one after another. The rules never wait for it."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from godot import Color, Label, Sprite2D, Vector2
from scenes.battle import pictures
from scenes.battle.board.figure import STEP, Figure
from scenes.battle.words import status_name
from scenes.ui.nodes import make
from scenes.ui.palette import BAD, GOLD, GOOD, WHITE
from shrinehold.battle import events as happened
from shrinehold.battle.field import APART, HEXES
from shrinehold.battle.kit import Ability
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex

if TYPE_CHECKING:
    from scenes.battle.board.board import Board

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
    def __init__(self, board: "Board", played: Callable[[Event], None]) -> None:
        self._board, self._played = board, played
        self._queue: deque[Event] = deque()
        self._wait = 0.0
        self._said: dict[int, int] = {}  # How many words have risen from each unit in this action.
        self.pace = 1.0

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._wait > 0

    def add(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        self._said.clear()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds * self.pace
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
                figure.travel([self._board.places.of(hex) for hex in path], seconds / self.pace, hop)
                return seconds
            case happened.Used(_, id, hex):
                ability = figure.kit.abilities.get(id) or figure.kit.answer
                return self._use(figure, ability, hex) if ability else 0
            case happened.Hurt(_, amount, health):
                figure.health = health
                figure.flash(Color(3, 2.2, 2.2))
                return self._say(figure, f"-{amount}", BAD, 26) + 0.14
            case happened.Healed(_, amount, health):
                figure.health = health
                self._puff("sparkle", figure.position + CHEST)
                return self._say(figure, f"+{amount}", GOOD, 26) + 0.1
            case happened.Fell():
                self._puff("puff", figure.position + CHEST)
                figure.fall(0.3 / self.pace)
                return 0.3
            case happened.Reacted():
                return self._say(figure, figure.kit.reaction.name if figure.kit.reaction else "", GOLD) + 0.3
            case happened.Dodged():
                figure.lunge(figure.position, self.pace, 16)
                return 0.2
            case happened.StatusLaid(_, status):
                return self._say(figure, status_name(status), BAD if status.harmful else GOOD)
            case happened.Cleansed():
                return self._say(figure, "Cleansed", GOOD)
            case happened.Delayed(_, time):
                return self._say(figure, f"Wait +{time}", WHITE)
            case happened.BannerHeld(_, turns):
                return self._say(figure, f"Held {turns} of {self._board.view.terms.rules.hold_turns}", GOLD) + 0.4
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
            self._say(figure, source.name, WHITE)
        figure.lunge(target, self.pace, 8 if flies else 24)
        if flies:
            self._shoot(shot if ability.hostile else None, figure.position + CHEST, target + CHEST, flight)
        for each in HEXES.disc(hex, ability.radius):
            at = places.of(each) + (Vector2.ZERO if ability.radius else CHEST)
            self._puff(impact if ability.hostile else "blessing", at, 0.2 + flight)
        return 0.22 + flight

    def _tame(self, tamer: Figure, monster: Figure, tamed: bool) -> float:
        tamer.lunge(monster.position, self.pace, 12)
        if tamed:
            monster.take_side(tamer.side)
        self._puff("blessing" if tamed else "no_effect", monster.position + CHEST)
        return self._say(monster, "Tamed!" if tamed else "It resists", GOOD if tamed else BAD, 22) + 0.6

    def _shoot(self, shot: str | None, start: Vector2, end: Vector2, seconds: float) -> None:
        sprite = self._sprite(f"shots/{shot}" if shot else "effects/sparkle", start)

        def place(along: float) -> None:
            at = start.lerp(end, along) - Vector2(0, 26 * math.sin(along * math.pi))
            sprite.visible, sprite.rotation, sprite.position = along > 0, (at - sprite.position).angle(), at

        tween = sprite.create_tween()
        tween.tween_method(place, 0.0, 1.0, seconds / self.pace).set_delay(0.18 / self.pace)
        tween.tween_callback(sprite.queue_free)

    def _puff(self, effect: str, at: Vector2, delay: float = 0) -> None:
        sprite = self._sprite(f"effects/{effect}", at)
        tween = sprite.create_tween()
        tween.tween_callback(sprite.show).set_delay(delay / self.pace)
        tween.tween_property(sprite, "scale", Vector2(1.25, 1.25), 0.35).from_(Vector2(0.5, 0.5))
        tween.parallel().tween_property(sprite, "modulate:a", 0.0, 0.2).set_delay(0.15)
        tween.tween_callback(sprite.queue_free)

    def _sprite(self, name: str, at: Vector2) -> Sprite2D:
        sprite = pictures.drawing(name, 1).dress(Sprite2D())
        sprite.position, sprite.visible = at, False
        self._board.air.add_child(sprite)
        return sprite

    def _say(self, figure: Figure, words: str, paint: Color, size: int = 17) -> float:
        """Each word over one unit starts higher than the last, so that all can be read."""
        said = self._said[figure.unit.id] = self._said.get(figure.unit.id, -1) + 1
        label = make(Label, "battle/board/callout")
        label.text, label.self_modulate = words[:40], paint
        label.add_theme_font_size_override("font_size", size)
        label.position = figure.position + Vector2(-label.size.x / 2, -84 - 22 * (said % 3))
        self._board.air.add_child(label)
        tween = label.create_tween().set_parallel()
        tween.tween_property(label, "position:y", label.position.y - 24, 1.0)
        tween.tween_property(label, "modulate:a", 0.0, 0.3).set_delay(0.7)
        tween.chain().tween_callback(label.queue_free)
        return 0.1
