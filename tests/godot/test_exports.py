import pytest

import godot
from tests.godot.playground import gdscript, in_playground, write


def ball_in(root):
    root.add_child(ball := godot.load("res://actors/ball.py").new())
    return ball


@in_playground
def test_an_int_export_takes_a_float_from_json_and_from_an_animation(root):
    ball = ball_in(root)
    for key, value in godot.JSON.parse_string('{"size": 7, "mood": 5}').items():
        ball.set(key, value)
    assert (repr(ball.size), ball.mood.name) == ("7", "WILD")
    animation, library = godot.Animation(), godot.AnimationLibrary()
    track = animation.add_track(godot.Animation.TYPE_VALUE)
    animation.track_set_path(track, ".:size")
    animation.track_insert_key(track, 0, 4.0)
    library.add_animation("grow", animation)
    ball.add_child(player := godot.AnimationPlayer())
    player.add_animation_library("", library)
    player.play("grow")
    player.advance(0)
    assert repr(ball.size) == "4"


@in_playground
def test_an_assignment_in_python_converts_as_gdscripts_does_or_raises(root):
    from item import Item

    class Hero(godot.Node):
        weapon = godot.export(Item | None)
        life = godot.export(int)
        home = godot.export(godot.Vector2)
        anything = godot.export(object)

    ball, hero = ball_in(root), Hero()
    ball.add_child(hero)
    ball.speed, ball.mood, hero.life, hero.home, hero.anything = 3, 5, 4.0, godot.Vector2i(1, 2), {1}
    assert [repr(each) for each in (ball.speed, hero.life, hero.home)] == ["3.0", "4", "Vector2(1.0, 2.0)"]
    assert ball.mood.name == "WILD" and hero.anything == {1}
    for owner, name, value, message in (
        (hero, "life", "12", "Hero.life: expected int, not str"),
        (ball, "speed", None, "expected float, not NoneType"),
        (ball, "size", [], "Ball.size: expected int, not list"),
        (ball, "tags", ["a", 1], "expected str, not int"),
        (hero, "weapon", godot.Gradient(), "expected Item, not Gradient"),
    ):
        with pytest.raises(TypeError, match=message):
            setattr(owner, name, value)
    hero.set("weapon", godot.Gradient())
    assert hero.weapon is None and ball.tags == ["round"]
    hero.home = ball.heading
    hero.home.x = 9
    assert (hero.home.x, ball.heading.x) == (9, 1)
    ball.goal = goal = godot.Node2D()
    goal.free()
    assert ball.get("goal") is None


@in_playground
def test_changing_a_part_of_an_exported_property_calls_its_setter(root):
    class Turret(godot.Node):
        aims = (godot.Vector2(),)

        @godot.export(godot.Vector2)
        @property
        def aim(self):
            return self.aims[-1]

        @aim.setter
        def aim(self, value):
            self.aims += (value,)

    root.add_child(turret := Turret())
    turret.aim.x = 3
    gdscript("func f(turret): turret.aim.y = 4").f(turret)
    assert turret.aims == (godot.Vector2(), godot.Vector2(3, 0), godot.Vector2(3, 4))


@in_playground
def test_a_misspelt_property_of_a_scripted_node_raises_and_its_own_attributes_do_not(root):
    class Walker(godot.Sprite2D):
        speed = godot.export(float)
        frme: int

        def step(self):
            self.positon = godot.Vector2(1, 1)

        def remember(self):
            self.scales, self.skewed, self.fame, self.offset2, self.rotator = [], True, 3, godot.Vector2(), "left"
            return self.fame

    root.add_child(walker := Walker())
    with pytest.raises(AttributeError, match=r"Walker has no property 'positon'\. Did you mean 'position'"):
        walker.step()
    slips = {"visable": False, "rotatoin": 1, "Modulate": "red", "flipH": True, "sped": 2.0, "zindex": 1}
    for name, value in slips.items():
        with pytest.raises(AttributeError, match="Did you mean"):
            setattr(walker, name, value)
    walker.frme = walker.remember()
    walker.game = "any"


@in_playground(
    errors=[r"Hud.gone cannot be 'Gone' of /root/Test/\S+ there is no such node", "expected Label, not Node"]
)
def test_nodes_are_looked_up_just_before_ready(root):
    class Panel(godot.Node):
        title = godot.onready("Title", godot.Label)

    class Hud(Panel):
        gone = godot.onready("Gone")
        wrong = godot.onready("..", godot.Label)

        def _ready(self):
            self.title.text = "ready"

    for cls in (Panel, Hud):
        node, label = cls(), godot.Label()
        label.name = "Title"
        node.add_child(label)
        with pytest.raises(AttributeError, match=r"Panel\.title is looked up when its node is ready"):
            node.title  # noqa: B018
        (parent := godot.Node()).add_child(node)
        root.add_child(parent)
        assert node.title is label is node.get("title")
    assert (label.text, node.gone, node.wrong) == ("ready", None, None)


@in_playground
def test_a_resource_whose_class_is_not_exposed_comes_back_or_its_save_is_refused(root):
    write(
        "res://spell.py",
        "from godot import *\nclass Effect(Resource):\n    power = export(int, default=1)\n"
        "@exposed\nclass Spell(Resource):\n    effects = export(list[Effect])\n    extra = export(object)\n",
    )
    from spell import Effect, Spell

    spell, effect = Spell(), Effect()
    effect.power, spell.effects = 9, [effect]
    for path in ("user://e.tres", "user://e.res"):
        for saved, read in ((effect, lambda each: each), (spell, lambda each: each.effects[0])):
            assert godot.ResourceSaver.save(saved, path) == godot.OK
            again = read(godot.ResourceLoader.load(path, "", godot.ResourceLoader.CACHE_MODE_IGNORE))
            assert again is not effect and type(again) is Effect and again.power == 9

    class Local(godot.Resource):
        pass

    for spell.extra, message in ((Local(), "Local could not be found again"), ([{1}], "cannot write a set")):
        with pytest.raises(TypeError, match=message):
            godot.ResourceSaver.save(spell, "user://refused.tres")
    assert not godot.FileAccess.file_exists("user://refused.tres")


@in_playground
async def test_methods_can_be_bound_and_deferred_as_in_gdscript(root):
    ball = ball_in(root)
    root.renamed.connect(ball.hear.bind("bound"))
    ball.bounced.connect(ball.hear.unbind(1))
    root.name = "Other"
    ball.bounced.emit(1, 2)
    ball.hear.call_deferred("late")
    ball.add_child.call_deferred(godot.Node())
    assert ball.heard[2:] == [("bound",), (1,)] and not ball.get_child_count()
    await root.get_tree().process_frame
    assert ball.heard[-1] == ("late",) and ball.get_child_count() == 1
    assert root.renamed.is_connected(ball.hear.bind("bound"))

    class Plain:
        def method(self): ...
        def marked(self): ...

        marked.bind = "its own"

    assert not hasattr(Plain().method, "bind") and Plain().marked.bind == "its own"
