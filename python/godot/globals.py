"""The project's autoloads: `from godot.globals import Score`. Any other name here would hide one."""

from godot._autoloads import autoload as __getattr__  # noqa: F401
