"""Gets the game's Godot project ready to run."""

from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from shrinehold.core import places
from shrinehold_tools.addon.install import install, write_if_changed
from shrinehold_tools.engine.find import Engine


def ready_project(engine: Engine) -> Path:
    """The project with its scenes and the runtime in place. It does not build the content."""
    project = places.project()
    if project.resolve() != places.source().resolve():
        project.mkdir(parents=True, exist_ok=True)
        with FileLock(project / ".lock"):
            copy_scenes(project)
    install(project, engine)
    return project


def copy_scenes(project: Path) -> None:
    """An installed package may be read-only, and Godot writes into its project."""
    source = places.source()
    wanted = {"project.godot", *_scene_files(source)}
    for name in wanted:
        write_if_changed(project / name, (source / name).read_bytes())
    for name in set(_scene_files(project)) - wanted:
        (project / name).unlink()


def _scene_files(root: Path) -> Iterator[str]:
    for path in (root / "scenes").rglob("*"):
        if path.is_file() and path.suffix not in (".pyc", ".uid"):
            yield path.relative_to(root).as_posix()
