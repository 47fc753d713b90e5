"""What is generated from content: Godot resources, the bundle, schemas, the reference and the gallery."""

from shrinehold_tools.generate.build import build, ensure_built
from shrinehold_tools.generate.folder import NotOurs

__all__ = ["NotOurs", "build", "ensure_built"]
