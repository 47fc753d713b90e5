"""Diagnostics for programs: plain JSON, GitHub's annotations and SARIF."""

import json
import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

import msgspec

from shrinehold.content.diagnostics import CODES, Diagnostic, visible


def as_json(diagnostics: Sequence[Diagnostic]) -> str:
    return json.dumps({"diagnostics": [msgspec.structs.asdict(each) for each in diagnostics]}, indent=2)


def as_github(diagnostics: Sequence[Diagnostic]) -> str:
    return "\n".join(
        f"::{each.severity} file={_property(visible(_from_here(each.file)))},line={each.line},col={each.column},"
        f"title={each.code}::{_data(visible(each.message))}%0A{_data(visible(each.hint))}"
        for each in diagnostics
    )


def as_sarif(diagnostics: Sequence[Diagnostic]) -> str:
    rules = [{"id": code, "shortDescription": {"text": meaning}} for code, meaning in CODES.items()]
    rules += [{"id": code} for code in sorted({each.code for each in diagnostics} - CODES.keys())]
    results = [
        {
            "ruleId": each.code,
            "level": each.severity,
            "message": {"text": _sarif_text(f"{each.message}\n{each.hint}")},
            "locations": [
                {
                    "physicalLocation": {
                        "artifactLocation": {"uri": _uri(each.file)},
                        "region": {"startLine": each.line, "startColumn": each.column},
                    }
                }
            ],
        }
        for each in diagnostics
    ]
    driver = {"name": "shrinehold", "version": version("shrinehold"), "rules": rules}
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _from_here(file: str) -> str:
    """CI places a message only if its path starts at the repository, which is where it runs."""
    path = Path(os.path.abspath(file))
    root = Path(os.environ.get("GITHUB_WORKSPACE") or os.getcwd())
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def _uri(file: str) -> str:
    path = Path(_from_here(file))
    return path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))


def _sarif_text(text: str) -> str:
    """In SARIF, `[a](b)` is a link and `{0}` a placeholder."""
    if "](" in text:
        text = text.replace("[", "\\[").replace("]", "\\]")
    return text.replace("{", "{{").replace("}", "}}")


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
