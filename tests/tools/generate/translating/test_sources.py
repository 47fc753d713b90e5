"""No text that is meant to be translated escapes the catalogue, in any of the game's sources."""

import ast
import re

import pytest

from shrinehold.content.glossary import is_keyword
from shrinehold.content.wording import KEYWORD
from shrinehold.core.language import blanks_in
from shrinehold_tools.generate.translating.sources import literals, marked_calls, source_files, source_messages

# What these give is no longer the text that the catalogue has.
RESHAPING = {"format", "join", "capitalize", "title", "upper", "lower", "replace", "removeprefix", "removesuffix"}
TRANSLATING = {"tr", "trn", "phrase", "plural", "key", "sentence", "explain", "spell_out", "amount_of"}


def name_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def made_up(argument):
    match argument:
        case ast.JoinedStr() | ast.BinOp():
            return True
        case ast.Call():
            return name_of(argument) in RESHAPING
        case ast.IfExp():
            return made_up(argument.body) or made_up(argument.orelse)
    return False


def run_once(node):
    """The calls that are made as a module is imported, or whose results are kept."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        decorators = " ".join(map(ast.unparse, getattr(node, "decorator_list", ())))
        for part in [node] if re.search(r"\b(lru_)?cache\b", decorators) else node.args.defaults:
            yield from (each for each in ast.walk(part) if isinstance(each, ast.Call))
        return
    if isinstance(node, ast.Call):
        yield node
    for child in ast.iter_child_nodes(node):
        yield from run_once(child)


def faults_in(source):
    calls = list(marked_calls(source))
    for call, english in calls:
        name, texts = name_of(call), [text for each in english for text in literals(each)]
        if any(map(made_up, english)) or (name == "later" and not texts):
            yield call.lineno, f"{name}() is given a text that the catalogue cannot see"
        given = {each.arg for each in call.keywords} | ({"n"} if len(english) > 1 else set())
        for text in texts if name != "later" else ():
            if None not in given and (lacking := {re.match(r"\{(\w*)", each)[1] for each in blanks_in(text)} - given):
                yield call.lineno, f"nothing fills {sorted(lacking)}"
            if any(not re.fullmatch(r"\{\w+(:.*)?\}", each) for each in blanks_in(text)):
                yield call.lineno, "a blank is more than a name"
            terms = [text] if name == "key" else [found[2] or found[1] for found in KEYWORD.finditer(text)]
            if unknown := [term for term in terms if not is_keyword(term)]:
                yield call.lineno, f"the glossary has no {unknown}"
            elif terms and name in ("tr", "trn"):
                yield call.lineno, "keywords need phrase() or plural()"
    for call in run_once(ast.parse(source)) if calls else ():
        if name_of(call) in TRANSLATING:
            yield call.lineno, f"{name_of(call)}() is called once, so a change of language would pass it by"


def test_every_text_that_is_marked_can_be_found_filled_in_and_changed():
    files = [(name, file) for name, file in source_files() if file.suffix == ".py"]
    faults = [f"{name}:{line}: {fault}" for name, file in files for line, fault in faults_in(file.read_text())]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "body",
    [
        'def f(x): return tr(f"{x} falls")',
        'def f(x): return tr(x + " falls")',
        "def f(x): return tr(x.capitalize())",
        "def f(x): return later(x)",
        'def f(x): return tr("{unit} falls", who=x)',
        'def f(x): return tr("{unit.name} falls", unit=x)',
        'def f(x): return phrase("[slose] it")',
        'def f(x): return tr("[slows] it")',
        'TITLE = tr("Siege")',
        'def f(x=tr("Siege")): pass',
        '@cache\ndef f(): return tr("Siege")',
    ],
)
def test_each_way_of_escaping_the_catalogue_is_noticed(body):
    assert len(list(faults_in(f"from shrinehold.core.language import tr\n{body}"))) == 1


def test_nothing_parses_markup_so_a_translators_text_stays_text():
    markup = re.compile(r"bbcode_enabled|parse_bbcode|append_text\(")
    assert [name for name, file in source_files() if markup.search(file.read_text())] == []


def test_no_text_is_both_plain_and_counted_as_gettext_refuses_such_a_file():
    messages = list(source_messages())
    counted = {each.text for each in messages if each.many}
    assert [(each.found_in, each.text) for each in messages if not each.many and each.text in counted] == []
