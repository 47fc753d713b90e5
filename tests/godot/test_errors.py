import pytest

import godot
from tests.engine import make_project, run_godot
from tests.godot.playground import frames, in_playground, write


@in_playground(
    errors=[r'File "res://actors/ball.py", line \d+, in fail\s+raise ValueError.*the ball is flat.*at: fail \(res://']
)
async def test_an_exception_prints_its_file_and_line_and_the_game_goes_on(root):
    root.add_child(ball := godot.load("res://actors/ball.py").new())
    root.renamed.connect(ball.fail)
    root.name = "Other"
    await frames(root, 3)
    assert ball.position.x > 0 and godot.error_count() == 1


@in_playground
def test_a_wrong_argument_raises_a_type_error_that_names_the_method(root):
    from actors.ball import Ball

    root.add_child(node := godot.Sprite2D())
    root.add_child(peer := godot.load("res://peer.gd").new())
    mistakes = {
        "node.set_position('a')": r"Node2D.set_position\(\) argument 'position' must be Vector2, not str",
        "setattr(node, 'z_index', 1.5)": r"set_z_index.* must be int, not float",
        "node.set_texture(peer)": r"Sprite2D.set_texture.* must be Texture2D, not Node2D",
        "node.add_child(None)": r"Node.add_child.* must be Node, not None",
        "node.add_child(Ball)": r"Node.add_child.* must be Node, not the class Ball itself",
        "setattr(node, 'texture', Ball)": r"set_texture.* must be Texture2D",
        "node.set_meta('a', type('Odd', (dict,), {'items': lambda self: [1]})())": r"items\(\) must give pairs",
        "node.add_child()": r"Node.add_child\(\) is missing the argument 'node'",
        "node.hide(1)": r"CanvasItem.hide\(\) takes at most 0",
        "node.rotate(angle=1)": r"Node2D.rotate\(\) has no argument called 'angle'",
        "godot.Vector2().dot(3)": r"Vector2.dot\(\) argument 'with_' must be Vector2, not int",
        "godot.Vector2('a', 1)": r"Vector2\(\) cannot take \(str, int\)",
        "godot.sin('a')": r"sin\(\) argument",
        "godot.Node2D.hide(root)": r"hide\(\) cannot be called on",
        "godot.PackedInt32Array([1, 'a'])": r"expected int, not str",
        "node.draw_polyline([1], 'red')": r"draw_polyline\(\) argument 1: expected Vector2, not int",
        "peer.add('a')": r"add\(\) argument 1 must be int",
        "peer.call('add')": r"add\(\) got too few",
        "setattr(peer, 'count', node)": r"count cannot be set to this Sprite2D",
        "godot.CanvasItem()": r"CanvasItem is abstract",
        "godot.export(set)": r"export\(\) cannot save",
        "godot.export(int, default='a')": r"default that does not fit",
        "type('Both', (godot.Label, godot.Timer), {})": r"cannot be both",
    }
    for code, message in mistakes.items():
        with pytest.raises(TypeError, match=message):
            eval(code, {"godot": godot, "root": root, "node": node, "peer": peer, "Ball": Ball})


@in_playground
def test_what_godot_cannot_hold_is_refused(root):
    endless = []
    endless.append(endless)
    for value, error in ((2**63, OverflowError), ("a\0b", ValueError), (endless, RecursionError)):
        with pytest.raises(error):
            root.set_meta("a", value)
    for value in (2**63, "a\0b"):
        assert godot.NodePath("a") != value and godot.Vector2() != value and value not in godot.Array([1])
    for packed, number in ((godot.PackedByteArray, 256), (godot.PackedInt32Array, 2**31)):
        assert packed([number - 1])[0] == number - 1
        with pytest.raises(OverflowError):
            packed([number])
    with pytest.raises(FileNotFoundError, match=r"res://none\.tscn"):
        godot.load("res://none.tscn")


@in_playground
def test_a_misspelt_property_raises_with_the_name_that_was_meant(root):
    root.add_child(label := godot.Label())
    with pytest.raises(AttributeError, match="Did you mean 'text'"):
        label.txet = "a"


