"""The licences of the libraries inside a compiled package, which lists them in a CycloneDX bill of materials."""

import json
import re
from typing import Any

import spdx

# The list of texts is older than these licences. The engine uses both, and its notices have their texts.
_IN_THE_ENGINES = {"Unicode-3.0": "Unicode", "MIT-0": "MIT-0"}


def licences_in(bill: bytes) -> list[str]:
    """The package's own and each library's holders and terms, then the text of every licence that they name."""
    try:
        read = json.loads(bill)
        parts = [read.get("metadata", {}).get("component"), *read["components"]]
    except (ValueError, KeyError):
        return []
    parts = [each for each in parts if each and each.get("scope") != "excluded"]
    lines = ["\n==== It is built from these, by its own list. The copyright in each is its authors'. ===="]
    for each in parts:
        facts = [*_terms(each), each.get("author"), *(link["url"] for link in each.get("externalReferences", ())[-1:])]
        lines.append(f"{each['name']} {each.get('version', '')}: {'; '.join(filter(None, facts))}")
    named = {word for each in parts for terms in _terms(each) for word in re.findall(r"[\w.-]+", terms)}
    texts = {each["id"]: each for each in spdx.licenses() if each["id"] in named}
    for id in sorted(named & {*texts, *_IN_THE_ENGINES}):
        text = spdx.License(texts[id]).template if id in texts else f"See `{_IN_THE_ENGINES[id]}` in ../godot.txt."
        lines.append(f"\n==== {id} ====\n{_without_markup(text)}")
    return lines


def _terms(part: dict[str, Any]) -> list[str]:
    named = (each.get("expression") or each.get("license", {}).get("id") for each in part.get("licenses", ()))
    return list(filter(None, named))


def _without_markup(template: str) -> str:
    """SPDX marks the words that may vary, and gives the usual ones."""
    return re.sub(
        r"<<(?:var;.*?original=(.*?);match=.*?|.*?Optional.*?)>>",
        lambda found: found[1] or "",
        template,
        flags=re.DOTALL,
    )
