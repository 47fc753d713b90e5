import codecs

import pytest

from shrinehold.content.reading import tree
from shrinehold.content.reading.text import MAX_BYTES
from tests.authoring import FRONTIER, copy_of_frontier, mistakes, sound, text_at, the_mistake, write_mod

CARDS = (FRONTIER / "cards.yaml").read_text()
SAVED = {
    "byte-order mark": codecs.BOM_UTF8 + CARDS.encode(),
    "CRLF": CARDS.replace("\n", "\r\n").encode(),
    "CR": CARDS.replace("\n", "\r").encode(),
    **{name: CARDS.replace("\n", "\r\n").encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "UTF-16 big-endian with a mark": codecs.BOM_UTF16_BE + CARDS.encode("utf-16-be"),
    "leading ---": f"---\n{CARDS}".encode(),
    "closing marks": f"{CARDS}...\n---\n".encode(),
    "YAML 1.1": f"%YAML 1.1\n---\n{CARDS}".encode(),
    "YAML 1.2": f"%YAML 1.2\n---\n{CARDS}".encode(),
    "tabs on blank lines": CARDS.replace("\n\n", "\n\t\n\t# note\n").encode(),
    "no last newline": CARDS.rstrip().encode(),
    "comments": CARDS.replace("range: 3", "range: 3 #cells").replace("Downpour", "Downpour # wet").encode(),
    "another order of keys": CARDS.replace("timber: 3, metal: 1", "metal: 1, timber: 3.0").encode(),
    "anchors and merges": CARDS.replace("- id: frontier_brazier", "- &brazier\n    id: frontier_brazier")
    .replace("    attack:\n      damage", "    attack: &fire\n      damage")
    .replace("extends: frontier_brazier", "<<: *brazier")
    .replace("{metal: 3}", "{timber: 3, metal: 3}")
    .replace("range: 5", "range: 5\n      <<: [*fire]")
    .encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_content_however_it_was_saved(tmp_path, way):
    mod = copy_of_frontier(tmp_path)
    (mod / "cards.yaml").write_bytes(SAVED[way])
    assert repr(list(sound(mod))) == repr(list(sound(FRONTIER)))


@pytest.mark.parametrize("way", ["byte-order mark", "CRLF", "utf-16", "CR"])
def test_a_place_is_the_same_however_the_file_was_saved(tmp_path, way):
    encoding = "utf-16" if way == "utf-16" else "utf-8"
    mod = write_mod(
        tmp_path / "m", {"a.yaml": SAVED[way].decode(encoding).replace("range", "rnage", 1).encode(encoding)}
    )
    assert (the_mistake(mod).line, the_mistake(mod).column) == (10, 7)


@pytest.mark.parametrize("text", [b"", codecs.BOM_UTF8, b"# to do\n", b"---\n", b"enemies:\n", b"enemies: []", b"{}"])
def test_an_empty_file_is_fine(tmp_path, text):
    assert sound(write_mod(tmp_path / "m", {"a.yaml": text})).digest == sound().digest


def test_columns_count_characters(tmp_path):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": "enemies: [{name: 🔥塔é, id: x, sped: 1}]"}))
    assert text_at(found).startswith("sped")


@pytest.mark.parametrize("name", ["Who?", "a://b", "Ratio 1:2"])
def test_plain_text_that_only_the_c_parser_refuses_is_fine(tmp_path, name):
    assert sound(write_mod(tmp_path / "m", {"a.yaml": f"enemies: [{{id: x, name: {name}}}]"}))["x"].name == name


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ("\tname: X", (3, 1), "indented with a tab"),
        ("  \tname: X", (3, 3), "indented with a tab"),
        ("\xa0\xa0\xa0\xa0name: X", (3, 1), "special space"),
        ("    name:\xa0X", (3, 10), "special space"),
        ("    name: X\n```", (4, 1), "Markdown fence"),
        ("   name: X", (3, 4), "indent"),
        ("      name: X", (3, 7), "indent"),
        ("  name: X", (3, 3), "indent"),
        ('    name: "X\n    speed: 1', (3, 11), "quote is never closed"),
        ("    name: 'X\n    flavour: 'Y'", (3, 11), "quote is never closed"),
        ("    name: X\n    traits: [flesh\n    speed: 1", (4, 13), "`[` is not closed"),
        ("    name: Fire: Hot", (3, 11), "the value of `name` has a `:`"),
        ("    name: [b]X[/b]", (3, 11), "the value of `name`"),
        ("    name: {{ x }}", (3, 11), "mapping"),
        ("    name X\n    speed: 1", (3, 5), "`name` needs a colon"),
        ("    name: X\n    speed:1", (4, 5), "`speed` needs a colon and a space"),
        ('    name: "C:\\Users"', (3, 14), "backslash"),
        ('    name: "a\\0"', (3, 11), "U+0000"),
        ("    name: a\x07", (3, 12), "U+0007"),
        ("    name: *other", (3, 11), "no anchor `&other`"),
        ("    name: &me [*me]", (3, 16), "no anchor `&me`"),
        ("    name: !!python/object/apply:os.getcwd []", (3, 11), "tag"),
        ("    name: X\n---\n- id: y", (4, 1), "cannot be joined"),
    ],
)
def test_a_slip_of_syntax_is_placed_and_put_in_an_authors_words(tmp_path, lines, place, words):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": f"enemies:\n  - id: x\n{lines}\n".encode()}))
    assert (found.line, found.column) == place and words in found.message and found.hint


