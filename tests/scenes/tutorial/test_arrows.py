from tests.inside import in_godot


@in_godot
def test_an_arrow_comes_from_a_side_on_which_it_hides_no_tooltip_no_words_and_no_other_target(root):
    from godot import Rect2, Vector2
    from scenes.tutorial.arrows import Arrows, reach_of

    root.add_child(arrows := Arrows())
    arrows.size, thing = Vector2(1280, 720), Rect2(600, 300, 60, 60)
    arrows.point_at([thing], numbered=False)
    assert arrows.tips()[0][1] == Vector2.DOWN

    neighbour = Rect2(600, 235, 60, 60)
    arrows.point_at([thing, neighbour], numbered=True)
    assert not any(box.intersects(reach_of(*tip)) for tip in arrows.tips() for box in (thing, neighbour))
    arrows.point_at([thing], numbered=False)
    arrows.keep_off([], [neighbour])
    assert arrows.tips()[0][1] == Vector2.UP

    above, below = Rect2(480, 150, 300, 142), Rect2(480, 368, 300, 142)
    for tooltips in ([above], [above, below]):
        arrows.keep_off(tooltips)
        assert not any(each.intersects(reach_of(*arrows.tips()[0])) for each in tooltips)
    arrows.keep_off([thing.grow(200)])
    assert arrows.tips() == [None]
    arrows.point_at([], numbered=False)
