"""Which of many sounds get heard. A hundred hits in one frame are one hit, and the loud push the soft aside."""

from typing import NamedTuple

from shrinehold.content.sound.sounds import Sound

VOICES = 16
AT_ONCE = 4  # Sounds that may start within one `INSTANT`.
INSTANT = 0.05
RECENT = 0.6
TIRING = 1.5  # Decibels softer for each time that the same sound was heard in the last `RECENT` seconds.
MOST_TIRED = 4


class Heard(NamedTuple):
    time: float
    sound: Sound


class Crowd:
    def __init__(self) -> None:
        self._recent: list[Heard] = []
        self._last: dict[str, float] = {}

    def admit(self, sound: Sound, now: float) -> float | None:
        """How many decibels softer it is to be played, or nothing if it is to be left out."""
        if sound.id in self._last and now - self._last[sound.id] < sound.gap:
            return None
        self._recent = [each for each in self._recent if now - each.time < RECENT]
        rivals = [each for each in self._recent if now - each.time < INSTANT and each.sound.loudness >= sound.loudness]
        if len(rivals) >= AT_ONCE:
            return None
        repeats = sum(each.sound.id == sound.id for each in self._recent)
        self._recent.append(Heard(now, sound))
        self._last[sound.id] = now
        return TIRING * min(repeats, MOST_TIRED)
