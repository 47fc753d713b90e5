"""A client of the Debug Adapter Protocol, as VS Code is one, attaches to a game through debugpy."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

from tests.engine import make_project, run_godot

PATIENCE = 200
GAME = """\
import debugpy
import godot

_, port = debugpy.listen(("127.0.0.1", 0))
with open(godot.ProjectSettings.globalize_path("res://port"), "w") as file:
    print(port, file=file)
debugpy.wait_for_client()

@godot.exposed
class Game(godot.SceneTree):
    def _process(self, delta):
        secret = 6 * 7
        print("secret", secret)
        return True
"""
LINE = GAME.splitlines().index('        print("secret", secret)') + 1


class Client:
    def __init__(self, connection):
        self.stream, self.sent, self.heard = connection.makefile("rwb"), 0, []

    def send(self, command, **arguments):
        self.sent += 1
        body = json.dumps({"seq": self.sent, "type": "request", "command": command, "arguments": arguments}).encode()
        self.stream.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.stream.flush()
        return self.sent

    def wait_for(self, **wanted):
        while not (found := [message for message in self.heard if wanted.items() <= message.items()]):
            length = int(self.stream.readline().split(b":")[1])
            self.stream.readline()
            self.heard.append(json.loads(self.stream.read(length)))
        assert found[0].get("success", True), found[0]
        return found[0].get("body")

    def ask(self, command, **arguments):
        return self.wait_for(request_seq=self.send(command, **arguments))


def port_of(project, game):
    told = project / "port"
    while not (told.exists() and told.read_text().endswith("\n")):
        assert not game.done(), game.result().output
        time.sleep(0.05)
    return int(told.read_text())


def test_a_breakpoint_stops_a_script_and_its_variables_can_be_read_and_changed(tmp_path):
    project = make_project(tmp_path, {"game.py": GAME})
    with ThreadPoolExecutor() as pool:
        game = pool.submit(run_godot, project, "--script", "game.py", timeout=PATIENCE)
        with socket.create_connection(("127.0.0.1", port_of(project, game)), PATIENCE) as connection:
            client = Client(connection)
            client.ask("initialize", adapterID="debugpy", linesStartAt1=True, pathFormat="path")
            client.send("attach", name="Godot")
            client.wait_for(event="initialized")
            client.ask("setBreakpoints", source={"path": str(project / "game.py")}, breakpoints=[{"line": LINE}])
            client.ask("configurationDone")
            stop = client.wait_for(event="stopped")
            frame = client.ask("stackTrace", threadId=stop["threadId"])["stackFrames"][0]
            assert (stop["reason"], frame["name"], frame["line"]) == ("breakpoint", "_process", LINE)
            assert frame["source"]["path"].lower() == str(project / "game.py").lower()
            assert client.ask("evaluate", expression="secret", frameId=frame["id"])["result"] == "42"
            client.ask("setExpression", expression="secret", value="7", frameId=frame["id"])
            client.send("continue", threadId=stop["threadId"])
            client.wait_for(event="terminated")
            client.stream.close()
        done = game.result()
    assert "secret 7" in done.clean().stdout
