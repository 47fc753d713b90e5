"""Every command and every piece of YAML in the README and the docs."""

import os
import re
import shlex
import shutil

import click
import pytest

from shrinehold.core import places
from shrinehold_tools import cli
from tests.authoring import ROOT, command, mistakes, write_mod
from tests.engine import SHRINEHOLD, run
from tests.media import tone
from tests.tools.manual import PAGES, blocks, pages_with

OURS = ("shrinehold", "./run")
# These change the machine, or are this suite. test_installs.py does what they do.
NOT_RUN = ("sudo ", "pip install", "./run test", "git clone")


@pytest.mark.parametrize("page", pages_with("yaml"))
def test_its_yaml_checks_as_a_mod(page, tmp_path):
    pieces = [(name, text) for language, name, text in blocks(page) if language == "yaml"]
    files = {name.partition("/")[2] or f"{number}.yaml": text for number, (name, text) in enumerate(pieces)}
    recordings = re.findall(r"file: ([\w/]+\.(ogg|wav))", "".join(files.values()))
    mod = write_mod(tmp_path / "manual", files | {name: tone(format=ending) for name, ending in recordings})
    done = command("check", mod)
    assert done.exit_code == 0 and mistakes(mod) == [], done.stdout


def test_its_script_plays_a_duel(capsys):
    (script,) = [text for _, name, text in blocks("docs/programmer/architecture.md") if name == "play.py"]
    exec(script, {})
    assert "'outcome': 'loss'" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_flags_and_pages_that_it_names_exist(page):
    text, context = (ROOT / page).read_text(), click.Context(cli.shrinehold)
    for verb, rest in re.findall(r"(?:^|`)(?:shrinehold|\./run) ([a-z]+)([^`#\n]*)", text, re.MULTILINE):
        if verb not in ("test", "godot"):
            named = cli.shrinehold.get_command(context, verb)
            assert named, verb
            flags = {flag for each in named.get_params(context) for flag in (*each.opts, *each.secondary_opts)}
            assert set(re.findall(r"--[a-z-]+", rest)) <= flags, f"{verb}{rest}"
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
        linked = (ROOT / page).parent / target if target else ROOT / page
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in titles], target


def cut_short(words):
    """The same command with fewer games and frames, and no archive."""
    if words[0] in OURS:
        program, words = SHRINEHOLD, words[1:] or ["play"]
    elif words[0].endswith("/shrinehold"):
        return [*words, "--frames", "3"]
    else:
        return words
    shows = words[0] == "play" or (words[0] == "replay" and "--verify" not in words)
    if shows and not {"--frames", "--headless"} & {*words}:
        return [*program, *(["play", "--replay"] if words[0] == "replay" else ["play"]), *words[1:], "--frames", "3"]
    if words[0] == "balance" or (words[0] == "sim" and "--games" in words):
        return [*program, *words, "--games", "1"]
    return [*program, *words, *{"export": ["--no-archive"], "godot": ["--quit"]}.get(words[0], [])]


@pytest.mark.slow
@pytest.mark.parametrize("page", pages_with("sh"))
def test_its_commands_run_in_order(page, tmp_path, display):
    """`my_mod` and `my_game` stand for the reader's own mod and Godot project."""
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": "", "XDG_CACHE_HOME": str(places.cache().parent)}
    environment = {**os.environ, **display.environment, **home}
    if "new my_mod" not in (ROOT / page).read_text():
        command("new", tmp_path / "my_mod")
    shutil.copytree(ROOT / "examples/fireflies", tmp_path / "my_game")
    for language, name, text in blocks(page):
        if name:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        for line in text.replace("\\\n", "").splitlines() if language == "sh" else ():
            words = shlex.split(line.replace(" ~/", f" {tmp_path}/").removeprefix("~/"), comments=True)
            settings = dict(word.split("=") for word in words if re.fullmatch(r"[A-Z_]+=\S*", word))
            if (words := words[len(settings) :]) and not line.startswith(NOT_RUN):
                done = run(cut_short(words), env=environment | settings, cwd=tmp_path, timeout=1800)
                assert done.status == 0 and "Traceback" not in done.output, f"{line}\n{done.output}"
                assert "SCRIPT ERROR" not in done.output, f"{line}\n{done.output}"
    shutil.rmtree(tmp_path)
