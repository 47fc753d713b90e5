"""A kingdom's things in a player's words, and the faces that stand for them."""

from collections import Counter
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
from shrinehold.content.wording import bold, joined, phrase, plural
from shrinehold.core.bands import Recruit
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions import resources
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.state import Goods
from shrinehold.kingdom.views.sights import RaidSight, RealmSight, StatusSight, UnitSight
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.rules.text import all_of

FACE = 48  # The size at which faces are drawn.
WAY_ICONS = {"garrison": "shield", "battle": "attack", "siege": "lives", "duel": "cards", "overrun": "tick"}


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
    return bold(view.world.land[hex].name or tr("unexplored land"))


def realm_name(view: KingdomView, realm: int) -> str:
    if realm < 0:
        return tr("The wild")
    rival = view.state.realms[realm].rival
    return name_of(rival) if rival else view.world.land[view.world.capitals[realm]].name


def attacker(view: KingdomView, realm: int, kind: str | None) -> str:
    """A rival's raid has a kind too, but that is only of the monsters that it hires."""
    return name_of(kind) if realm < 0 and kind else realm_name(view, realm)


def saying(realm: RealmSight, occasion: str) -> str:
    """What its hero says, in quotation marks."""
    rival = shelf.content.of(Rival).get(realm.rival or "")
    line = getattr(rival.says, occasion, "") if rival else ""
    return tr("“{line}”", line=tr(line)) if line else ""


def when(raid: RaidSight) -> str:
    if not raid.rounds_left:
        return tr("Raid this round")
    return trn("Raid in {n} round", "Raid in {n} rounds", raid.rounds_left)


def countdown(rounds: int) -> str:
    return trn("In {n} round", "In {n} rounds", rounds) if rounds else tr("Now")


def counted(ids: Sequence[str]) -> Text:
    """Their names, each once, with how many there are of it."""
    return all_of([times(name_of(id), count) for id, count in Counter(ids).items()])


def times(name: str, count: int) -> str:
    return tr("{source} ×{count}", source=name, count=count) if count > 1 else name


def definition_tip(id: str) -> Tip:
    return tips.definition_tip(shelf.content[id]) if id in shelf.content else Tip(id)


def recruit_tip(recruit: Recruit, *more: Fact) -> Tip:
    tip = tips.kit_tip(kit_of(shelf.content, recruit))
    return tip._replace(facts=(*more, *tip.facts))


def standing(view: KingdomView, unit: UnitSight) -> str:
    if unit.post is not None:
        tile = view.world.land[unit.post].name
        return tr("Dug in at {tile}", tile=tile) if unit.dug_in else tr("Guards {tile}", tile=tile)
    if unit.marched:
        return tr("Has marched this round")
    return tr("In the field army") if unit.fights else tr("In reserve")


def army_size(view: KingdomView, units: int) -> Text:
    housed = plural(
        "You have {n} unit, and [quarters] for {room}.",
        "You have {n} units, and [quarters] for {room}.",
        units,
        room=bold(view.quarters),
    )
    fighting = plural(
        "Only {n} fights in an attack, and the others stay to defend.",
        "Up to {n} fight in an attack, and the others stay to defend.",
        view.fighters,
    )
    return joined([housed, fighting])


def look_of(recruit: Recruit) -> str:
    """A promotion has a picture of its own."""
    return kit_of(shelf.content, recruit).look


def unit_portrait(recruit: Recruit, side: int = 0) -> Texture2D:
    return portrait(look_of(recruit), side, FACE, recruit.name)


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


def realm_facts(realm: RealmSight, own: RealmSight | None = None) -> list[Fact]:
    """With `own`, its army is compared with the player's."""
    if not realm.alive:
        return [Fact("skull", tr("This realm has fallen."))]
    army = plural(
        "{n} unit, with a fighting [strength] of {worth}.",
        "{n} units, with a fighting [strength] of {worth}.",
        realm.units,
        worth=realm.strength,
    )
    if own:
        army = joined([army, phrase("Yours is {worth}.", worth=own.strength)])
    facts = [Fact("tile", plural("Holds {n} tile.", "Holds {n} tiles.", realm.tiles)), Fact("sword", army)]
    if realm.truce:
        left = plural("A [truce] holds for {n} more round.", "A [truce] holds for {n} more rounds.", realm.truce)
        facts.append(Fact("truce", left))
    return [*facts, *map(status_fact, realm.statuses)]


def realm_tip(realm: RealmSight) -> Tip:
    facts, rival = realm_facts(realm), shelf.content.of(Rival).get(realm.rival or "")
    if rival is None or not realm.alive:
        return Tip(realm.name, tuple(facts))
    facts.append(Fact(arms_of(realm.realm).crest, rival.does(shelf.content)))
    return Tip(realm.name, tuple(facts), realm.stance, tr(rival.flavour), glossed=())