def test_a_file_in_a_legacy_encoding_is_placed_at_its_first_strange_byte(tmp_path):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": "enemies:\n- {id: x, name: Café}".encode("cp1252")}))
    assert (found.line, found.column, found.code) == (2, 20, "encoding") and "UTF-8" in found.hint


def test_a_syntax_error_hides_no_other_mistake_and_causes_none(tmp_path):
    text = "enemies:\n  - id: a\n\tname: A\n  - id: b\n    name: B: b\n  - id: c\n    name: C\n    sped: 1\n"
    mod = write_mod(tmp_path / "m", {"a.yaml": text, "b.yaml": "enemies: [{id: d, extends: a}]"})
    assert [(each.line, each.code) for each in mistakes(mod)] == [(3, "syntax"), (5, "syntax"), (8, "unknown-key")]


@pytest.mark.parametrize("merge", ["", "\n    <<: {xp: 2}"])
def test_the_same_key_twice_is_one_error_at_the_later_which_names_the_earlier(tmp_path, merge):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": f"enemies:\n  - id: x\n    name: A\n    name: B{merge}"}))
    assert (found.line, found.column) == (4, 5) and "`name`" in found.message and "line 3" in found.message


def laughs(use):
    rows = [f"- &a{n} {use(', '.join([f'*a{n - 1}'] * 10))}" for n in range(1, 12)]
    return "\n".join(["- &a0 {k: v}", *rows])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * (MAX_BYTES + 1), "8 MB"),
        ("[" * 1_000_000, "64"),
        ("- " * 65 + "x", "64"),
        ("\n".join(["- &a0 [x]", *(f"- &a{n} [*a{n - 1}]" for n in range(1, 70))]), "64"),
        (laughs(lambda aliases: f"[{aliases}]"), "1,000,000"),
    ],
    ids=["size", "brackets", "dashes", "depth by aliases", "aliases"],
)
def test_a_file_past_a_limit_is_refused_and_the_limit_is_named(tmp_path, text, limit):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": text.encode()}))
    assert found.code == "limit" and limit in found.message


def test_a_file_just_within_the_limits_is_read(tmp_path):
    nested = "- " * tree.MAX_DEPTH + "x"
    assert the_mistake(write_mod(tmp_path / "m", {"a.yaml": nested})).code != "limit"
    sound(write_mod(tmp_path / "n", {"a.yaml": b"#" * MAX_BYTES}))