@in_playground(
    errors=[
        r'File "res://syntax.py", line 3.*SyntaxError',
        r"res://plain.py cannot be attached: it has no @exposed class",
        r"res://two.py cannot be attached: it has more than one @exposed class \(A, B\)",
        r'File "res://raises.py", line 2.*ZeroDivisionError',
        r"res://actors/ball.py extends Node2D, so it cannot be attached to a Node\.",
        r"res://wide.py.*not UTF-8",
    ]
)
def test_a_script_that_cannot_be_attached_says_why(root):
    head = "from godot import Node, exposed\n"
    write("res://syntax.py", f"{head}@exposed\nclass A(Node)\n")
    write("res://plain.py", "def help(): pass\n")
    write("res://two.py", f"{head}@exposed\nclass A(Node): pass\n@exposed\nclass B(Node): pass\n")
    write("res://raises.py", f"{head}1 / 0\n")
    write("res://wide.py", head.encode("utf-16"))
    assert godot.ResourceLoader.load("res://wide.py") is None
    for name in ("syntax", "plain", "two", "raises", "actors/ball"):
        root.add_child(node := godot.Node())
        node.set_script(godot.load(f"res://{name}.py"))
        assert type(node) is godot.Node and node.is_inside_tree()


@in_playground(errors=["SyntaxError"])
def test_a_broken_edit_leaves_live_objects_working(root):
    script = godot.load("res://actors/ball.py")
    root.add_child(ball := script.new())
    good = script.source_code
    script.source_code = good + "def ("
    assert script.reload(True) == godot.ERR_PARSE_ERROR and ball.call("add", 1) == 11
    script.source_code = good.replace("= 10", "= 20")
    assert script.reload(True) == godot.OK and ball.call("add", 1) == 21


def run_script(tmp_path, body):
    head = "import atexit, sys\nfrom godot import Node, exposed\n"
    script = f"{head}@exposed\nclass Main(Node):\n    def _ready(self):\n        {body}\n"
    scene = '[gd_scene format=3]\n[ext_resource type="Script" path="res://main.py" id="1"]\n'
    files = {"main.py": script, "main.tscn": scene + '[node name="Main" type="Node"]\nscript = ExtResource("1")\n'}
    return make_project(tmp_path, files)


def test_print_reaches_the_engines_log_and_sys_exit_sets_the_status(tmp_path):
    project = run_script(tmp_path, "atexit.register(print, 'bye'); print('é', 1, end=''); print('!'); sys.exit(3)")
    done = run_godot(project, "--log-file", tmp_path / "log", "main.tscn")
    assert (done.status, done.output) == (3, "é 1!\nbye\n")
    assert "é 1!" in (tmp_path / "log").read_text()


def test_a_missing_libpython_is_named_and_ends_the_game(tmp_path):
    settings = run_script(tmp_path, "pass") / "addons/python/python.cfg"
    settings.write_text(settings.read_text().replace("libpython=/", "libpython=/gone/"))
    done = run_godot(tmp_path, "main.tscn")
    assert (
        "Python cannot start: libpython: /gone/" in done.stderr.replace("\\", "/") and "shrinehold addon" in done.stderr
    )
    assert done.status == 1


@in_playground(errors=[r"_process\(\) takes 1 positional argument but 2 were given"])
async def test_a_virtual_with_the_wrong_arguments_is_not_passed_over_in_silence(root):
    class Forgetful(godot.Node):
        def _process(self):
            pass

    root.add_child(Forgetful())
    await frames(root, 2)


def test_a_script_can_be_the_main_loop(tmp_path):
    script = (
        "import godot\n@godot.exposed\nclass Job(godot.SceneTree):\n    def _initialize(self):\n        self.quit(4)\n"
    )
    done = run_godot(make_project(tmp_path, {"job.py": script}), "--script", "job.py", timeout=60)
    assert (done.status, done.output) == (4, "")


@in_playground(errors=[r"in ask\s+self.asked.emit.*in answer\s+self.answered.emit.*RecursionError"])
def test_a_runaway_recursion_through_the_engine_prints_its_traceback_once(root):
    class Echo(godot.Node):
        asked, answered = godot.signal(), godot.signal()

        def ask(self):
            self.asked.emit()

        def answer(self):
            self.answered.emit()

    root.add_child(echo := Echo())
    echo.asked.connect(echo.answer)
    echo.answered.connect(echo.ask)
    echo.ask()
    assert godot.error_count() == 1 and "RecursionError" in godot.last_error()
