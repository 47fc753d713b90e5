"""All that a recruit brings to one battle: its numbers and abilities, with equipment and horoscope counted in."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from shrinehold.battle.bands.levels import gifts_of, growth_of, is_raw, level_of
from shrinehold.battle.definitions.bosses import Boss
from shrinehold.battle.definitions.horoscopes import Horoscope, Omen
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Aim, Item, Skill, Spending, Usable, runs_of
from shrinehold.battle.definitions.stats import NOTHING, Stats, summed
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import Equipment, Kind, Monster
from shrinehold.battle.definitions.veterans import Promotion
from shrinehold.battle.events import Term
from shrinehold.battle.fields.masks import Mask, discs
from shrinehold.battle.rulebook import book_of, omen_address
from shrinehold.battle.verbs.health import Damage
from shrinehold.content.definition import Part
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr
from shrinehold.rules.effects import Effect, Targeted


class Ability(Struct, frozen=True):
    """The default attack, a skill or an item, in this unit's hands."""

    id: str | None  # None is the default attack.
    source: Usable
    target: Aim
    range: int
    radius: int
    leap: bool
    runs: tuple[tuple[bool, tuple[Effect[Any], ...]], ...]
    hostile: bool
    item: bool
    cooldown: int
    spends: Spending
    causes: tuple[str, ...]  # What its blows are `by`.
    needs: tuple[str, ...]  # The deeds that its user must be allowed.
    stretches: bool  # Whether more range lengthens it.
    # Its effects, each with its fixed amount, if all simply go to the target and none asks about another.
    simple: tuple[tuple[Targeted[Any], int], ...] | None
    conditional: bool  # It has an `if` or an `only`, or takes no interaction.
    around: tuple[Mask, ...]  # For each hex, those beyond which it cannot be aimed from there, even from a hill.
    terms: tuple[Term, ...] = ()
    healing: int = 0


class Bonuses(NamedTuple):
    """What changes a unit's abilities."""

    worn: Stats
    grown: Stats  # What its levels, its promotion, its traits and its scars give.
    stars: Stats  # What the horoscope gives the unit itself.
    omens: tuple[Omen, ...]  # Those that are for skills.


class Kit(Struct, frozen=True):
    recruit: Recruit
    kind: Kind
    health: int
    move: int
    speed: int
    interactions: int
    guard: int
    ward: int
    attack: Ability
    punch: int  # What its default attacks deal in a turn, before guard and ground.
    abilities: dict[str | None, Ability]  # The default attack too.
    usables: tuple[Ability, ...]  # The same.
    farthest: tuple[Mask, ...]  # The widest `around` of those that are aimed at a foe.
    longest: int  # None of them touches a hex further away than this.
    free: tuple[Ability, ...]  # Those that take no interaction.
    passives: tuple[Skill, ...]
    reaction: Reaction | None
    answer: Ability | None  # What its reaction casts.
    omens: tuple[Omen, ...]  # Those that touch it or any of its abilities.
    bonuses: Bonuses
    hosts: tuple[str, ...]  # The addresses of all that may give it powers.
    powered: tuple[str, ...]  # Those of them that do.
    level: int
    look: str  # The address of the definition whose picture it has.
    boss: Boss | None
    structure: Literal["inert", "armed"] | None

    @property
    def name(self) -> str:
        return shown_name(self.recruit, self.kind)

    @property
    def attack_damage(self) -> int:
        """Of one default attack, before guard and ground."""
        return self.punch // self.interactions

    @property
    def is_monster(self) -> bool:
        return isinstance(self.kind, Monster)

    def wielding(self, content: Content, id: str) -> Ability | None:
        """A skill in its hands, whether it knows it or not."""
        plain = content.once(_plain_abilities).get(id)
        return plain and _fitted(plain, self.bonuses)

    def refitted(self, content: Content, health: int, stretch: int, skills: Iterable[str]) -> "Kit":
        """With what statuses and auras give: another maximum of health, more range, and more skills."""
        abilities = self.abilities | {id: ability for id in skills if (ability := self.wielding(content, id))}
        for id, ability in abilities.items():
            abilities[id] = _stretched(ability, stretch)
        return replace(self, health=health, **_arranged(abilities))


