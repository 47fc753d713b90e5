"""Python as one of the engine's script languages: what the editor asks, and the turn of each frame."""

import ast
import keyword
import re
import warnings
from typing import Any

import godot
from godot import _autoloads, _importer, _native, _tasks
from godot._script import PythonScript
from godot._source import reload_changed_helpers

_CONTROL_FLOW = "if elif else for while break continue return pass try except finally raise match case yield await"
_HEAD = "from godot import _BASE_, exposed\n\n\n@exposed\nclass _CLASS_(_BASE_):\n"
_TEMPLATES = {
    "Object": ("Empty", "A class with nothing in it", f"{_HEAD}    pass\n"),
    "Node": (
        "Default",
        "A node that hears when it is ready, and of each frame",
        f"{_HEAD}    def _ready(self) -> None:\n        pass\n\n"
        "    def _process(self, delta: float) -> None:\n        pass\n",
    ),
}
_last_made: list[PythonScript] = []


class PythonLanguage(godot.ScriptLanguageExtension, native=True):  # type: ignore[call-arg]
    _has_begun = False

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return "PythonScript"

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _get_reserved_words(self) -> list[str]:
        return [*keyword.kwlist, "self", "match", "case"]

    def _is_control_flow_keyword(self, keyword: str) -> bool:
        return keyword in _CONTROL_FLOW.split()

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _preferred_file_name_casing(self) -> int:
        return self.SCRIPT_NAME_CASING_SNAKE_CASE

    def _is_using_templates(self) -> bool:
        return True

    def _can_inherit_from_file(self) -> bool:
        return True

    def _get_built_in_templates(self, object: str) -> list[Any]:
        if object not in _TEMPLATES:
            return []
        name, description, content = _TEMPLATES[object]
        return [{"inherit": object, "name": name, "description": description, "content": content, "id": 0, "origin": 0}]

    def _make_template(self, template: str, class_name: str, base_class_name: str) -> Any:
        text = template or _TEMPLATES["Object"][2]
        parent = base_class_name.strip("\"'")
        if parent.endswith(".py") and (cls := godot.load(parent).source().cls):
            text = text.replace("import _BASE_, exposed", f"import exposed\n\nfrom {cls.__module__} import _BASE_")
            parent = cls.__name__
        name = re.sub(r"\W|^(?=\d)", "_", godot.String(class_name).to_pascal_case()) or "Script"
        script = PythonScript()
        script.text = text.replace("_BASE_", parent).replace("_CLASS_", f"My{name}" if name == parent else name)
        return script

    def _create_script(self) -> Any:
        _last_made[:] = [PythonScript()]  # The engine takes this one without a reference, so it needs one of ours.
        return _last_made[0]

    def _validate(self, script: str, path: str, *wanted: bool) -> dict[str, Any]:
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(script, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            line, column = getattr(error, "lineno", None) or 1, getattr(error, "offset", None) or 1
            message = getattr(error, "msg", str(error))
            return {"valid": False, "errors": [{"path": path, "line": line, "column": column, "message": message}]}
        return {"valid": True, "functions": [f"{name}:{line}" for name, line in _functions(script).items()]}

    def _find_function(self, function: str, code: str) -> int:
        return _functions(code).get(function, -1)

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, function_name: str, function_args: Any) -> str:
        arguments = ", ".join(["self", *(argument.partition(":")[0].strip() for argument in function_args)])
        return f"    def {function_name}({arguments}) -> None:\n        pass\n"

    def _auto_indent_code(self, code: str, from_line: int, to_line: int) -> str:
        return code

    def _complete_code(self, code: str, path: str, owner: Any) -> dict[str, Any]:
        return {"result": godot.ERR_UNAVAILABLE, "force": False, "call_hint": ""}

    def _lookup_code(self, code: str, symbol: str, path: str, owner: Any) -> dict[str, Any]:
        return {"result": godot.ERR_UNAVAILABLE, "type": 0}

    def _open_in_external_editor(self, script: Any, line: int, column: int) -> int:
        return godot.ERR_UNAVAILABLE

    def _handles_global_class_type(self, type: str) -> bool:
        return type == "PythonScript"

    def _get_global_class_name(self, path: str) -> dict[str, Any]:
        from godot import _class_names  # Only the editor asks.

        return _class_names.describe(path)

    def _add_global_constant(self, name: str, value: Any) -> None:
        _autoloads.announce(name, value)

    def _add_named_global_constant(self, name: str, value: Any) -> None:
        _autoloads.announce(name, value)

    def _remove_named_global_constant(self, name: str) -> None:
        _autoloads.announce(name, None)

    def _reload_tool_script(self, script: Any, soft_reload: bool) -> None:
        script.reload(True)

    def _reload_scripts(self, scripts: Any, soft_reload: bool) -> None:
        """The editor asks this of a running game when a script is saved."""
        for script in scripts:
            if isinstance(script, PythonScript) and script.file:
                script.text = _importer.read_source(script.file)
                script.reload(True)

    def _reload_all_scripts(self) -> None:
        self._reload_scripts([godot.load(path) for path in list(_importer.modules) if path.endswith(".py")], True)

    def _frame(self) -> None:
        _native.end_frame()
        if not self._has_begun:
            self._has_begun = True
            if godot.Engine.is_editor_hint() and (files := godot.EditorInterface.get_resource_filesystem()):
                files.sources_changed.connect(lambda exist: reload_changed_helpers())
        if support := _tasks.asyncio_support():
            support.run_for_a_frame()


def _functions(code: str) -> dict[str, int]:
    from godot._imports import parse  # Only the editor asks.

    nodes = ast.walk(parse(code))
    return {node.name: node.lineno for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
