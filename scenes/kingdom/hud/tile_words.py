"""What there is to say of a tile, in its panel and under the mouse."""

from godot import Texture2D
from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.scenery import cover_of, ground_of, seat_of, town_size
from scenes.kingdom.prospects import prize_facts, risk_facts
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import WAY_ICONS, name_of, place, spell_out, status_fact, when
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import Tip
from shrinehold.art.geometry import placed
from shrinehold.art.parts import use
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.sights import HostSight, ProjectSight, TileSight
from shrinehold.rules.text import all_of


def tile_picture(survey: Survey, tile: TileSight) -> Texture2D:
    if seat := seat_of(survey.view.world, tile.hex, tile.owner, tile.buildings):
        return texture_of(shelf.studio.picture(seat, side=arms_of(tile.owner).paint), 66)
    towns = (id for id in tile.buildings if town_size((id,)))
    if sight := next(towns, tile.landmark):
        return emblem(sight, 66)
    if (cover := f"lands/{cover_of(tile.land)}") not in shelf.studio.names():
        return emblem(tile.land, 66)
    ground = use("kingdom/ground_1", side=ground_of(tile.land))
    return texture_of(shelf.studio.compose("scene", ground, use(cover, placed(0, -4))), 66)


def conditions(tile: TileSight, brief: bool = False) -> list[Fact]:
    """Of anybody's."""
    return [
        *([_landmark(tile, brief)] if tile.landmark else ()),
        *[Fact("element_water", tr("A river runs through it."))] * tile.river,
        *(status_fact(each, brief) for each in tile.statuses),
    ]


def _landmark(tile: TileSight, brief: bool) -> Fact:
    landmark = shelf.content.of(Landmark)[tile.landmark or ""]
    told = landmark.does(shelf.content) if tile.looted else landmark.text(shelf.content)
    name = bold(tr(landmark.name))
    return Fact(emblem(landmark.id, 20), name if brief or not told else phrase("{what}: {does}", what=name, does=told))


def race_fact(survey: Survey, project: ProjectSight) -> Fact:
    told = plural(
        "{realm} will finish {wonder} in {n} round.",
        "{realm} will finish {wonder} in {n} rounds.",
        project.rounds_left,
        realm=survey.realms[project.realm].name,
        wonder=bold(name_of(project.building)),
    )
    now = phrase(
        "{realm} will finish {wonder} in this round.",
        realm=survey.realms[project.realm].name,
        wonder=bold(name_of(project.building)),
    )
    return Fact("wonder", told if project.rounds_left else now)


def tile_facts(survey: Survey, tile: TileSight) -> list[Fact]:
    """Of one of the player's."""
    facts = [Fact("lives", phrase("It has a [shrine]."))] * tile.shrine
    facts += [race_fact(survey, tile.project)] if tile.project else []
    if marchers := [each.name for each in survey.realms if tile.hex in each.route]:
        told = phrase("{realms} could [march] through here. A [garrison] bars the way.", realms=all_of(marchers))
        facts.append(Fact("boot", told))
    if tile.hex == survey.realms[PLAYER].capital:
        facts.insert(0, Fact("crown", tr("Lose your capital, and the game is lost.")))
    return facts


def host_fact(survey: Survey, host: HostSight) -> Fact:
    told = phrase(
        "{realm} is massing an army of [strength] {worth} against {foe}.",
        realm=survey.realms[host.realm].name,
        worth=host.strength,
        foe=place(survey.view, host.target) if host.foe == PLAYER else bold(survey.realms[host.foe].name),
    )
    return Fact(arms_of(host.realm).crest, told)


def tile_tip(survey: Survey, hex: Hex) -> Tip:
    if hex in survey.hidden:
        return Tip(tr("Unexplored"), (Fact("unexplored", tr("Take land near it, and the mist will lift.")),))
    tile, prospect = survey.tile(hex), survey.prospect(hex)
    holder = (
        tr("Monsters hold it.")
        if tile.owner == WILD
        else tr("It belongs to {realm}.", realm=survey.realms[tile.owner].name)
    )
    facts = [
        Fact(arms_of(tile.owner).crest, holder),
        Fact("tile", tr("It gives {goods} each round.", goods=spell_out(tile.yields))),
        *(Fact(emblem(id, 20), name_of(id)) for id in tile.buildings),
    ]
    facts += conditions(tile)
    if any(hex in (lane[0], lane[-1]) for lane in survey.view.world.lanes):
        facts.append(Fact("element_water", tr("A sea lane makes it a neighbour of the tile at the lane's other end.")))
    if tile.garrison:
        facts.append(
            Fact("shield", plural("A [garrison] of {n} unit.", "A [garrison] of {n} units.", len(tile.garrison)))
        )
    for raid in survey.raids:
        if hex in (raid.raid.origin, raid.raid.target):
            told = phrase(
                "{when}: {raiders}, bound for {tile}.",
                when=when(raid),
                raiders=raid.name,
                tile=place(survey.view, raid.raid.target),
            )
            facts.append(Fact("skull", told))
    facts += [race_fact(survey, tile.project)] if tile.project else []
    facts += [host_fact(survey, each) for each in survey.hosts if hex in (each.hex, each.target)]
    if prospect and not prospect.refusal:
        facts.append(Fact(WAY_ICONS[prospect.mode], tr("An attack wins at odds of {odds}%.", odds=prospect.odds)))
        facts += [*prize_facts(prospect), *risk_facts(survey, prospect)]
    elif prospect and prospect.refusal:
        facts.append(Fact("lock", prospect.refusal))
    return Tip(tile.name, tuple(facts), name_of(tile.land), glossed=())
