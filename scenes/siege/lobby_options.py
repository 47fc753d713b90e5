"""What the lobby shows of each commander, faction and layout. Each list begins with leaving it to the seed."""

from typing import NamedTuple

from godot import Texture2D
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.pictures import icon, texture_of
from shrinehold.art import land as painter
from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, say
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
    picture: Texture2D
    about: Text


def commanders(content: Content) -> list[Option]:
    anyone = _any(tr("One is picked at random. Each commander has an ability to use by day, and cards of their own."))
    listed = content.of(Commander).values()
    return [
        anyone,
        *(Option(each.id, tr(each.name), portrait(each.id, 0, SIZE), each.text(content)) for each in listed),
    ]


def factions(content: Content) -> list[Option]:
    anyone = _any(tr("One is picked at random. Each army has its own troops and bosses."))
    listed = content.of(Faction).values()
    return [
        anyone,
        *(_option(each, emblem(each.lord or each.troops[0], SIZE), _about_faction(each, content)) for each in listed),
    ]


def layouts(content: Content, setup: SiegeSetup) -> list[Option]:
    """Each as this seed would make it."""
    options = [_any(tr("One is picked at random. Each map changes from run to run."))]
    for each in content.of(SiegeLayout).values():
        options.append(_option(each, _sketch(land_for(content, each, setup.terrain, setup.seed)), each.text(content)))
    return options


def _any(about: str) -> Option:
    return Option(None, tr("Any"), icon("reroll", SIZE), say(about))


def _option(definition: Definition, picture: Texture2D, text: Text) -> Option:
    flavour = say(tr(definition.flavour)) if definition.flavour else ()
    return Option(definition.id, tr(definition.name), picture, joined([flavour, text]))


def _about_faction(faction: Faction, content: Content) -> Text:
    """The codex lists its troops."""
    return say(tr("{lord} comes on the last day.", lord=tr(content[faction.lord].name))) if faction.lord else ()


def _sketch(land: Land) -> Texture2D:
    rows = [[land.terrain((x, y)) for x in range(GRID.width)] for y in range(GRID.height)]
    ways = [
        [keep, *(GRID.walk(land.costs, door, gate) or ()), *(GRID.walk(land.costs, gate, land.shrine) or ())]
        for keep, door, gate in zip(land.keeps, land.doors, land.first_gates, strict=True)
    ]
    return texture_of(painter.sketch(painter.Land(rows, 0, floor=land.floor), ways), SIZE * 1.4)
