"""A kingdom's things in a player's words, and the faces that stand for them."""

from collections.abc import Callable, Sequence

from godot import Texture2D
from scenes.battle import tips
from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.parts.face import Likeness
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip
from shrinehold.battle.bands.kit import kit_of, shown_name
from shrinehold.battle.definitions.units import Kind
from shrinehold.content.definition import Text
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.bands import Recruit
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions import resources
from shrinehold.kingdom.state import Goods
from shrinehold.kingdom.views.sights import RaidSight, RealmSight, StatusSight, UnitSight
from shrinehold.kingdom.views.view import KingdomView

FACE = 48  # The size at which faces are drawn.
WAY_ICONS = {"garrison": "shield", "battle": "attack", "siege": "lives", "duel": "cards"}


def name_of(id: str) -> str:
    """An edit may have removed it from under a running game."""
    return tr(shelf.content[id].name) if id in shelf.content else id


def spell_out(goods: Goods) -> str:
    return resources.spell_out(shelf.content, goods)


def status_address(id: str) -> str:
    return f"kingdom_statuses/{id}"


def status_fact(held: StatusSight, brief: bool = False) -> Fact:
    address, name = status_address(held.status), name_of(status_address(held.status))
    told = bold(name if held.stacks == 1 else f"{name} {held.stacks}")
    if held.building:
        told = phrase("{status} ({building})", status=told, building=name_of(held.building))
    if held.rounds:
        told = plural("{status}, for {n} more round", "{status}, for {n} more rounds", held.rounds, status=told)
    meaning = shelf.content[address].text(shelf.content)
    return Fact(emblem(address, 20), told if brief else phrase("{status}: {meaning}", status=told, meaning=meaning))


def status_faces(statuses: Sequence[StatusSight]) -> list[Likeness]:
    def face(held: StatusSight) -> Likeness:
        address = status_address(held.status)
        return Likeness(emblem(address, FACE), lambda: Tip(name_of(address), (status_fact(held),)))

    return [face(each) for each in statuses]


def called(recruit: Recruit) -> str:
    return shown_name(recruit, shelf.content.of(Kind)[recruit.kind])


def place(view: KingdomView, hex: Hex) -> Text:
    return bold(view.world.land[hex].name)


def realm_name(view: KingdomView, realm: int) -> str:
    return view.realms()[realm].name if realm >= 0 else tr("The wild")


def when(raid: RaidSight) -> str:
    if not raid.rounds_left:
        return tr("Raid this round")
    return trn("Raid in {n} round", "Raid in {n} rounds", raid.rounds_left)


def definition_tip(id: str) -> Tip:
    return tips.definition_tip(shelf.content[id]) if id in shelf.content else Tip(id)


def recruit_tip(recruit: Recruit, *more: Fact) -> Tip:
    tip = tips.kit_tip(kit_of(shelf.content, recruit))
    return tip._replace(facts=(*more, *tip.facts))


def standing(view: KingdomView, unit: UnitSight) -> str:
    if unit.post is not None:
        return tr("Guards {tile}", tile=view.world.land[unit.post].name)
    if unit.marched:
        return tr("Has marched this round")
    return tr("In the field army") if unit.fights else tr("In reserve")


def unit_portrait(recruit: Recruit, side: int = 0) -> Texture2D:
    return portrait(recruit.kind, side, FACE, recruit.name)


def unit_face(view: KingdomView, unit: UnitSight, press: Callable[[], object] | None = None) -> Likeness:
    def tip() -> Tip:
        wounds = Fact("heart_empty", plural("{n} [wound|wounds].", "{n} [wounds].", unit.recruit.wounds))
        return recruit_tip(
            unit.recruit,
            Fact("flag", standing(view, unit)),
            *[wounds] * (unit.recruit.wounds > 0),
            *map(status_fact, unit.statuses),
        )

    badge = "shield" if unit.post is not None else "boot" if unit.marched else None if unit.fights else "idle"
    return Likeness(unit_portrait(unit.recruit), tip, press, (unit.health, unit.most_health), badge)


def recruit_faces(recruits: Sequence[Recruit], side: int) -> list[Likeness]:
    def face(recruit: Recruit) -> Likeness:
        return Likeness(unit_portrait(recruit, side), lambda: recruit_tip(recruit))

    return [face(each) for each in recruits]


def definition_face(id: str, press: Callable[[], object] | None = None) -> Likeness:
    return Likeness(emblem(id, FACE), lambda: definition_tip(id), press)


def hero_face(hero: str, side: int) -> Likeness:
    return Likeness(portrait(hero, side, FACE), lambda: definition_tip(hero))


def realm_tip(realm: RealmSight) -> Tip:
    if not realm.alive:
        return Tip(realm.name, (Fact("skull", tr("This realm has fallen.")),))
    facts = [
        Fact("tile", plural("Holds {n} tile.", "Holds {n} tiles.", realm.tiles)),
        Fact(
            "sword",
            plural(
                "{n} unit, of [strength] {worth}.",
                "{n} units, of [strength] {worth}.",
                realm.units,
                worth=realm.strength,
            ),
        ),
    ]
    facts += map(status_fact, realm.statuses)
    if realm.unlocks:
        facts.append(Fact("star", tr("Unlocked: {unlocks}.", unlocks=", ".join(map(name_of, realm.unlocks)))))
    if realm.rival is None or realm.rival not in shelf.content:
        return Tip(realm.name, tuple(facts))
    told = definition_tip(realm.rival)
    facts += [
        *told.facts,
        Fact(arms_of(realm.realm).crest, phrase("Win a duel at its capital, and all its land is yours.")),
    ]
    return Tip(realm.name, tuple(facts), tr(getattr(shelf.content[realm.rival], "title", "")), told.flavour)
