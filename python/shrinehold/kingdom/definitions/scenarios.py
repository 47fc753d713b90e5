"""The kingdom's authored levels: a map, who holds what, and the raids that come."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.content.definition import KeyPath, Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.core.hexes import Hex, Hexes
from shrinehold.kingdom.definitions.checks import unsuited
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.ids import BuildingId, LandId, LandmarkId, UnlockId
from shrinehold.kingdom.definitions.lands import Land, Letter
from shrinehold.kingdom.definitions.resources import Amounts
from shrinehold.kingdom.definitions.scenario_setup import KingdomOpening
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs import KingdomEffect
from shrinehold.kingdom.map.geography import link, steps_from
from shrinehold.rules.checks import Setting
from shrinehold.rules.parts import parts_within
from shrinehold.scenario.scenarios import SETUP, Scripted

WIDEST, SEA_LETTER = 60, "~"
MARGIN = 2  # Of open sea on every side. It is even, so that odd rows stay odd.

Coordinate = Annotated[int, Meta(ge=0, lt=WIDEST)]
At = tuple[Coordinate, Coordinate]
Round = Annotated[int, Meta(ge=1, le=100)]


class StartingUnit(Part, frozen=True, kw_only=True):
    """A unit of a realm in a scenario. It has a `unit_class` or a `monster`."""

    unit_class: Annotated[Annotated[str, refers_to("classes")] | None, Meta(description="Its class.")] = None
    monster: Annotated[Annotated[str, refers_to("monsters")] | None, Meta(description="The monster that it is.")] = None
    name: Annotated[str, Meta(description="For one of the player's. Without it, any.", max_length=40)] = ""
    strength: Annotated[int, Meta(description="It is trained until it is worth about this.", ge=0, le=200)] = 0

    def problems(self, content: Content) -> Iterable[Problem]:
        if bool(self.unit_class) == bool(self.monster):
            yield Problem((), "a unit needs exactly one of `unit_class` and `monster`", "Write one of them.")


class StartingRealm(Part, frozen=True, kw_only=True):
    """How a realm starts a scenario."""

    realm: Annotated[
        Annotated[str, refers_to("rivals")] | None, Meta(description="Which. Without it, the seed chooses.")
    ] = None
    capital: Annotated[At | None, Meta(description="Its column and row, from 0. With `rows`, it is needed.")] = None
    tiles: Annotated[tuple[At, ...], Meta(description="What else it holds.", max_length=400)] = ()
    stores: Annotated[Amounts | None, Meta(description="In place of every realm's.")] = None
    units: Annotated[
        Annotated[tuple[StartingUnit, ...], Meta(max_length=20)] | None, Meta(description="In place of its founders.")
    ] = None
    unlocks: Annotated[tuple[UnlockId, ...], Meta(description="What it has already.", max_length=40)] = ()


class Site(Part, frozen=True, kw_only=True):
    """A tile of a scenario that is more than its land."""

    at: Annotated[At, Meta(description="Its column and row, from 0.")]
    name: Annotated[str, Meta(description="A selector finds it by `called`.", max_length=40)] = ""
    seat: Annotated[
        Literal["lair", "fort"] | None, Meta(description="Whoever takes it takes the tiles around it too.")
    ] = None
    buildings: Annotated[
        Annotated[tuple[BuildingId, ...], Meta(max_length=6)] | None, Meta(description="What stands on it.")
    ] = None
    landmark: Annotated[LandmarkId | None, Meta(description="What lies on it.")] = None


class PlannedRaid(Part, frozen=True, kw_only=True):
    """A raid from the wild. It is announced as usual, if the player then holds its target and not its origin."""

    raid: Annotated[str, refers_to("raids"), Meta(description="Which.")]
    round: Annotated[Round, Meta(description="It strikes at the end of this round.")]
    at: Annotated[At | None, Meta(description="Its target. Without it, the player's capital.")] = None
    origin: Annotated[
        At | None, Meta(description="Taking this tile calls it off. Without it, the nearest lair or sea.")
    ] = field(default=None, name="from")
    strength: Annotated[int, Meta(description="In percent of the usual for its round.", ge=10, le=1000)] = 100


class KingdomScenario(Scripted[KingdomSelector, KingdomEffect], frozen=True, kw_only=True, dict=True, tag="kingdom"):
    """An authored campaign. Its `self` is the player's realm."""

    dialect = DIALECT

    setup: Annotated[KingdomOpening, SETUP] = KingdomOpening()
    rows: Annotated[
        tuple[Annotated[str, Meta(max_length=2 * WIDEST)], ...],
        Meta(
            description="The lands' letters, north first; each odd row lies half a tile east. The game's are `g` "
            "grasslands, `w` woodlands, `m` mountains, `d` drylands, `s` marshes and `~` sea. Spaces don't count.",
            max_length=WIDEST,
        ),
    ] = ()
    legend: Annotated[dict[Letter, LandId], Meta(description="Letters of its own for lands.", max_length=40)] = {}
    rivers: Annotated[
        tuple[Annotated[tuple[At, ...], Meta(min_length=2, max_length=100)], ...],
        Meta(description="Each is its tiles in order, and may end in the sea.", max_length=40),
    ] = ()
    sites: Annotated[tuple[Site, ...], Meta(description="Names, seats, buildings and landmarks.", max_length=200)] = ()
    player: Annotated[StartingRealm, Meta(description="The player's realm.")] = StartingRealm()
    rivals: Annotated[
        tuple[StartingRealm, ...],
        Meta(description="With `rows`, one to three. A seed's world has three.", max_length=3),
    ] = ()
    raids: Annotated[tuple[PlannedRaid, ...], Meta(description="Raids that come by the round.", max_length=40)] = ()
    wild_raids: Annotated[bool, Meta(description="Whether the wild also raids as usual.")] = True
    events: Annotated[bool, Meta(description="Whether events and envoys come by chance.")] = True
    unexplored: Annotated[
        bool | None, Meta(description="Whether far land is hidden. Without it, only in a world without `rows`.")
    ] = None
    truce: Annotated[Round | None, Meta(description="The first round in which a capital can be attacked.")] = None

    @cached_property
    def hexes(self) -> Hexes:
        width = max(len(row.replace(" ", "")) for row in self.rows)
        return Hexes(width + 2 * MARGIN, len(self.rows) + 2 * MARGIN)

    @property
    def realms(self) -> tuple[StartingRealm, ...]:
        return self.player, *self.rivals

    @cached_property
    def wanted(self) -> set[Hex]:
        """The sites that its goals name, for a bot to make for."""
        names = {getattr(part, "called", None) for goal in self.goals for _, part in parts_within(goal)}
        return {self.hex(site.at) for site in self.sites if site.name in names}

    def hex(self, at: At) -> Hex:
        """-1, if it is off the map."""
        column, row, hexes = at[0] + MARGIN, at[1] + MARGIN, self.hexes
        return hexes.at(column, row) if column < hexes.width and row < hexes.height else -1

    def letters(self, content: Content) -> dict[str, str]:
        return {land.letter: id for id, land in content.of(Land).items() if land.letter} | self.legend

    def lands(self, content: Content) -> dict[Hex, str]:
        letters = self.letters(content)
        cells = (((x, y), letter) for y, row in enumerate(self.rows) for x, letter in enumerate(row.replace(" ", "")))
        return {self.hex(at): letters.get(letter, "") for at, letter in cells if letter != SEA_LETTER}

    def language(self, content: Content) -> Setting:
        return Setting(content, DIALECT, "realm")

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        for index, effect in enumerate(self.start):
            yield from unsuited(effect, content, "realm", ("start", index))
        for path, cue in self.cues():
            yield from unsuited(cue.trigger(cue.effects), content, "realm", path)
        if not self.rows:
            for path, _ in (*self._tiles(), *self._waters()):
                yield Problem(path, "only a scenario with `rows` can name a place", "Add `rows`, or remove it.")
            return
        yield from list(self._unreadable(content)) or list(self._misplaced(content)) or self._unjoined(content)
        names = {site.name for site in self.sites}
        for path, part in parts_within(self):
            if (name := getattr(part, "called", None)) and name not in names:
                yield Problem((*path, "called"), f"no site is called `{name}`", "Name one of `sites`.", code="never")

    def _tiles(self) -> Iterator[tuple[KeyPath, At]]:
        """The places that must be land."""
        for number, realm in enumerate(self.realms):
            path: KeyPath = ("rivals", number - 1) if number else ("player",)
            yield from [((*path, "capital"), realm.capital)] if realm.capital else []
            yield from (((*path, "tiles", index), at) for index, at in enumerate(realm.tiles))
        yield from ((("sites", index, "at"), site.at) for index, site in enumerate(self.sites))
        yield from ((("raids", index, "at"), raid.at) for index, raid in enumerate(self.raids) if raid.at)
        for index, river in enumerate(self.rivers):
            yield from ((("rivers", index, step), at) for step, at in enumerate(river[:-1]))

    def _waters(self) -> Iterator[tuple[KeyPath, At]]:
        """Those that may be at sea."""
        yield from ((("raids", index, "from"), raid.origin) for index, raid in enumerate(self.raids) if raid.origin)
        yield from ((("rivers", index, len(river) - 1), river[-1]) for index, river in enumerate(self.rivers))

    def _unreadable(self, content: Content) -> Iterator[Problem]:
        letters = self.letters(content)
        for index, row in enumerate(row.replace(" ", "") for row in self.rows):
            if content.complete and (strange := [each for each in row if each not in (*letters, SEA_LETTER)]):
                known = ", ".join(f"`{letter}` {land}" for letter, land in letters.items())
                yield Problem(
                    ("rows", index), f"{strange[0]!r} in `rows` is no land", f"The letters are {known}, `~` sea."
                )
            elif len(row) > WIDEST:
                yield Problem(("rows", index), f"a row has at most {WIDEST} tiles", "Shorten it.")
        if self.setup.size:
            yield Problem(("setup", "size"), "`size` does nothing beside `rows`", "Remove one of them.")
        if not self.rivals:
            yield Problem(("rows",), "a map needs at least one of `rivals`", "Add `rivals: [{capital: [x, y]}]`.")
        for number, realm in enumerate(self.realms):
            if realm.capital is None:
                path: KeyPath = ("rivals", number - 1) if number else ("player",)
                yield Problem(path, "with `rows`, each realm needs a `capital`", "Add `capital: [x, y]`.")

    def _misplaced(self, content: Content) -> Iterator[Problem]:
        lands, taken = self.lands(content), set()
        for path, at in self._tiles():
            role = "held" if path[0] in ("player", "rivals") else "site" if path[0] == "sites" else None
            if self.hex(at) not in lands:
                yield Problem(path, f"there is no land at {list(at)}", "Columns and rows count from 0.")
            elif role and (role, at) in taken:
                yield Problem(path, f"{list(at)} is named twice", "Remove one of them.")
            taken.add((role, at))
        for path, at in self._waters():
            if self.hex(at) < 0:
                yield Problem(path, f"{list(at)} is off the map", "Columns and rows count from 0.")
        for index, site in enumerate(self.sites):
            if site.seat and site.at in [realm.capital for realm in self.realms]:
                yield Problem(("sites", index, "seat"), "a capital cannot be a `seat` too", "Remove it.")

    def _unjoined(self, content: Content) -> Iterator[Problem]:
        hexes, lands = self.hexes, self.lands(content)
        for index, river in enumerate(self.rivers):
            for step, (one, other) in enumerate(pairwise(river), 1):
                if self.hex(other) not in hexes.beside[self.hex(one)]:
                    message = f"{list(other)} is not next to {list(one)}"
                    yield Problem(("rivers", index, step), message, "Each odd row lies half a tile to the east.")
        reached = steps_from(link(hexes, list(lands), ()), [self.hex(self.player.capital or (0, 0))])
        cut_off = [
            index for index, each in enumerate(self.rivals) if each.capital and self.hex(each.capital) not in reached
        ]
        for index in cut_off:
            yield Problem(
                ("rivals", index, "capital"), "no land joins this capital to the player's", "Add a land bridge."
            )
        if not cut_off and (hex := next((each for each in lands if each not in reached), None)) is not None:
            column, row = (each - MARGIN for each in hexes.place(hex))
            yield Problem(("rows", row), f"no land joins {[column, row]} to the capitals", "Join it, or make it sea.")


UNSCRIPTED = KingdomScenario(id="none", name="None")
