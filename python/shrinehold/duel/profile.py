"""What a player keeps between duels: each hero's XP, from which its level and unlocks follow, and decks."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from shrinehold.content.library import Content
from shrinehold.core.formats import Format
from shrinehold.core.game import Outcome
from shrinehold.core.language import tr
from shrinehold.core.store import Store
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.heroes import Hero

MAX_DECKS = 12  # For each hero.
MAX_NAME = 24


class Deck(Struct, frozen=True):
    name: str
    cards: tuple[str, ...]


class Career(Struct, kw_only=True):
    """One hero's. It is kept even while the hero's mod is switched off."""

    xp: Annotated[int, Meta(ge=0)] = 0
    decks: list[Deck] = []
    chosen: str | None = None  # The name of the deck that it plays with; else its starter deck.


class Record(Struct, kw_only=True):
    heroes: dict[str, Career] = {}
    last_hero: str | None = None


PROFILE = Format("shrinehold-profile", Record)


class Advance(NamedTuple):
    xp: int
    level: int
    unlocked: list[DuelCard]


def xp_for(level: int) -> int:
    """In all: 100 for level 2, then 250, 450, 700."""
    return 25 * (level - 1) * (level + 2)


def xp_of(outcome: Outcome, opponent: str, content: Content) -> int:
    """What a duel against that bot gives."""
    rules = rules_of(content)
    xp = {"win": rules.xp_for_win, "draw": rules.xp_for_draw, "loss": rules.xp_for_loss}[outcome]
    return xp * rules.percent_for(opponent) // 100


def top_level(hero: Hero, content: Content) -> int:
    return max((card.level for card in hero.unlocks(content)), default=1)


class Profile:
    """It never raises: `trouble` says in a player's words what has gone wrong with the file."""

    def __init__(self, path: Path) -> None:
        self.record, self._store = Record(), Store(path, PROFILE)
        self._unsaved: list[Callable[[Record], None]] = []  # Changes that the file has yet to take.
        self._read()

    @property
    def trouble(self) -> str | None:
        return self._store.trouble

    def career(self, hero: Hero) -> Career:
        return self.record.heroes.get(hero.id) or Career()

    def level(self, hero: Hero, content: Content) -> int:
        return max(n for n in range(1, top_level(hero, content) + 1) if xp_for(n) <= self.career(hero).xp)

    def deck(self, hero: Hero, content: Content) -> Deck:
        """The one that it has chosen, whether or not that is allowed."""
        decks, chosen = self.decks(hero, content), self.career(hero).chosen
        return next((deck for deck in reversed(decks) if deck.name == chosen), decks[0])

    def decks(self, hero: Hero, content: Content) -> list[Deck]:
        """All that it may choose: its starter deck, its builds as far as its level goes, and the player's own."""
        level = self.level(hero, content)
        builds = [Deck(tr(each.name), hero.built(each, level, content)) for each in hero.builds]
        return [Deck(tr("Starter deck"), hero.deck_at(level, content)), *builds, *self.career(hero).decks]

    def choose(self, hero: Hero, deck: str | None) -> None:
        self._change(hero, lambda career: setattr(career, "chosen", deck))

    def keep(self, hero: Hero, deck: Deck, in_place_of: str | None = None) -> None:
        """Keeps it and chooses it. It need not be allowed: it may be half built."""

        def put(career: Career) -> None:
            names = [each.name for each in career.decks]
            index = names.index(in_place_of) if in_place_of in names else len(names)
            career.decks[index : index + 1] = [deck]
            career.chosen = deck.name

        self._change(hero, put)

    def discard(self, hero: Hero, name: str) -> None:
        def drop(career: Career) -> None:
            career.decks = [each for each in career.decks if each.name != name]
            career.chosen = None if career.chosen == name else career.chosen

        self._change(hero, drop)

    def free_name(self, hero: Hero, wanted: str, own: str | None = None) -> str:
        """That name, or one like it that no other deck of the hero's has."""
        wanted = " ".join(wanted.split())[:MAX_NAME] or tr("My deck")
        taken = {deck.name for deck in self.career(hero).decks} - {own}
        names = (f"{wanted[: MAX_NAME - 3]} {n}" if n > 1 else wanted for n in count(1))
        return next(name for name in names if name not in taken)

    def earn(self, hero: Hero, outcome: Outcome, content: Content, opponent: str = "greedy") -> Advance:
        self._read()
        before, xp = self.level(hero, content), xp_of(outcome, opponent, content)
        self._change(hero, lambda career: setattr(career, "xp", career.xp + xp))
        level = self.level(hero, content)
        return Advance(xp, level, [card for card in hero.unlocks(content) if before < card.level <= level])

    def _change(self, hero: Hero, change: Callable[[Career], None]) -> None:
        def change_record(record: Record) -> None:
            change(record.heroes.setdefault(hero.id, Career()))
            record.last_hero = hero.id

        change_record(self.record)
        self._unsaved.append(change_record)
        if self._store.change(self._merged):
            self._unsaved.clear()

    def _merged(self, stored: Record | None) -> Record:
        """It starts from the file, which another copy of the game may have written, or this one failed to read."""
        if stored:
            for change in self._unsaved:
                change(stored)
            self.record = stored
        return self.record

    def _read(self) -> None:
        self._merged(self._store.read())
