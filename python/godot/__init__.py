"""Python inside Godot 4. Every class, singleton, constant and function of the engine imports from here.

```python
from godot import Node2D, Vector2, export, exposed, signal

@exposed
class Ball(Node2D):
    speed = export(float, default=80.0)
    bounced = signal()
```
"""

import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from godot_api import *  # noqa: F403 - `shrinehold addon` writes these stubs from the engine's own description.
else:

    def __getattr__(name: str) -> Any:
        """Binds each name on its first use."""
        if "godot._native" not in sys.modules or (name.startswith("_") and name != "__all__"):
            outside = "" if name.startswith("_") else ": the engine's API exists only in a script that Godot runs"
            raise AttributeError(f"module 'godot' has no attribute {name!r}{outside}")
        from godot._names import resolve

        return vars(sys.modules[__name__]).setdefault(name, resolve(name))

    def __dir__() -> list[str]:
        return __getattr__("__all__") if "godot._native" in sys.modules else []
