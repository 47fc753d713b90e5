"""A map as an author draws it, for a layout or a scenario, and what can be wrong with one."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Problem
from shrinehold.content.library import Content
from shrinehold.core.grid import BLOCKED, Cell, within
from shrinehold.siege.definitions.rules import STANDARD, SiegeRules
from shrinehold.siege.map.drawn import LEGEND, drawn_land, marked
from shrinehold.siege.map.land import GRID, Land

MOST_GATES = 3

Rows = Annotated[
    tuple[Annotated[str, Meta(max_length=100)], ...],
    Meta(
        description="The map: 18 rows of 32 characters, and any spaces. `.` is grass, `r` the old track, `t` "
        "woods, `o` rock, `w` water, `b` a bridge, `x` blight, `S` the shrine, `G` each of up to three gates, and `K` "
        "the middle of each gate's keep. Without it, the seed makes a river valley.",
        max_length=40,
    ),
]
FirstInfluence = Annotated[
    Annotated[float, Meta(ge=3, le=20)] | None, Meta(description="The radius of the shrine's, if not the usual.")
]


def map_problems(rows: Sequence[str], influence: float | None, content: Content) -> list[Problem]:
    rules = content.of(SiegeRules).get(STANDARD)
    radius = influence or (rules.first_influence if rules else 0)
    return list(_drawing_problems(rows)) or list(_road_problems(drawn_land(rows), radius))


def _drawing_problems(written: Sequence[str]) -> Iterator[Problem]:
    rows = [row.replace(" ", "") for row in written]
    if len(rows) != GRID.height:
        yield Problem(("rows",), f"the map needs {GRID.height} rows, and has {len(rows)}", "Add or remove some.")
    for index, row in enumerate(rows):
        if unknown := next((each for each in row if each not in LEGEND), None):
            yield Problem(("rows", index), f"`{unknown}` stands for nothing", f"Use one of {' '.join(LEGEND)}.")
        elif len(row) != GRID.width:
            yield Problem(("rows", index), f"a row needs {GRID.width} cells, and this has {len(row)}", "Count again.")
    shrines, gates, keeps = (len(marked(rows, mark)) for mark in "SGK")
    if shrines != 1:
        yield Problem(("rows",), f"the map needs one `S` for the shrine, and has {shrines}", "Leave one.")
    if not 1 <= gates <= MOST_GATES:
        message = f"the map needs one `G` for the gate, or up to {MOST_GATES} for several, and has {gates}"
        yield Problem(("rows",), message, "Add or remove some.")
    elif keeps != gates:
        message = f"the map needs one `K` for the keep of each gate, and has {keeps} for {gates}"
        yield Problem(("rows",), message, "Add or remove some.")


def _road_problems(land: Land, influence: float) -> Iterator[Problem]:
    shrine = land.shrine

    def problem(cell: Cell, message: str, hint: str) -> Problem:
        return Problem(("rows", cell[1]), message, hint)

    if GRID.on_rim(shrine):
        yield problem(shrine, "the shrine cannot be on the rim of the map", "Move it in.")
        return
    for keep, door, gate in zip(land.keeps, land.doors, land.first_gates, strict=True):
        if GRID.on_rim(keep) or door not in GRID:
            yield problem(keep, "the keep has no room", "It fills three by three cells, and its door is below them.")
        elif any(within(keep, each, 1.5) for each in land.first_gates) or within(keep, shrine, 3):
            yield problem(keep, "the keep would stand on the gate or the shrine", "Move it further off.")
        elif within(gate, shrine, influence):
            yield problem(gate, f"the gate is within the shrine's influence of {influence:g}", "Move it further off.")
        elif GRID.walk(land.costs, gate, shrine) is None:
            yield problem(gate, "no road can get from the gate to the shrine", "Open the rock, or bridge the water.")
        elif not _can_retreat(land, gate):
            yield problem(gate, "the gate could not fall back to the rim of the map", "Open a way behind it.")


def _can_retreat(land: Land, gate: Cell) -> bool:
    costs = list(land.costs)
    costs[GRID.index(land.shrine)] = BLOCKED
    return bool(GRID.flood(costs, GRID.rim)[GRID.index(gate)])
