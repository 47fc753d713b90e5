"""`@rpc`: which of a script's methods other peers may call."""

import functools
from collections.abc import Callable
from typing import Any

import godot
from godot import _native


def rpc(*options: Any, channel: int | None = None) -> Any:
    """Takes the words of GDScript's `@rpc`, such as `@rpc("any_peer", "call_local", "reliable")`, or none."""
    if len(options) == 1 and callable(options[0]):
        return rpc()(options[0])
    api, peer = godot.MultiplayerAPI, godot.MultiplayerPeer
    meanings = {
        "authority": ("rpc_mode", api.RPC_MODE_AUTHORITY),
        "any_peer": ("rpc_mode", api.RPC_MODE_ANY_PEER),
        "call_remote": ("call_local", False),
        "call_local": ("call_local", True),
        "reliable": ("transfer_mode", peer.TRANSFER_MODE_RELIABLE),
        "unreliable": ("transfer_mode", peer.TRANSFER_MODE_UNRELIABLE),
        "unreliable_ordered": ("transfer_mode", peer.TRANSFER_MODE_UNRELIABLE_ORDERED),
    }
    config: dict[str, object] = {} if channel is None else {"channel": channel}
    for option in options:
        if not isinstance(option, int) and option not in meanings:
            raise ValueError(f"@rpc takes {', '.join(meanings)} and a channel, not {option!r}")
        key, value = ("channel", option) if isinstance(option, int) else meanings[option]
        if config.setdefault(key, value) != value:
            raise ValueError(f"@rpc was given {option!r}, which contradicts an earlier option")

    def mark(method: Any) -> Any:
        method._rpc_config = {"rpc_mode": api.RPC_MODE_AUTHORITY, **config}
        return method

    return mark


def counting_as_the_scripts(rpc_config: Callable[..., None]) -> Callable[..., None]:
    """The engine numbers a node's remote methods apart from its script's, so they would miss a GDScript's `@rpc`."""

    @functools.wraps(rpc_config)
    def configure(self: Any, method: str, config: Any) -> None:
        if _native.script_of(self) is None or method not in self.__shape__.methods:
            rpc_config(self, method, config)
        elif config is None:
            vars(self).get("_rpc_configs", {}).pop(method, None)
        else:
            vars(self).setdefault("_rpc_configs", {})[str(method)] = dict(config)

    return configure


def config_of(script: Any) -> dict[str, Any]:
    """The engine asks a node for its script and then that script for this, without saying for which node."""
    shape, node = script.shape(), _native.last_asked_for_script()
    own = vars(node).get("_rpc_configs", {}) if _native.script_of(node) is script else {}
    return {godot.StringName(name): config for name, config in ((shape.rpcs if shape else {}) | own).items()}
