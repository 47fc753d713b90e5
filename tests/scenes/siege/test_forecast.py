from shrinehold.core.pondering import concluded
from shrinehold.siege.actions import StartDay
from shrinehold.siege.views.danger import DANGER_NAMES
from tests.inside import in_godot
from tests.scenes.siege.test_siege import siege


@in_godot(window=True)
async def test_the_waves_are_rated_anew_after_each_card_and_tomorrows_rating_stays_through_the_day(root):
    player = siege(root, give=["slingers"])
    view, forecast = player.view, player.hud.forecast
    today, tomorrow = forecast.get_node("%Waves").get_children()
    await player.until(lambda: tomorrow.danger)
    undefended = today.danger
    assert undefended.lives and DANGER_NAMES[undefended.rating] in player.words(today)

    await player.place("slingers")
    await player.until(lambda: tomorrow.danger)
    assert today.danger == concluded(view.danger(1)) != undefended

    foreseen = tomorrow.danger
    await player.do(StartDay())
    assert (today.danger, tomorrow.danger) == (foreseen, None)
