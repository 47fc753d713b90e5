import pytest

import godot
from shrinehold_tools.testing import until
from tests.godot.playground import gdscript, in_playground

PEER = """extends Node
var heard := []
@rpc("any_peer", "call_local") func ping(word): heard.append(word)
@rpc func order(): heard.append("order")
"""


async def connected(root, *nodes):
    """The first node is the server's, and each other a client's, all on this machine."""
    server = godot.ENetMultiplayerPeer()
    server.set_bind_ip("127.0.0.1")
    assert server.create_server(0) == godot.OK
    for node in nodes:
        peer = server if node is nodes[0] else godot.ENetMultiplayerPeer()
        if peer is not server:
            peer.create_client("127.0.0.1", server.host.get_local_port())
        root.add_child(side := godot.Node())
        root.get_tree().set_multiplayer(api := godot.SceneMultiplayer(), side.get_path())
        api.multiplayer_peer, node.name = peer, "Peer"
        side.add_child(node)
    await until(root, lambda: all(len(node.multiplayer.get_peers()) == len(nodes) - 1 for node in nodes))
    return nodes


@in_playground
async def test_python_and_gdscript_peers_call_each_other(root):
    class Decorated(godot.Node):
        heard = ()

        @godot.rpc("any_peer", "call_local")
        def ping(self, word):
            self.heard += (word,)

        @godot.rpc
        async def order(self):
            self.heard += ("order",)

    class Configured(godot.Node):
        heard = ()

        def _ready(self):
            self.rpc_config("ping", {"rpc_mode": godot.MultiplayerAPI.RPC_MODE_ANY_PEER, "call_local": True})
            self.rpc_config("order", {"rpc_mode": godot.MultiplayerAPI.RPC_MODE_AUTHORITY})

        def ping(self, word):
            self.heard += (word,)

        def order(self):
            self.heard += ("order",)

    server, decorated, configured = await connected(root, gdscript(PEER), Decorated(), Configured())
    assert decorated.get_script().get_rpc_config() == server.get_script().get_rpc_config()
    server.rpc("ping", "a")
    server.rpc("order")
    decorated.ping.rpc("b")
    configured.ping.rpc_id(1, "c")
    await until(root, lambda: sum(len(each.heard) for each in (server, decorated, configured)) == 9)
    assert sorted(server.heard) == ["a", "b", "c"]
    assert sorted(decorated.heard) == sorted(configured.heard) == ["a", "b", "order"]
    other = Configured()
    assert other.get_script().get_rpc_config() == {}  # One node's configuration opens no other's methods.
    other.free()
    for options in (["anyone"], ["reliable", "unreliable"]):
        with pytest.raises(ValueError, match=options[-1]):
            godot.rpc(*options)
