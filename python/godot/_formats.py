"""Loading and saving `.py` files as resources."""

from typing import Any

import godot
from godot import _importer, _output
from godot._script import PythonScript


class PythonLoader(godot.ResourceFormatLoader, native=True):  # type: ignore[call-arg]
    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, type: str) -> bool:
        return type in ("Script", "PythonScript")

    def _get_resource_type(self, path: str) -> str:
        return "PythonScript" if path.endswith(".py") else ""

    def _load(self, path: str, original_path: str, use_sub_threads: bool, cache_mode: int) -> Any:
        """A broken script loads too, or the scenes that use it would not open."""
        if not godot.FileAccess.file_exists(path):
            return godot.ERR_FILE_NOT_FOUND
        try:
            text = _importer.read_source(path)
        except SyntaxError as error:
            _output.report(error)
            return godot.ERR_INVALID_DATA
        replacing = cache_mode in (self.CACHE_MODE_REPLACE, self.CACHE_MODE_REPLACE_DEEP)
        cached = godot.ResourceLoader.get_cached_ref(original_path) if replacing else None
        script = cached if isinstance(cached, PythonScript) else PythonScript()
        script.move_to(original_path)
        script.text = text.replace("\0", "\ufffd")
        if script is cached:
            script.reload(True)
        return script


class PythonSaver(godot.ResourceFormatSaver, native=True):  # type: ignore[call-arg]
    def _recognize(self, resource: Any) -> bool:
        return isinstance(resource, PythonScript)

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        file: godot.FileAccess | None = godot.FileAccess.open(path, godot.FileAccess.WRITE)
        if file is None:
            return godot.FileAccess.get_open_error()
        stored = file.store_string(resource.text)
        file.close()
        if not stored:
            return godot.ERR_FILE_CANT_WRITE
        if not resource.file or resource.resource_path == path:
            resource.move_to(path)
            resource.reload(True)
        return godot.OK
