"""Bands for trying a class."""

from collections.abc import Collection, Sequence

from shrinehold.battle.bands import outfitting, recruiting
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.content.library import Content
from shrinehold.core import BadSetup
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice


def band_without(content: Content, classes: Collection[str], budget: int, dice: Dice) -> Band:
    """Nobody in it has one of these as a first or a second class."""
    others = Content(each for each in content if each.address not in classes)
    if not others.of(UnitClass):
        raise BadSetup("There is no unchanged class to set against it.")
    return recruiting.raise_band(others, budget, dice)


def with_classes(content: Content, band: Band, classes: Sequence[str], dice: Dice) -> Band:
    """Half of it is raised anew from these classes, for the same worth. Of a dear class there are fewer."""
    half = (len(band.recruits) + 1) // 2
    leaving, staying = band.recruits[:half], band.recruits[half:]
    left, joining = sum(outfitting.worth(content, each) for each in leaving), list[Recruit]()
    for index, old in enumerate(leaving):
        recruit = Recruit(name=old.name, kind=classes[index % len(classes)])
        if outfitting.worth(content, recruit) <= left or not joining:
            joining.append(recruiting.trained(content, recruit, left // (half - index), dice))
            left -= outfitting.worth(content, joining[-1])
    return Band(recruits=(*joining, *staying))
