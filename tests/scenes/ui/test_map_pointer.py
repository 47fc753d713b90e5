from tests.inside import in_godot
from tests.scenes.player import Player


@in_godot(window=True)
async def test_a_drag_that_is_let_go_over_the_pause_menu_is_over(root):
    from godot import Vector2

    player = Player(root, "--mode", "siege", "--seed", 3)
    camera, menu = player.main.screen.world.camera, player.main.pause.menu
    await player.click(Vector2(640, 300), button=4)
    zoom = camera.zoom
    await player.click(button=4)
    assert camera.zoom.x > zoom.x

    async def pause():
        await player.press("Escape")
        await player.until(lambda: menu.settled)

    home = camera.position
    await player.drag(Vector2(640, 300), Vector2(600, 280), before_letting_go=pause)
    dragged = camera.position
    await player.press("Escape")
    await player.move(Vector2(700, 340))
    await player.move(Vector2(720, 360))
    assert camera.position == dragged != home
