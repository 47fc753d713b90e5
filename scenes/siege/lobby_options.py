"""What the lobby shows of each commander, faction and layout. Each list begins with leaving it to the seed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from godot import Texture2D
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.pictures import icon, texture_of
from shrinehold.art import land as painter
from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, say
from shrinehold.core import Setup
from shrinehold.core.language import tr
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.map.land import GRID, Land
from shrinehold.siege.map.making import land_for
from shrinehold.siege.setup import SiegeSetup

SIZE = 52


class Option(NamedTuple):
    id: str | None
    name: str
    draw: Callable[[], Texture2D]
    about: Text


def commanders(content: Content, setup: SiegeSetup) -> list[Option]:
    anyone = _any(tr("One is picked at random. Each commander has an ability to use by day, and cards of their own."))
    return [anyone, *(_option(each, setup, each.text(content)) for each in content.of(Commander).values())]


def factions(content: Content, setup: SiegeSetup) -> list[Option]:
    anyone = _any(tr("One is picked at random. Each army has its own troops and bosses."))
    listed = content.of(Faction).values()
    return [anyone, *(_option(each, setup, _flavoured(each, _lord_of(each, content))) for each in listed)]


def layouts(content: Content, setup: SiegeSetup) -> list[Option]:
    anyone = _any(tr("One is picked at random. Each map changes from run to run."))
    listed = content.of(SiegeLayout).values()
    return [anyone, *(_option(each, setup, _flavoured(each, each.text(content))) for each in listed)]


def picture_of(chosen: Definition, setup: Setup) -> Texture2D:
    """A layout is shown as this seed would make it."""
    if isinstance(chosen, SiegeLayout):
        return _sketch(land_for(shelf.content, chosen, SiegeSetup.of(setup).terrain, setup.seed))
    if isinstance(chosen, Faction):
        return emblem(chosen.lord or chosen.troops[0], SIZE)
    return portrait(chosen.id, 0, SIZE)


def _any(about: str) -> Option:
    return Option(None, tr("Any"), partial(icon, "reroll", SIZE), say(about))


def _option(definition: Definition, setup: SiegeSetup, about: Text) -> Option:
    return Option(definition.id, tr(definition.name), partial(picture_of, definition, setup), about)


def _flavoured(definition: Definition, text: Text) -> Text:
    return joined([say(tr(definition.flavour)) if definition.flavour else (), text])


def _lord_of(faction: Faction, content: Content) -> Text:
    """The codex lists its troops."""
    return say(tr("{lord} comes on the last day.", lord=tr(content[faction.lord].name))) if faction.lord else ()


def _sketch(land: Land) -> Texture2D:
    rows = [[land.terrain((x, y)) for x in range(GRID.width)] for y in range(GRID.height)]
    ways = [
        [keep, *(GRID.walk(land.costs, door, gate) or ()), *(GRID.walk(land.costs, gate, land.shrine) or ())]
        for keep, door, gate in zip(land.keeps, land.doors, land.first_gates, strict=True)
    ]
    return texture_of(painter.sketch(painter.Land(rows, 0, floor=land.floor), ways), SIZE * 1.4)