def shown_name(recruit: Recruit, kind: Kind) -> str:
    """A monster is named for its kind, as in Timber Wolf B, and that part is translated."""
    rest = recruit.name.removeprefix(kind.name)
    return recruit.name if rest == recruit.name else tr(kind.name) + rest


def kit_of(
    content: Content, recruit: Recruit, horoscope: Horoscope | None = None, terrain: Terrain | None = None
) -> Kit:
    kind = content.of(Kind)[recruit.kind]
    gear = [content.of(Equipment)[id] for id in recruit.equipment]
    raw, plain = is_raw(recruit), content.once(_plain_abilities)
    gifts = [] if raw else gifts_of(content, recruit)
    grown = NOTHING if raw else summed([*growth_of(content, recruit), *[each.gives for each in gifts]])
    own = [each for each in horoscope.for_units if each.touches(kind)] if horoscope else []
    worn, stars = summed([each.gives for each in gear]), summed([each.gives for each in own])
    bonuses = Bonuses(worn, grown, stars, horoscope.for_skills if horoscope else ())
    promotion = gifts[0] if gifts and isinstance(gifts[0], Promotion) else None
    innate, skills = kind if isinstance(kind, Monster) else None, content.of(Skill)
    known = [*(innate.skills if innate else ()), *(promotion.skills if promotion else ()), *recruit.skills]
    known += [id for each in gear for id in each.skills]
    known = [id for id in known if id in skills]
    abilities: dict[str | None, Ability] = {None: _fitted(plain[kind.id], bonuses)}
    abilities |= {id: _fitted(plain[id], bonuses) for id in (*known, *recruit.items) if id in plain}
    reaction = content.of(Reaction).get(recruit.reaction or (innate.reaction if innate else None) or "")
    answer = _fitted(plain[reaction.cast], bonuses) if reaction and reaction.cast in plain else None
    felt = [each.source for each in (*abilities.values(), answer) if each and not each.item]
    hosts = [kind.id, *recruit.equipment, *dict.fromkeys(known), *[each.id for each in (reaction, terrain) if each]]
    hosts += [each.address for each in gifts]
    if horoscope and own:
        hosts += [
            omen_address(horoscope, at) for at, each in enumerate(horoscope.omens) if each.powered and each in own
        ]
    interactions = kind.interactions + worn.interactions + grown.interactions + stars.interactions
    built = innate.structure if innate else None
    return Kit(
        recruit=recruit,
        kind=kind,
        health=max(1, kind.health + worn.health + grown.health + stars.health),
        move=max(1, kind.move + worn.move + grown.move + stars.move),
        speed=max(10, kind.speed + worn.speed + grown.speed + stars.speed),
        interactions=interactions,
        guard=kind.guard + worn.guard + grown.guard + stars.guard,
        ward=kind.ward + worn.ward + grown.ward + stars.ward,
        level=level_of(content, recruit),
        look=(promotion or kind).address,
        boss=innate.boss if innate else None,
        structure=None if built is None else "armed" if built.armed else "inert",
        punch=max(1, kind.attack.damage + sum([by for _, by in abilities[None].terms])) * interactions,
        passives=tuple([skills[id] for id in dict.fromkeys(known) if id not in plain]),
        reaction=reaction,
        answer=answer,
        omens=(*own, *[omen for omen in bonuses.omens if any(map(omen.touches_skill, felt))]),
        bonuses=bonuses,
        hosts=tuple(hosts),
        powered=tuple(filter(book_of(content).hosts.__contains__, hosts)),
        **_arranged(abilities),
    )


