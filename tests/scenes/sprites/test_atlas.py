from tests.inside import in_godot


@in_godot(window=True)
async def test_each_slot_draws_its_own_picture_however_many_pages_they_fill(root):
    import godot
    from scenes.sprites.atlas import Atlas
    from scenes.sprites.batch import Batch
    from scenes.sprites.rows import sprites
    from shrinehold.art import Picture
    from shrinehold.art.geometry import Box

    def square(number):
        side = 5000 if number == 7 else 40 + number % 5 * 9  # One is larger than a page.
        shape = f'<rect width="{side}" height="{side}" fill="rgb({number % 256},{number // 256 * 25},200)"/>'
        return Picture.framing(shape, Box(0, 0, side, side))

    atlas, batch = Atlas(density=1), Batch()
    batch.material = godot.ShaderMaterial()
    batch.material.shader = godot.load("res://scenes/sprites/sprite.gdshader")
    root.add_child(batch)
    batch.open(atlas)
    slots = []
    for number in range(2300):
        slots.append(atlas.slot(number, lambda number=number: square(number)))
        if number % 700 == 0:
            atlas.upload()
    atlas.upload()

    shown = [7, 0, 500, 1022, 1023, 1024, 2047, 2049, 2299]
    batch.show_rows(sprites([slots[number] for number in shown], [100 * n for n in range(len(shown))], 0))
    await godot.RenderingServer.frame_post_draw
    picture = root.get_viewport().get_texture().get_image()
    for place, number in enumerate(shown):
        pixel = picture.get_pixel(100 * place + 20, 20)
        assert (pixel.r8, pixel.g8, pixel.b8) == (number % 256, number // 256 * 25, 200)
