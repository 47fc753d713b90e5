"""How a unit grows between battles: experience, traits, scars, its promotion and its name."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from shrinehold.battle.bands.levels import level_of, xp_for
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.definitions.veterans import Promotion, Trait
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Refused
from shrinehold.core.language import tr

LONGEST_NAME = 24


def trained_by(content: Content, recruit: Recruit, xp: int, dice: Dice | None = None) -> Recruit:
    """With that much more experience, and the traits of the levels that it reaches. A boss gains none."""
    grown, kind = replace(recruit, xp=recruit.xp + xp), content[recruit.kind]
    if isinstance(kind, Monster) and kind.boss:
        return grown
    old, new = level_of(content, recruit), level_of(content, grown)
    for level in rules_of(content).experience.trait_levels:
        if old < level <= new and (open := _traits(content, grown.traits, scars=False)):
            trait = (dice or Dice.seeded(recruit.name, recruit.xp, level)).pick(open)
            grown = replace(grown, traits=(*grown.traits, trait))
    return grown


def scarred(content: Content, recruit: Recruit, dice: Dice) -> Recruit:
    """After a fall."""
    open = _traits(content, recruit.scars, scars=True)
    if not open or len(recruit.scars) >= rules_of(content).experience.most_scars:
        return recruit
    return replace(recruit, scars=(*recruit.scars, dice.pick(open)))


def seasoned(content: Content, recruit: Recruit, level: int, dice: Dice) -> Recruit:
    """A made-up veteran of at least that level, promoted if it can be."""
    recruit = trained_by(content, recruit, max(0, xp_for(content, level) - recruit.xp), dice)
    due = promotions_for(content, recruit)
    return replace(recruit, promotion=dice.pick(due).id) if due else recruit


def promotions_of(content: Content, kind: str) -> list[Promotion]:
    return [each for each in content.of(Promotion).values() if each.promotes == kind]


def promotions_for(content: Content, recruit: Recruit) -> list[Promotion]:
    """Those that it can take now."""
    due = not recruit.promotion and level_of(content, recruit) >= rules_of(content).experience.promotion_level
    return promotions_of(content, recruit.kind) if due else []


def promoted(content: Content, recruit: Recruit, id: str) -> Recruit:
    """Raises Refused."""
    if any(each.id == id for each in promotions_for(content, recruit)):
        return replace(recruit, promotion=id)
    if recruit.promotion:
        raise Refused(tr("{unit} has been promoted already.", unit=recruit.name))
    if any(each.id == id for each in promotions_of(content, recruit.kind)):
        level = rules_of(content).experience.promotion_level
        raise Refused(tr("{unit} can be promoted at level {n}.", unit=recruit.name, n=level))
    raise Refused(tr("{unit} cannot become that.", unit=recruit.name))


def advised_promotion(content: Content, recruit: Recruit, band: Sequence[Recruit] = ()) -> str | None:
    """One that the band has least of, as each answers what the other cannot."""
    has = [each.promotion for each in band]
    due = Dice.seeded(recruit.name, recruit.xp).shuffled([each.id for each in promotions_for(content, recruit)])
    return min(due, key=has.count, default=None)


def renamed(recruit: Recruit, name: str, taken: Collection[str] = ()) -> Recruit:
    """Raises Refused."""
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise Refused(tr("A name has 1 to {most} letters.", most=LONGEST_NAME))
    if name != recruit.name and name in taken:
        raise Refused(tr("Somebody is called {name} already.", name=name))
    return replace(recruit, name=name)


def _traits(content: Content, but: Collection[str], *, scars: bool) -> list[str]:
    return [id for id, each in content.of(Trait).items() if each.scar == scars and id not in but]
