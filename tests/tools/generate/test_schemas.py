import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import jsonschema_rs
import pytest
from ruamel.yaml import YAML

from shrinehold.content.diagnostics import has_errors
from shrinehold_tools.generate.reference import reference_pages
from shrinehold_tools.generate.schemas import content_schema, schema_files
from tests.authoring import FRONTIER, ROOT, command, mistakes, write_mod
from tests.engine import run
from tests.npm import npm_package
from tests.programs import require

CHECKER = Path(sys.executable).parent / "check-jsonschema"


def test_the_committed_schemas_are_not_stale():
    for name, text in schema_files().items():
        jsonschema.Draft202012Validator.check_schema(json.loads(text))
        assert (ROOT / "schemas" / name).read_text() == text, "Run: ./run schemas --out schemas"


def test_the_committed_reference_is_not_stale():
    for name, text in reference_pages().items():
        assert (ROOT / "docs/author" / name).read_text() == text, "Run: ./run reference --out docs/author"


def test_a_key_that_holds_something_else_in_each_sort_is_not_given_once_for_all():
    assert all(
        f"each [{step}]" in reference_pages()["reference.md"] for step in ("HeartsStep", "AttackStep", "Passing")
    )


def test_every_key_that_an_editor_offers_has_a_description():
    def closed_mappings(schema):
        if isinstance(schema, dict) and schema.get("additionalProperties") is False:
            yield schema["properties"]
        for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
            yield from closed_mappings(inner)

    fields = [field for keys in closed_mappings(content_schema()) for field in keys.values()]
    assert len(fields) > 200 and all(field["description"] for field in fields)


def test_check_jsonschema_accepts_our_content_and_refuses_a_misspelt_key(tmp_path):
    command("new", tmp_path / "m")
    files = [file for top in (ROOT / "content", FRONTIER, tmp_path / "m") for file in top.rglob("[!.]*.yaml")]
    manifests = [file for file in files if file.name == "mod.yaml"]
    run([CHECKER, "--schemafile", ROOT / "schemas/mod.schema.json", *manifests]).clean()
    checker = [CHECKER, "--schemafile", ROOT / "schemas/content.schema.json"]
    run([*checker, *set(files) - set(manifests), ROOT / "tests/examples/armour.yaml"]).clean()
    (tmp_path / "a.yaml").write_text((FRONTIER / "cards.yaml").read_text().replace("range", "rnage"))
    refused = run([*checker, tmp_path / "a.yaml"])
    assert refused.status == 1 and "rnage" in refused.stdout


@pytest.mark.parametrize(
    ("card", "valid"),
    [
        ("{id: 7, name: 1984, type: town}", True),
        ("{id: x, extends: [watchtower], attack: {element: null, damage: [area]}, cost: {timber: null}}", True),
        ("{id: x, extends: watchtower, type: town, attack: null, growth: null, specialties: null}", True),
        ("{patch: watchtower, weight: 2.0}", True),
        (
            "{patch: watchtower, attack: {damage: {add: area}, effects: {add: [{do: slow, percent: 5, seconds: 1}]}}}",
            True,
        ),
        ("{id: x, abstract: true, weight: 2}", True),
        ("{patch: watchtower, attack: {damage: {add: [aera]}}}", False),
        ("{id: x, name: X, type: spell, effects: {add: [{do: hit}]}}", False),
        ("{id: x, abstract: false, weight: 2}", False),
        ("{id: x, name: X, type: trap}", False),
        ("{id: x, name: null, type: town}", False),
        ("{id: x, name: X}", False),
        ("{extends: watchtower}", False),
        ("{id: X, extends: watchtower}", False),
        ("{id: x, extends: watchtower, atack: {}}", False),
        ("{id: x, extends: watchtower, attack: {range: '3'}}", False),
        ("{id: x, extends: watchtower, attack: {effects: [{percent: 3}]}}", False),
        ("{id: x, name: X, type: spell, effects: [{do: apply}]}", False),
        ("{id: x, name: X, type: spell, effects: [null]}", False),
        ("{id: x, name: X, type: town, attack: {}}", False),
    ],
)
def test_check_and_both_validators_agree(tmp_path, card, valid):
    text, schema = f"siege_cards: [{card}]", content_schema()
    data = YAML(typ="safe").load(text)
    assert jsonschema.Draft202012Validator(schema).is_valid(data) == jsonschema_rs.is_valid(schema, data) == valid
    assert has_errors(mistakes(write_mod(tmp_path / "m", {"a.yaml": text}))) != valid


class Editor:
    """As much of the Language Server Protocol as opening a file takes."""

    def __init__(self, server):
        self.server = server
        self.ask("initialize", processId=None, rootUri=None, capabilities={})
        self.send(method="initialized", params={})

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def wait_for(self, wanted):
        while True:
            length = int(self.server.stdout.readline().split()[-1])
            self.server.stdout.readline()
            message = json.loads(self.server.stdout.read(length))
            if wanted(message):
                return message
            if message.get("method") == "workspace/configuration":
                offline = {"schemaStore": {"enable": False}, "validate": True, "hover": True, "completion": True}
                asked = message["params"]["items"]
                self.send(id=message["id"], result=[offline if each["section"] == "yaml" else {} for each in asked])

    def ask(self, method, **params):
        self.send(id=method, method=method, params=params)
        return self.wait_for(lambda message: message.get("id") == method)["result"]

    def open(self, file, text):
        document = {"uri": file.as_uri(), "languageId": "yaml", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        return self.wait_for(lambda message: message.get("params", {}).get("uri") == file.as_uri())["params"]

    def at(self, method, file, line, character):
        position = {"line": line, "character": character}
        return self.ask(f"textDocument/{method}", textDocument={"uri": file.as_uri()}, position=position)


@pytest.mark.slow
def test_an_editor_with_yaml_language_server_marks_completes_and_explains(tmp_path):
    command("new", mod := tmp_path / "m")
    text = (mod / "cards.yaml").read_text()
    program = [require("node", "nodejs"), npm_package("yaml-language-server", "1.19.2") / "bin/yaml-language-server"]
    with subprocess.Popen([*program, "--stdio"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        try:
            editor = Editor(server)
            for file in [*mod.glob("[!.]*.yaml"), mod / "tests/examples.yaml"]:
                assert editor.open(file, file.read_text())["diagnostics"] == []
            sample = text.split("\n")[0] + "\n" + (FRONTIER / "cards.yaml").read_text()
            assert editor.open(mod / "sample.yaml", sample)["diagnostics"] == []
            (marked,) = editor.open(mod / "wrong.yaml", text.replace("range", "rnage"))["diagnostics"]
            assert marked["range"]["start"] == {"line": 8, "character": 6}
            assert "How far it reaches" in editor.at("hover", mod / "cards.yaml", 8, 7)["contents"]["value"]
            editor.open(mod / "typing.yaml", text.replace("element: fire", "element: "))
            offered = {item["label"] for item in editor.at("completion", mod / "typing.yaml", 7, 15)["items"]}
            assert offered >= {"fire", "water", "electric"}
        finally:
            server.kill()
