"""Which installed packages a project needs, and their files."""

import ast
import importlib.metadata
import importlib.util
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

OURS = ("godot", "shrinehold", "shrinehold_tools")
_NOT_NEEDED = {"__pycache__", "tests", "native"}
_FOR_BUILDING = {".pyi", ".pxd", ".pyx", ".c", ".h", ".a", ".lib", ".pth"}


class Installed:
    """Where an export's packages come from: this environment."""

    markers: Mapping[str, str] = {}
    """Those in which the export's system differs from this one, for the conditions of requirements."""

    def takes_installed(self, name: str) -> bool:
        return True

    def distribution(self, requirement: Requirement) -> importlib.metadata.Distribution:
        try:
            return importlib.metadata.distribution(requirement.name)
        except importlib.metadata.PackageNotFoundError:
            raise click.UsageError(f"{requirement.name} is not installed in {sys.prefix}.") from None


def imported_by(project: Path) -> set[str]:
    """The top-level names that a project's scripts import. A script that does not parse stops the export."""
    names = set()
    for script in scripts_of(project):
        try:
            tree = ast.parse(script.read_bytes(), f"res://{script.relative_to(project)}")
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            raise click.ClickException(f"res://{script.relative_to(project)}:{line}: {error.args[0]}") from None
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module.partition(".")[0])
    return names - sys.stdlib_module_names


def scripts_of(folder: Path) -> Iterator[Path]:
    """Those that Godot would pack."""
    if not (folder / ".gdignore").exists():
        for entry in folder.iterdir():
            if entry.is_dir() and not entry.name.startswith("."):
                yield from scripts_of(entry)
            elif entry.suffix == ".py":
                yield entry


def package_files(modules: Iterable[str], distributions: Iterable[str], source: Installed) -> dict[Path, Path]:
    """Each file's place on Python's path, and where it is now. A name that is not installed is the project's own."""
    providers = importlib.metadata.packages_distributions()
    files: dict[Path, Path] = {}
    wanted = [Requirement(name) for name in distributions]
    for module in {"godot", *modules}:
        if module not in OURS:
            wanted += map(Requirement, providers.get(module, []))
        if module in OURS or any(map(source.takes_installed, providers.get(module, []))):
            files |= _files_of_package(module)  # An editable install lists none of its files.
    for distribution in with_requirements(wanted, source):
        listed = [file for file in distribution.files or () if ".." not in file.parts]
        files |= {Path(file): Path(str(file.locate())) for file in listed}
    return {place: file for place, file in files.items() if _is_needed(place) and file.is_file()}


def _files_of_package(module: str) -> dict[Path, Path]:
    spec = importlib.util.find_spec(module)
    if spec is None or not spec.origin or not spec.submodule_search_locations:
        return {}
    folder = Path(spec.origin).parent
    return {module / file.relative_to(folder): file for file in folder.rglob("*")}


def _is_needed(place: Path) -> bool:
    unwanted = _NOT_NEEDED if place.parts[0] == "godot" else _NOT_NEEDED - {"native"}
    local = place.name.startswith("__editable__") or place.name == "direct_url.json"
    return not (unwanted & set(place.parts) or place.suffix in _FOR_BUILDING or local)


def with_requirements(wanted: list[Requirement], source: Installed) -> Iterator[importlib.metadata.Distribution]:
    seen = set()
    while wanted:
        requirement = wanted.pop()
        if (key := (canonicalize_name(requirement.name), frozenset(requirement.extras))) in seen:
            continue
        seen.add(key)
        yield (distribution := source.distribution(requirement))
        for needed in map(Requirement, distribution.requires or ()):
            if not needed.marker or any(
                needed.marker.evaluate({**source.markers, "extra": extra}) for extra in ("", *requirement.extras)
            ):
                wanted.append(needed)
