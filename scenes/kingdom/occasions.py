"""What the game stops to proclaim: a fight's outcome, a realm's fall, a new age and a finished wonder."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from godot import Texture2D
from scenes.battle.veterans.words import growth_facts
from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.narration import narrate
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import attacker, called, name_of, saying, spell_out
from scenes.ui.cutouts import emblem
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.pictures import icon, texture_of
from scenes.ui.tally import Tally
from shrinehold.art.geometry import placed
from shrinehold.art.parts import use
from shrinehold.battle.aftermath import Growth
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.bands import Recruit
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr
from shrinehold.kingdom import events as happened
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.events import Fought, Left, RealmFell, Taken, Unlocked
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.rules.text import all_of

PLAIN, GRAND = 80, 150  # The heights of their pictures.
# By whether the player defended, and won.
STORIES = {
    (False, True): later("Your banner flies over {tile}."),
    (False, False): later("The attack on {tile} has failed. No land is lost."),
    (True, True): later("{tile} has held against {raiders}."),
    (True, False): later("{tile} has fallen to {raiders}."),
}


class Occasion(NamedTuple):
    title: str
    picture: Texture2D
    story: str
    facts: Sequence[Fact] = ()
    tallies: Sequence[Tally] = ()
    veterans: Sequence[tuple[Recruit, Growth]] = ()  # Each as it is after the fight.
    grand: bool = False  # Its picture is large, and stands in rays of light.
    grim: bool = False
    sound: str = "ui_open"


def follows_from(fight: Fought, event: Event) -> bool:
    """Whether the next event is still that fight's doing. After a defence, the rest of the round comes in one go."""
    match event:
        case happened.Befell() | happened.RaidArrived() | happened.RoundBegan():
            return False
        case Taken(tiles=tiles) if fight.defended:
            return tiles[0] == fight.hex
        case Unlocked(realm=realm) if fight.defended:
            return realm == PLAYER
        case happened.Built() | happened.WonderBegun() | happened.WonderLost() | happened.RivalFought():
            return not fight.defended
    return not isinstance(event, happened.Massed)


def fight_over(
    before: Survey, after: KingdomView, fight: Fought, sequels: Sequence[Event], tale: Tale | None
) -> Occasion:
    """If the fight took a capital, it is told as that realm's fall."""
    facts, units = list(_spoils(before, after, fight, sequels)), {each.id: each.recruit for each in after.units()}
    veterans = [
        (
            units[each.unit],
            Growth(xp=each.xp, old_level=each.old_level, level=each.level, traits=each.traits, scar=each.scar),
        )
        for each in fight.growth
        if each.unit in units
    ]
    tallies = tale.tallies if tale and not veterans else ()
    if fall := next((each for each in sequels if isinstance(each, RealmFell) and each.by == PLAYER), None):
        realm = after.realms()[fall.realm]
        title, story = tr("{realm} has fallen", realm=realm.name), saying(realm, "fall")
        facts += growth_facts([each for each, _ in veterans], [each for _, each in veterans])
        return Occasion(title, _ruin(fall), story, facts, grand=True, sound="end_triumph")
    tile, raiders = after.world.land[fight.hex].name, attacker(after, fight.foe, fight.raiders)
    return Occasion(
        tr("Victory") if fight.won else tr("Defeat"),
        icon(("shield" if fight.defended else "flag") if fight.won else "skull", PLAIN),
        tr(STORIES[fight.defended, fight.won], tile=tile, raiders=raiders),
        facts,
        tallies,
        veterans,
        grim=not fight.won,
    )


def rival_conquered(view: KingdomView, fall: RealmFell) -> Occasion:
    fallen, victor = view.realms()[fall.realm], view.realms()[fall.by]
    grown = plural("{realm} now holds {n} tile.", "{realm} now holds {n} tiles.", victor.tiles, realm=bold(victor.name))
    return Occasion(
        tr("{realm} has fallen", realm=fallen.name),
        _ruin(fall),
        tr("{victor} has stormed its capital, and taken all that it had.", victor=victor.name),
        [Fact(arms_of(fall.by).crest, grown)],
        grand=True,
        grim=True,
    )


def new_age(view: KingdomView, age: Unlock) -> Occasion:
    facts = [Fact("build", told)] if (told := age.does(view.content)) else []
    if opened := [tr(each.name) for each in view.content.of(Unlock).values() if age.id in each.after]:
        facts.append(Fact("star", phrase("You can now unlock: {unlocks}.", unlocks=all_of(opened))))
    return Occasion(tr(age.name), emblem(age.id, GRAND), tr(age.flavour), facts, grand=True, sound="kingdom_age")


def wonder_stands(view: KingdomView, wonder: Building, hex: Hex) -> Occasion:
    title = tr("{wonder} stands at {tile}", wonder=tr(wonder.name), tile=view.world.land[hex].name)
    facts = [Fact("wonder", wonder.does(view.content))]
    return Occasion(title, emblem(wonder.id, GRAND), tr(wonder.flavour), facts, grand=True, sound="kingdom_wonder")


def _ruin(fall: RealmFell) -> Texture2D:
    """The victor's flag over the ruin, and the crown in the dust."""
    ruin = use("kingdom/ruin", side=arms_of(fall.by).paint)
    return texture_of(shelf.studio.compose("building", ruin, use("parts/crown", placed(34, 16, 0.55))), GRAND)


def _spoils(before: Survey, after: KingdomView, fight: Fought, sequels: Sequence[Event]) -> Iterator[Fact]:
    for event in sequels:
        if isinstance(event, Unlocked) and event.realm == PLAYER:
            gift = after.content.of(Unlock)[event.unlock]
            told = phrase("You gain {gift}. {does}", gift=bold(name_of(gift.id)), does=gift.does(after.content))
            yield Fact(emblem(gift.id, 20), told)
        elif not (isinstance(event, Taken) and len(event.tiles) == 1) and (fact := narrate(after, event)):
            yield fact
    if fight.loot:
        yield Fact("money", phrase("Loot: {goods}.", goods=bold(spell_out(fight.loot))))
    yield from (Fact(emblem(id, 20), phrase("Found: {find}.", find=bold(name_of(id)))) for id in fight.finds)
    if fight.side_goal:
        yield Fact("tick", phrase("You met the side goal."))
    if fight.glory:
        yield Fact("crown", phrase("You led a hard fight and won it. That is [glory]."))
    dead = [each.recruit.name for each in sequels if isinstance(each, Left)]
    if hurt := [each for each in fight.fallen if each.name not in dead]:
        told = plural(
            "{units} fell, and comes back with [wounds].",
            "{units} fell, and come back with [wounds].",
            len(hurt),
            units=all_of([called(each) for each in hurt]),
        )
        yield Fact("heart_empty", told)
    if not fight.won:
        yield Fact("unhappy", phrase("The defeat costs [happiness]."))
    if after.state.mercenaries and after.state.mercenaries != before.view.state.mercenaries:
        yield Fact("worker", phrase("New [mercenaries|mercenary] are for hire."))
