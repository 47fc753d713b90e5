"""What there is to say of a tile, in its panel and under the mouse."""

from godot import Texture2D
from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.scenery import cover_of, ground_of, seat_of
from scenes.kingdom.primer import GOALS
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import WAY_ICONS, name_of, place, spell_out, status_fact, when
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import Tip
from shrinehold.art.geometry import placed
from shrinehold.art.parts import use
from shrinehold.content.wording import phrase, plural
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.state import WILD
from shrinehold.kingdom.views.sights import Prospect, TileSight


def tile_picture(survey: Survey, tile: TileSight) -> Texture2D:
    owned = survey.realms[tile.owner].tiles if tile.owner >= 0 else 0
    if seat := seat_of(survey.view.world, tile.hex, tile.owner, owned):
        return texture_of(shelf.studio.picture(seat, side=arms_of(tile.owner).paint), 66)
    if (cover := f"lands/{cover_of(tile.land)}") not in shelf.studio.names():
        return emblem(tile.land, 66)
    ground = use("kingdom/ground_1", side=ground_of(tile.land))
    return texture_of(shelf.studio.compose("scene", ground, use(cover, placed(0, -4))), 66)


def conditions(tile: TileSight, brief: bool = False) -> list[Fact]:
    """Of anybody's."""
    return [
        *[Fact("element_water", tr("A river runs through it."))] * tile.river,
        *(status_fact(each, brief) for each in tile.statuses),
    ]


def tile_facts(survey: Survey, tile: TileSight) -> list[Fact]:
    """Of one of the player's."""
    facts = [Fact("lives", phrase("It has a [shrine]."))] * tile.shrine
    if tile.hex == survey.realms[0].capital:
        facts.insert(0, Fact("crown", tr("Lose your capital, and the game is lost.")))
    return facts


def prospect_facts(survey: Survey, prospect: Prospect) -> list[Fact]:
    more, facts = len(prospect.tiles) - 1, []
    if prospect.hero:
        facts.append(
            Fact(
                "crown",
                plural("Win a duel, and its {n} tile is yours.", "Win a duel, and its {n} tiles are yours.", more + 1),
            )
        )
    elif more:
        facts.append(
            Fact("flag", plural("This [seat] brings {n} more tile.", "This [seat] brings {n} more tiles.", more))
        )
    if prospect.goal and prospect.goal != "rout":
        facts.append(Fact("attack", tr(GOALS[prospect.goal])))
    for raid in prospect.calls_off[:1]:
        facts.append(Fact("tick", phrase("A win calls off the raid on {tile}.", tile=place(survey.view, raid.target))))
    for sight in survey.raids:
        weakened = sight.odds_after_attack < max(each.odds for each in sight.defences if not each.refusal)
        if weakened and not (sight.rounds_left or prospect.refusal or sight.raid in prospect.calls_off):
            tile, odds = place(survey.view, sight.raid.target), sight.odds_after_attack
            return [
                *facts,
                Fact("warning", phrase("If the army marches, {tile} holds at {odds}%.", tile=tile, odds=odds)),
            ]
    return facts


def tile_tip(survey: Survey, hex: Hex) -> Tip:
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
    if prospect and not prospect.refusal:
        facts.append(Fact(WAY_ICONS[prospect.mode], tr("An attack wins at odds of {odds}%.", odds=prospect.odds)))
    facts += prospect_facts(survey, prospect) if prospect else ()
    return Tip(tile.name, tuple(facts), name_of(tile.land), glossed=())
