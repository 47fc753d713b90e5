"""A mod's soldiers and statuses are shown with no code of their own."""

from pathlib import Path

from shrinehold.siege.actions import StartDay
from tests.inside import in_godot
from tests.scenes.siege.test_siege import siege

MECHANICS = Path(__file__).parents[3] / "examples/mechanics"


@in_godot(window=True, timeout=600)
async def test_soldiers_hold_the_road_and_a_mods_status_has_its_icon_and_its_tooltip(root):
    give = ("guardhouse", "doomsayer")
    player = siege(
        root,
        give=give,
        spawn=("straw_man", "carrion_kite", "bog_slinger", "hush_priest", "mad_boar"),
        more=("--mod", MECHANICS),
    )
    view, world = player.view, player.world
    for card in give:
        await player.place(card)
    await player.do(StartDay())
    await player.click(player.hud.controls.get_node("%Speeds/Speed4"))

    def doomed():
        sights = {id: view.enemy(id) for id in view.crowd().ids.tolist()}
        found = [id for id, sight in sights.items() if "doomed" in [each.status.id for each in sight.statuses]]
        # In the very frame, since the status soon ends.
        player.siege.seat.pace.paused = bool(found and view.crowd().stopped.any())
        return found if player.siege.seat.pace.paused else None

    await player.until(doomed)
    await player.frames(20)
    assert world.wardrobe.status("siege_statuses/doomed") in player.drawn(world.marks)
    guard = view.guards()[0]
    assert world.wardrobe.enemy(guard.look) in player.drawn(world.figures)

    seen = world.enemies.seen(doomed()[0])
    await player.move(world.camera.to_screen((seen.x, seen.y - 75)))
    await player.until(lambda: "+100% damage taken" in player.told())
    seen = world.soldiers.seen[guard.id]
    await player.move(world.camera.to_screen((seen.x, seen.y - 36)))
    await player.until(lambda: "Gate Warden" in player.told())
