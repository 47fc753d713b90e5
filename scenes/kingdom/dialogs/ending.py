"""The end of a campaign: its figures, its turning points, and the empire's growth played again."""

from collections.abc import Iterator

from scenes.kingdom.dialogs.growth import Growth
from scenes.kingdom.map.places import Places
from scenes.kingdom.primer import setup_words
from scenes.kingdom.seat import Seat, Survey
from scenes.kingdom.words import WAY_ICONS, place, realm_name
from scenes.modes import ModeScreen
from scenes.ui.ending import Ending, Tale
from scenes.ui.line import Fact
from scenes.ui.tally import Tally
from scenes.ui.ways import Way
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import later, tr
from shrinehold.kingdom.actions import GoOn
from shrinehold.kingdom.state import DEFEATS, PLAYER

ENDINGS = {
    "conquest": (later("Victory"), later("No rival capital is left. {realm} rules alone."), "end_victory"),
    "dominion": (
        later("The whole globe"),
        later("The sun never leaves the banners of {realm}. Every tile is yours."),
        "end_triumph",
    ),
    "triumph": (later("Victory"), later("{realm} has done what it set out to do."), "end_victory"),
    "outdone": (later("Defeat"), later("A rival has won the race, and {realm} is left behind."), "end_defeat"),
    "failed": (later("Defeat"), later("{realm} has failed in its task."), "end_defeat"),
    "fallen": (later("Defeat"), later("{realm} has fallen, and the realm with it."), "end_defeat"),
}
MOST_TURNS = 4
WEIGHTS: list[object] = ["skull", WAY_ICONS["siege"], "flag", "crown"]  # The turns' icons, the least weighty first.


def tell_ending(ending: Ending, seat: Seat, places: Places, screen: ModeScreen) -> None:
    survey, view = seat.survey, seat.view
    state = view.state
    assert state.ending
    title, summary, sound = ENDINGS[state.ending]
    growth: Growth = ending.get_node("%Growth")
    growth.present(places, state.history, state.round)
    if state.lost_to == "rival" and state.deeds:
        summary = later("{foe} has taken your capital, and {realm} is no more.")
    tallies = [
        Tally("sun", state.round, tr("Rounds")),
        Tally("tile", growth.most_tiles, tr("Tiles at most")),
        Tally("attack", f"{sum(deed.won for deed in state.deeds)}/{len(state.deeds)}", tr("Fights won")),
        Tally("crown", sum(not realm.alive for realm in survey.realms[1:]), tr("Rivals fallen")),
    ]
    ways = [
        Way("Again", tr("Another world"), lambda: screen.restarted.emit(False)),
        Way("Same", tr("The same world"), lambda: screen.restarted.emit(True)),
        Way("Map", tr("See the map"), ending.hide),
        Way("Leave", tr("Title screen"), lambda: screen.left.emit()),
    ]
    if not view.option(GoOn()).refusal and not seat.automatic:
        ways[:2] = [Way("GoOn", tr("Take the whole globe"), lambda: seat.do(GoOn())), ways[0]]
    tale = Tale(
        tr(title),
        tr(summary, realm=survey.realms[PLAYER].name, foe=realm_name(view, state.deeds[-1].foe) if state.deeds else ""),
        view.setup.seed,
        lost=state.ending in DEFEATS,
        tallies=tallies,
        story=_story(survey),
        setup=setup_words(view),
        sound=sound,
    )
    ending.tell(tale, ways)


def _story(survey: Survey) -> list[Fact]:
    """The weightiest turns, and of equal ones the latest, in their order."""
    turns = list(enumerate(_turning_points(survey)))
    kept = sorted(turns, key=lambda turn: (WEIGHTS.index(turn[1].icon), turn[0]))[-MOST_TURNS:]
    return [fact for _, fact in sorted(kept, key=lambda turn: turn[0])]


def _turning_points(survey: Survey) -> Iterator[Fact]:
    view, conquered = survey.view, False
    for deed in view.state.deeds:
        tile, round, icon = place(view, deed.hex), deed.round, WAY_ICONS[deed.way]
        foe = realm_name(view, deed.foe) if deed.foe >= 0 else tr("monsters")
        if deed.won and not deed.defended and deed.foe > PLAYER and deed.hex == view.world.capitals[deed.foe]:
            yield Fact(
                "crown",
                phrase("Round {round}: you overthrew {realm}.", round=round, realm=bold(survey.realms[deed.foe].name)),
            )
        elif deed.defended and not deed.won and deed.hex == view.world.capitals[PLAYER]:
            yield Fact("crown", phrase("Round {round}: {foe} stormed {tile}.", round=round, foe=foe, tile=tile))
        elif deed.defended and not deed.won:
            yield Fact("skull", phrase("Round {round}: {foe} took {tile}.", round=round, foe=foe, tile=tile))
        elif deed.way == "siege":
            yield Fact(icon, phrase("Round {round}: {tile} withstood a siege.", round=round, tile=tile))
        elif deed.won and not (deed.defended or conquered):
            conquered = True
            yield Fact("flag", phrase("Round {round}: {tile} was your first conquest.", round=round, tile=tile))