def _arranged(abilities: dict[str | None, Ability]) -> dict[str, Any]:
    """The fields of a kit that follow from its abilities."""
    every = tuple(abilities.values())
    return {
        "attack": abilities[None],
        "abilities": abilities,
        "usables": every,
        "farthest": _around(max([each.range for each in every if each.target == "foe"])),
        "longest": max([each.range + (each.range > 1) + each.radius for each in every]),
        "free": tuple([each for each in every if each.spends != "interaction"]),
    }


def _fitted(plain: Ability, bonuses: Bonuses) -> Ability:
    worn, grown, stars, omens = bonuses
    omens = omens and tuple([each for each in omens if each.touches_skill(plain.source)])
    if plain.item or (worn is grown is stars is NOTHING and not omens):
        return plain
    spell = plain.source.style == "spell"
    gear, drill, sky = (each.magic if spell else each.damage for each in (worn, grown, stars))
    healing, stretch = worn.healing + grown.healing + stars.healing, worn.range + grown.range + stars.range
    for omen in omens:
        sky, healing, stretch = sky + omen.gives.damage, healing + omen.gives.healing, stretch + omen.gives.range
    if not (gear or drill or sky or healing or stretch):
        return plain
    terms = tuple([term for term in (("equipment", gear), ("experience", drill), ("horoscope", sky)) if term[1]])
    return replace(_stretched(plain, stretch), terms=terms, healing=healing)


def _stretched(ability: Ability, by: int) -> Ability:
    if not (by and ability.stretches):
        return ability
    return replace(ability, range=(reach := max(1, ability.range + by)), around=_around(reach))


def _around(reach: int) -> tuple[Mask, ...]:
    return discs(reach + (reach > 1))


def _plain_abilities(content: Content) -> dict[str, Ability]:
    """Of each skill and item that can be used, by its id. A default attack has the id of its class or monster."""
    usables = [each for each in content.of(Usable).values() if each.effects or each.leap]
    attacks = {id: _plain(content, None, _default_attack(kind)) for id, kind in content.of(Kind).items()}
    return attacks | {each.id: _plain(content, each.id, each) for each in usables}


def _plain(content: Content, id: str | None, source: Usable) -> Ability:
    item = isinstance(source, Item)
    sort, deed = ("attack", "attack") if id is None else ("item", "use_items") if item else ("skill", "use_abilities")
    styles = ("physical", "arrows") if source.style == "arrows" else (source.style,)
    spell = source.style == "spell" and sort == "skill"
    return Ability(
        id=id,
        source=source,
        target=source.target,
        range=source.range,
        radius=source.radius,
        leap=source.leap,
        runs=runs_of(source.effects),
        hostile=source.is_hostile(content),
        item=item,
        cooldown=source.cooldown if isinstance(source, Skill) else 0,
        spends=source.spends,
        causes=tuple(filter(None, (sort, id, *styles, source.element, *source.tags))),
        needs=(*["move"] * source.leap, *["cast_spells"] * spell, deed),
        stretches=id is None or (source.range > 1 and not source.leap and not item),
        around=_around(source.range),
        simple=_simple(source.effects),
        conditional=bool(source.condition or source.only or source.spends != "interaction"),
    )


def _simple(effects: Sequence[Effect[Any]]) -> tuple[tuple[Targeted[Any], int], ...] | None:
    found = []
    for effect in effects:
        asks = any(isinstance(each, Part) or each in ("last", "them") for each in astuple(effect))
        if asks or effect.repeat or not isinstance(effect, Targeted) or effect.to != "target" or effect.posthumous:
            return None
        found.append((effect, cast(int, effect.measured)))
    return tuple(found)


def _default_attack(kind: Kind) -> Skill:
    attack = kind.attack
    return Skill(
        id="attack",
        name=later("Attack"),
        style=attack.style,
        element=attack.element,
        range=attack.range,
        accuracy=attack.accuracy,
        cooldown=0,
        effects=(Damage(amount=attack.damage), *attack.effects),
    )
